// Hands the player a file.

const KEPT_MS = 60_000;

/** @param {File} file */
function download(file) {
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
