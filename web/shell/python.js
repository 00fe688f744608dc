// Starts the one interpreter that all games share.

import { download, downloadBytes, downloads, progressOf } from "./downloads.js";
import { element, inLesson, root, site } from "./site.js";
import { dropSnapshot, holdSnapshot, storedSnapshot } from "./snapshot.js";

/** @typedef {import("./site.js").SiteFile} SiteFile */
/** @typedef {{play: (game: import("./site.js").Game) => Promise<void>, player: () => string, keepInStep: (onlyNews: boolean) => Promise<boolean>, store: (file: SiteFile) => Promise<string>}} Python */

const HOME = "/quintal";
const { wasm, script, library, pygame, shared } = site.runtime;
// Python can start on these while the rest arrives, so they get the whole line first.
const FIRST_WAVE = [wasm, script, library];
const SECOND_WAVE_AT = 0.93;

const secondWave = new Promise((start) => {
  downloads.addEventListener("progress", () => progressOf(FIRST_WAVE) > SECOND_WAVE_AT && start(undefined));
});

/** @type {Map<string, Promise<Uint8Array>>} */
const unclaimed = new Map();
/** @type {Set<string>} */
const requested = new Set();

/** Starts a download that Python will want. @param {SiteFile} file */
export function prefetch(file) {
  if (requested.has(file.url)) return;
  requested.add(file.url);
  unclaimed.set(
    file.url,
    secondWave.then(() => downloadBytes(file)),
  );
}

/** The bytes are in the HTTP cache by now; a script element lets the browser keep the compiled code too. */
function runScript() {
  return new Promise((resolve, reject) => {
    const src = new URL(script.url, root).href;
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror: reject }));
  });
}

/** @param {Promise<Uint8Array<ArrayBuffer>>} bytes @param {Response} response */
async function compile(bytes, response) {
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

/**
 * Pyodide fetches its own files under fixed names, and waits for ever if one fails.
 * So while it loads, its requests are answered from our downloads.
 * @param {Promise<WebAssembly.Module | Error>} compiled @param {Promise<Uint8Array<ArrayBuffer>>} standardLibrary
 * @param {ArrayBuffer | undefined | null} snapshot
 */
async function loadPyodide(compiled, standardLibrary, snapshot) {
  const own = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  const indexURL = new URL("pyodide/", root).href;
  window.fetch = async (url, options) => {
    if (!String(url).startsWith(indexURL)) return own.fetch.call(window, url, options);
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
          ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: snapshot !== null }),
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

/** @param {SiteFile} file */
const pathOf = (file) => `${HOME}/${file === pygame ? "pygame/base.so" : file.url.split("/").pop()}`;

/**
 * Python with the standard library and our common code.
 * @param {(error: unknown) => void} onFatal The interpreter died, which settles no promise.
 * @param {SiteFile[]} next What will be wanted once it has started.
 */
export async function startInterpreter(onFatal, next) {
  // Stack switching has crashed tabs, and our loop does not need it.
  for (const name of ["Suspending", "Suspender", "promising"]) Reflect.deleteProperty(WebAssembly, name);
  const loader = download(script, (bytes) => bytes.then(runScript));
  const standardLibrary = downloadBytes(library);
  const compiled = download(wasm, compile, true);
  for (const file of [shared, ...next]) prefetch(file);
  const [snapshot] = await Promise.all([storedSnapshot(), loader]);
  const pyodide = await loadPyodide(compiled, standardLibrary, snapshot).catch(async (error) => {
    if (!snapshot) throw error;
    await dropSnapshot();
    return loadPyodide(compiled, standardLibrary, undefined);
  });
  // It must be taken before any side module is loaded.
  if (snapshot === undefined) holdSnapshot(pyodide.makeMemorySnapshot());
  pyodide._api.on_fatal = onFatal;
  pyodide.FS.mkdirTree(`${HOME}/pygame`);

  /** Puts a site file in Python's file system. @param {SiteFile} file */
  async function store(file) {
    prefetch(file);
    const bytes = await unclaimed.get(file.url);
    if (unclaimed.delete(file.url)) pyodide.FS.writeFile(pathOf(file), bytes, { canOwn: true });
    return pathOf(file);
  }

  pyodide._api.sys.path.extend([HOME, await store(shared)]);
  pyodide.pyimport("shared.platform.archives").install();
  return { pyodide, store };
}

/**
 * @param {object} host What `shared/platform/browser.py` calls.
 * @param {(error: unknown) => void} onFatal
 * @returns {Promise<Python>}
 */
export async function startPython(host, onFatal) {
  const { pyodide, store } = await startInterpreter(onFatal, inLesson ? [pygame, site.classroom] : [pygame]);
  pyodide.canvas.setCanvas2D(element("canvas"));
  await store(pygame);
  const archives = pyodide.pyimport("shared.platform.archives");
  const quintal = pyodide.pyimport("main").in_browser(host);
  if (inLesson) pyodide._api.sys.path.append(await store(site.classroom));
  Object.assign(window, { pyodide }); // For the developer console and the tests.

  return {
    store,
    keepInStep: async (onlyNews) => await quintal.keep_in_step(onlyNews),
    player: () => quintal.player(),
    play: async (game) => await quintal.play(game.entry, archives.mount_title(pathOf(game.archive))),
  };
}
