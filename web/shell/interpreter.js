// Fetches Pyodide and starts it.

import { download, downloadBytes, downloads, kept, progressOf } from "./downloads.js";
import { root, site } from "./site.js";

const { wasm, script, library } = site.runtime;
// Python can start on these while the rest arrives, so they get the whole line first.
const FIRST_WAVE = [wasm, script, library];
const SECOND_WAVE_AT = 0.9;

/** Resolves when other downloads may begin. */
export const secondWave = new Promise((start) => {
  downloads.addEventListener("progress", () => progressOf(FIRST_WAVE) > SECOND_WAVE_AT && start(undefined));
});

/** The bytes are in a cache by now; a script element lets the browser keep the compiled code too. */
function runScript() {
  return new Promise((resolve, reject) => {
    const src = new URL(script.url, root).href;
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror: reject }));
  });
}

/** @param {import("./site.js").SiteFile} file @returns {Promise<WebAssembly.Module | Error>} */
export async function compile(file) {
  /** @param {Promise<unknown>} bytes @param {Response} response */
  async function from(bytes, response) {
    // Moodle serves .wasm under another type, which streaming compilation refuses.
    const headers = { "content-type": "application/wasm" };
    const labelled = response.headers.get("content-type") === headers["content-type"];
    try {
      return await WebAssembly.compileStreaming(labelled ? response : new Response(response.body, { headers }));
    } catch (error) {
      await bytes;
      // The file is whole, so asking again would not help: this browser cannot compile it.
      return /** @type {Error} */ (error);
    }
  }
  // A browser keeps compiled code only for a response that it fetched, and that nothing has cloned.
  const response = (await kept(file)) && (await fetch(new URL(file.url, root)).catch(() => undefined));
  const module = response?.ok && (await from(Promise.resolve(), response));
  return module instanceof WebAssembly.Module ? module : download(file, from, true);
}

/**
 * Pyodide fetches its own files under fixed names, and waits for ever if one fails.
 * So while it loads, its requests are answered from our downloads.
 * @param {Promise<WebAssembly.Module | Error>} compiled @param {Promise<Uint8Array<ArrayBuffer>>} standardLibrary
 * @param {object} options
 * @returns {Promise<any>}
 */
async function loadPyodide(compiled, standardLibrary, options) {
  const own = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  const indexURL = new URL("pyodide/", root).href;
  window.fetch = async (url, init) => {
    if (!String(url).startsWith(indexURL)) return own.fetch.call(window, url, init);
    return new Response(String(url).endsWith(".zip") ? await standardLibrary : null);
  };
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = compiled.then(async (module) => {
          if (module instanceof Error) throw module;
          return { module, instance: await WebAssembly.instantiate(module, imports) };
        });
        instantiated.catch(reject);
        return instantiated;
      };
      /** @type {any} */ (window)
        .loadPyodide({
          indexURL,
          ...options,
          lockFileContents: site.lock,
          packageBaseUrl: indexURL,
          enableRunUntilComplete: false,
          env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas" },
        })
        .then(resolve, reject);
    });
  } finally {
    window.fetch = own.fetch;
    WebAssembly.instantiateStreaming = own.instantiateStreaming;
  }
}

/** Begins the downloads. The function that it returns starts an interpreter, and may be called again if that fails. */
export function fetchInterpreter() {
  // Stack switching has crashed tabs, and our loop does not need it.
  for (const name of ["Suspending", "Suspender", "promising"]) Reflect.deleteProperty(WebAssembly, name);
  const fetchScript = () => download(script, (bytes) => bytes.then(runScript));
  const loader = kept(script).then((held) => (held ? runScript().catch(fetchScript) : fetchScript()));
  const standardLibrary = downloadBytes(library);
  const compiled = compile(wasm);
  return (options = {}) => loader.then(() => loadPyodide(compiled, standardLibrary, options));
}
