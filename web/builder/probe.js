// Runs under Node at build time: starts Pyodide, runs the Python on standard input, and prints its value.
// Usage: node probe.js PYODIDE_FOLDER SITE_FOLDER PURE_FOLDER

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, site, pure] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" }, stdout: console.error });
pyodide.mountNodeFS("/site", site);
pyodide.mountNodeFS("/pure", pure);
console.log(await pyodide.runPythonAsync(readFileSync(0, "utf8")));
