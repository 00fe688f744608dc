// The one interpreter that all games share, with our code in it.

import { downloadBytes, progressOf } from "./downloads.js";
import { compile, fetchInterpreter, secondWave } from "./interpreter.js";
import { element, inLesson, site } from "./site.js";
import { dropSnapshot, holdSnapshot, storedSnapshot } from "./snapshot.js";

/** @typedef {import("./site.js").SiteFile} SiteFile */
/** @typedef {{play: (game: import("./site.js").Game) => Promise<void>, warmUp: (game: import("./site.js").Game) => Promise<void>, player: () => string[], keepInStep: (onlyNews: boolean) => Promise<boolean>, store: (file: SiteFile) => Promise<string>}} Python */

const HOME = "/quintal";
const PYGAME = `${HOME}/pygame/base.so`;
const { extras, pygame, shared } = site.runtime;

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

/** @param {SiteFile} file */
const pathOf = (file) => `${HOME}/${file.url.split("/").pop()}`;

/** Puts a site file in Python's file system. @param {any} pyodide @param {SiteFile} file */
async function store(pyodide, file) {
  prefetch(file);
  const bytes = await unclaimed.get(file.url);
  if (unclaimed.delete(file.url)) pyodide.FS.writeFile(pathOf(file), bytes, { canOwn: true });
  return pathOf(file);
}

/** @param {any} pyodide @param {(error: unknown) => void} onFatal The interpreter died, which settles no promise. */
function storeCommonCode(pyodide, onFatal) {
  pyodide._api.on_fatal = onFatal;
  pyodide.FS.mkdirTree(`${HOME}/pygame`);
  return Promise.all([store(pyodide, extras), store(pyodide, shared)]);
}

/** @param {any} pyodide @param {string[]} archives */
function makeImportable(pyodide, archives) {
  pyodide._api.sys.path.extend([HOME, ...archives]);
  pyodide.pyimport("shared.platform.archives").install();
}

/** Unpacks a title. Returns the folder of its files. @param {any} pyodide @param {SiteFile} archive */
async function mount(pyodide, archive) {
  const path = await store(pyodide, archive);
  return pyodide.pyimport("shared.platform.archives").mount_title(path);
}

/**
 * Links pygame, which was compiled while it arrived. Given where a snapshot had it, that memory is left as it was.
 * @param {any} pyodide @param {WebAssembly.Module | Error} module @param {number[]} [placed]
 * @returns {Promise<number[]>} Its memory's start and size, and its first place in the table of functions.
 */
async function linkPygame({ _module: emscripten, FS }, module, placed) {
  if (module instanceof Error) throw module;
  const [memoryBase, size] = placed ?? [];
  const memory = placed && emscripten.HEAPU8.slice(memoryBase, memoryBase + size);
  const handle = emscripten.stringToNewUTF8(" ".repeat(36)); // Emscripten's `struct dso`, of which it fills in the three numbers from byte 12.
  const flags = { loadAsync: true, nodelete: true, memoryBase };
  emscripten.preloadedWasm[PYGAME] = await emscripten.loadWebAssemblyModule(module, flags, PYGAME, {}, handle);
  const found = [...emscripten.HEAPU32.subarray(handle / 4 + 3, handle / 4 + 6)];
  if (placed && placed.join() !== found.join()) throw new Error("pygame is not where the snapshot had it");
  if (memory) emscripten.HEAPU8.set(memory, memoryBase);
  FS.mkdirTree(`${HOME}/pygame`);
  FS.writeFile(PYGAME, "");
  return found;
}

/** @param {(error: unknown) => void} onFatal @param {SiteFile} archive What will be wanted next. */
export async function startWithoutPygame(onFatal, archive) {
  const start = fetchInterpreter();
  for (const file of [extras, shared, archive]) prefetch(file);
  const pyodide = await start();
  makeImportable(pyodide, await storeCommonCode(pyodide, onFatal));
  return { pyodide, files: await mount(pyodide, archive) };
}

/**
 * @param {object} host What `shared/platform/browser.py` calls.
 * @param {(error: unknown) => void} onFatal
 * @param {() => string | null} chosen The slug of the game that the player wants now.
 * @returns {Promise<Python>}
 */
export async function startPython(host, onFatal, chosen) {
  const start = fetchInterpreter();
  const compiled = secondWave.then(() => compile(pygame));
  for (const file of [extras, shared, ...(inLesson ? [site.classroom] : [])]) prefetch(file);

  /** @param {boolean} keepable Whether there is somewhere to keep a snapshot. */
  async function afresh(keepable) {
    const pyodide = await start({ _makeSnapshot: keepable });
    makeImportable(pyodide, await storeCommonCode(pyodide, onFatal));
    const placed = await linkPygame(pyodide, await compiled);
    const opened = site.games[chosen() ?? ""];
    // Python must not wait for a title, which the player may leave.
    const title = opened && progressOf([opened.archive]) === 1 ? opened : undefined;
    if (title) await mount(pyodide, title.archive);
    const safe = pyodide.pyimport("main").prepare(title?.entry ?? "");
    if (keepable && safe) holdSnapshot({ memory: pyodide.makeMemorySnapshot(), placed, title: title?.archive });
    return pyodide;
  }

  /** @param {import("./snapshot.js").Snapshot} snapshot */
  async function resumed({ memory, placed, title }) {
    if (title) prefetch(title);
    const pyodide = await start({ _loadSnapshot: memory });
    await linkPygame(pyodide, await compiled, placed);
    await storeCommonCode(pyodide, onFatal);
    if (title) await mount(pyodide, title);
    return pyodide;
  }

  const snapshot = await storedSnapshot();
  const pyodide = await (snapshot
    ? resumed(snapshot).catch((error) => {
        console.warn(error);
        return dropSnapshot().then(() => afresh(true));
      })
    : afresh(snapshot !== null));
  pyodide.canvas.setCanvas2D(element("canvas"));
  const quintal = pyodide.pyimport("main").in_browser(host);
  if (inLesson) pyodide._api.sys.path.append(await store(pyodide, site.classroom));
  Object.assign(window, { pyodide }); // For the developer console and the tests.

  return {
    store: (file) => store(pyodide, file),
    keepInStep: async (onlyNews) => await quintal.keep_in_step(onlyNews),
    warmUp: async (game) => {
      await mount(pyodide, game.archive);
      quintal.warm_up(game.entry);
    },
    player: () => [...quintal.player()],
    play: async (game) => await quintal.play(game.entry, await mount(pyodide, game.archive)),
  };
}
