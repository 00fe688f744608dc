// Python's memory just after it starts, kept on the device so that later visits skip that work.

import { root, site } from "./site.js";

const CACHE = `quintal:snapshot:${root}`;
const AFTER_START_MS = 1000;
/** A snapshot suits only the runtime and the browser that made it. */
const made = [site.runtime.wasm.url, site.runtime.script.url, site.runtime.library.url, navigator.userAgent];
const key = `${root}snapshot?${encodeURIComponent(made.join())}`;

/** @type {Uint8Array<ArrayBuffer> | undefined} */
let unsaved;

/** With none and no cache to keep one in, it gives null. @returns {Promise<ArrayBuffer | undefined | null>} */
export async function storedSnapshot() {
  try {
    return await (await caches.match(key, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return null;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function holdSnapshot(bytes) {
  unsaved = bytes;
}

export const dropSnapshot = async () => caches.delete(CACHE);

/** Call it once the first screen is up. */
export function saveSnapshot() {
  setTimeout(async () => {
    const bytes = unsaved;
    unsaved = undefined;
    if (!bytes) return;
    try {
      await dropSnapshot();
      await (await caches.open(CACHE)).put(key, new Response(bytes));
    } catch (error) {
      console.warn(error);
    }
  }, AFTER_START_MS);
}
