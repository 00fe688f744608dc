// Python's memory once pygame and our code are imported, kept on the device so that later visits skip that work.

import { kept } from "./downloads.js";
import { lmsOrigin } from "./lms.js";
import { root, site } from "./site.js";

/** Each package has its own root. They take turns in one cache, or they would fill the device. */
const CACHE = `quintal:snapshot:${lmsOrigin ? "lms" : root}`;
const AFTER_START_MS = 1000;
/** More than half of the memory is zeros. Pages of this size that hold nothing else are not kept. */
const PAGE = 16384;
/** A snapshot suits only the runtime and the browser that made it. */
const made = [...Object.values(site.runtime).map((file) => file.url), navigator.userAgent];
const key = `${root}snapshot?${encodeURIComponent(made.join())}`;

/**
 * @typedef {object} Snapshot
 * @property {Uint8Array<ArrayBuffer>} memory
 * @property {number[]} placed Where pygame lies in it.
 * @property {import("./site.js").SiteFile} [title] The archive of the title that it has imported.
 */

/** @type {Snapshot | undefined} */
let unsaved;

/** With no cache to keep one in, it gives null. @returns {Promise<Snapshot | undefined | null>} */
export async function storedSnapshot() {
  let response;
  try {
    response = await caches.match(key, { cacheName: CACHE });
  } catch {
    return null;
  }
  return response && unpack(response).catch(() => undefined);
}

/** @param {Response} response */
async function unpack(response) {
  const { length, pages, placed, title } = JSON.parse(response.headers.get("about") ?? "");
  const slug = Object.keys(site.games).find((each) => site.games[each].archive.url === title?.url);
  // Its title must be of this build, and cost no download that the page would not make anyway.
  if (title && !(slug && (slug === document.body.dataset.slug || (await kept(title))))) return undefined;
  const [memory, packed] = [new Uint8Array(length), new Uint8Array(await response.arrayBuffer())];
  for (const [at, page] of pages.entries()) memory.set(packed.subarray(at * PAGE, (at + 1) * PAGE), page * PAGE);
  return { memory, placed, title };
}

/** @param {Snapshot} snapshot */
function pack({ memory, ...rest }) {
  const slice = (/** @type {number} */ page) => memory.subarray(page * PAGE, (page + 1) * PAGE);
  const words = new Uint32Array(memory.buffer);
  const used = (/** @type {number} */ page) => words.subarray((page * PAGE) / 4, ((page + 1) * PAGE) / 4).some(Boolean);
  const pages = [...Array(Math.ceil(memory.length / PAGE)).keys()].filter(used);
  return new Response(new Blob(pages.map(slice)), {
    headers: { about: JSON.stringify({ length: memory.length, pages, ...rest }) },
  });
}

/** @param {Snapshot} snapshot */
export function holdSnapshot(snapshot) {
  unsaved = snapshot;
}

export const dropSnapshot = async () => caches.delete(CACHE);

/** Call it once the first screen is up. */
export function saveSnapshot() {
  setTimeout(async () => {
    const snapshot = unsaved;
    unsaved = undefined;
    if (!snapshot) return;
    try {
      await dropSnapshot();
      await (await caches.open(CACHE)).put(key, pack(snapshot));
    } catch (error) {
      console.warn(error);
    }
  }, AFTER_START_MS);
}
