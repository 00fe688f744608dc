// Runs under Node at build time. It prints Pyodide's exports and what the modules import, and writes its wasm with the
// tables of the Chinese, Japanese and Korean codecs blanked: no page has those codecs, and zeros cost nothing under gzip.
// Usage: node survey.js PYODIDE_FOLDER OUTPUT SIDE_MODULE...

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, output, ...sides] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
const wasm = readFileSync(`${folder}/pyodide.asm.wasm`);
const capsules = pyodide.runPython(`
modules = [__import__("_codecs_" + name) for name in ("cn", "hk", "jp", "kr", "tw")]
[id(each) for module in modules for name, each in vars(module).items() if name.startswith("__map_") and "pair" not in name]`);
const { HEAPU8, HEAPU32 } = pyodide._module;

// CPython's cjkcodecs.h: a map is a name and two indexes, each of 256 rows of a pointer and a first and last column.
for (const map of capsules.toJs().map((capsule) => HEAPU32[capsule / 4 + 2])) {
  for (const index of [HEAPU32[map / 4 + 1], HEAPU32[map / 4 + 2]].filter(Boolean)) {
    const rows = Array.from({ length: 256 }, (_, row) => index + 8 * row).filter((row) => HEAPU32[row / 4]);
    const last = rows.at(-1);
    const table = HEAPU8.subarray(
      HEAPU32[rows[0] / 4],
      HEAPU32[last / 4] + 2 * (HEAPU8[last + 5] - HEAPU8[last + 4] + 1),
    );
    const at = wasm.indexOf(table);
    if (at < 0 || wasm.lastIndexOf(table) !== at) throw new Error("a codec's table is not where it should be");
    wasm.fill(0, at, at + table.length);
  }
}
writeFileSync(output, wasm);

const modules = [wasm, ...sides.map((side) => readFileSync(side))].map((bytes) => new WebAssembly.Module(bytes));
const names = (list) => list.map(({ name }) => name);
const imports = names(modules.flatMap(WebAssembly.Module.imports));
console.log(JSON.stringify({ exports: names(WebAssembly.Module.exports(modules[0])), imports }));
