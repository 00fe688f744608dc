// Runs under Node at build time: starts Pyodide, runs the Python on standard input, and prints its `answer`.
// Usage: node probe.js PYODIDE_FOLDER SITE_FOLDER PURE_FOLDER

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});
const [folder, site, pure] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" }, stdout: console.error });
pyodide.mountNodeFS("/site", site);
pyodide.mountNodeFS("/pure", pure);
// `runPython` would import modules of its own first.
pyodide.pyimport("builtins").exec(readFileSync(0, "utf8"), pyodide.globals);
console.log(pyodide.globals.get("answer"));
