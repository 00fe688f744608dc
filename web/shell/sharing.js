// Files and codes, to and from the player.

import { root, site } from "./site.js";

const KEPT_MS = 60_000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(URL.revokeObjectURL, KEPT_MS, href);
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {string} name @param {string} type */
export function share(bytes, name, type) {
  const files = [new File([bytes], name, { type })];
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files })) return download(files[0]);
  navigator.share({ files }).catch((error) => error.name === "AbortError" || download(files[0]));
}

/** Reads one byte past the limit, so that Python can tell. @param {number} most @returns {Promise<any>} */
export function pickFile(most) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve, reject) => {
    input.oncancel = () => resolve(undefined);
    input.onchange = () =>
      input.files?.[0]
        ?.slice(0, most + 1)
        .arrayBuffer()
        .then(resolve, reject);
    input.click();
  });
}

/** @returns {Promise<typeof import("./scanner.js")>} */
export const scanner = () => import(new URL(site.scanner, root).href);
