// Downloads that report progress, notice a stall, and wait for the player's retry instead of failing.

import { cacheNameFor } from "./keeping.js";
import { root } from "./site.js";

/** @typedef {import("./site.js").SiteFile} SiteFile */

const BACK_OFF_MS = [400, 1600];
const STALL_S = 15;

/** The share of each file that has arrived. @type {Map<string, number>} */
const arrived = new Map();
/** @type {Set<AbortController>} */
const active = new Set();
/** @type {{gone: boolean, resume: (value?: unknown) => void}[]} */
let failed = [];
let quietSeconds = 0;
let watchdog = 0;

/** Fires "progress" and "failed". */
export const downloads = new EventTarget();

/** @param {SiteFile[]} files */
export function progressOf(files) {
  const total = files.reduce((sum, file) => sum + file.wire, 0);
  return files.reduce((sum, file) => sum + file.wire * (arrived.get(file.url) ?? 0), 0) / total;
}

/** A hashed file is gone when the site was published again after this page loaded. */
export const pageIsStale = () => failed.some((failure) => failure.gone);

export function retry() {
  for (const failure of failed) failure.resume();
  failed = [];
}

// Counts ticks, not clock time, so that a busy or sleeping page is not taken for a stalled network.
function watch() {
  if (++quietSeconds >= STALL_S) for (const controller of active) controller.abort();
}

/** @param {SiteFile} file @param {number} share */
function advance(file, share) {
  arrived.set(file.url, share);
  downloads.dispatchEvent(new Event("progress"));
}

/** A SCORM package carries its large files compressed. @param {Response} response */
const inflated = (response) => new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));

/** @param {SiteFile} file @param {Response} response */
async function readAll(file, response) {
  const bytes = new Uint8Array(file.size);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, length);
    length += chunk.value.length;
    quietSeconds = 0;
    advance(file, length / file.size);
  }
  // Catches a cut-off body, and a captive portal's page sent in place of the file.
  if (length !== file.size) throw new Error(`${file.url}: got ${length} bytes of ${file.size}`);
  return bytes;
}

/**
 * Resolves once the whole file has arrived, however many retries that takes.
 * @template T
 * @param {SiteFile} file
 * @param {(bytes: Promise<Uint8Array<ArrayBuffer>>, response: Response) => Promise<T>} use
 *   Turns the body into the result; if it rejects, the download counts as failed.
 * @param {boolean} [streamed] Whether `use` reads the response itself.
 * @returns {Promise<T>}
 */
export async function download(file, use, streamed = false) {
  for (let failures = 0; ; failures++) {
    const controller = new AbortController();
    if (!active.size) {
      quietSeconds = 0;
      watchdog = setInterval(watch, 1000);
    }
    active.add(controller);
    let gone = false;
    try {
      // After a failure the HTTP cache may hold the bad answer.
      const options = { signal: controller.signal, cache: failures ? "reload" : "default" };
      const sent = await fetch(new URL(file.url, root), /** @type {RequestInit} */ (options));
      gone = sent.status === 404;
      if (!sent.ok) throw new Error(`${file.url}: HTTP ${sent.status}`);
      const response = file.url.endsWith(".gzipped") ? inflated(sent) : sent;
      const bytes = readAll(file, streamed ? response.clone() : response);
      return (await Promise.all([bytes, use(bytes, response)]))[1];
    } catch (error) {
      console.warn(error);
    } finally {
      active.delete(controller);
      if (!active.size) clearInterval(watchdog);
    }
    const pause = controller.signal.aborted ? undefined : BACK_OFF_MS[failures];
    controller.abort();
    arrived.delete(file.url);
    await new Promise((resume) => {
      if (pause) return void setTimeout(resume, pause);
      failed.push({ gone, resume });
      downloads.dispatchEvent(new Event("failed"));
    });
  }
}

/** The offline copy, whose hash was checked when it was kept. Reading it here spares a trip through the worker. @param {SiteFile} file */
export async function kept(file) {
  try {
    const response = await caches.match(root + file.url, { cacheName: cacheNameFor(root), ignoreVary: true });
    if (response) advance(file, 1);
    return response;
  } catch {}
}

/** @param {SiteFile} file */
export async function downloadBytes(file) {
  const bytes = await (await kept(file))?.arrayBuffer().catch(console.warn);
  return bytes ? new Uint8Array(bytes) : download(file, (bytes) => bytes);
}

addEventListener("online", retry);
