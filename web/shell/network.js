// Requests to the services that a site's owner has turned on, and the cipher for family sync.

import { root } from "./site.js";

const TIMEOUT_MS = 30_000;
const NONCE_BYTES = 12;

/** @param {string} method @param {string} url @param {string} headers @param {string} [body] */
export async function request(method, url, headers, body) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const privately = { cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" };
    const options = { method, headers: JSON.parse(headers), body, signal: controller.signal, ...privately };
    const response = await fetch(new URL(url, root), /** @type {RequestInit} */ (options));
    return [response.status, await response.text(), response.headers.get("etag") ?? ""];
  } finally {
    clearTimeout(timer);
  }
}

const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** @param {BufferSource} bytes @param {GenericTransformStream} stream */
const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

/**
 * The address and the key are derived apart, so the first says nothing of the second.
 * @param {string} code @param {string} use
 */
async function derive(code, use) {
  const secret = await crypto.subtle.importKey("raw", bytesOf(code), "HKDF", false, ["deriveBits"]);
  return crypto.subtle.deriveBits(
    { name: "HKDF", hash: "SHA-256", salt: bytesOf("quintal"), info: bytesOf(use) },
    secret,
    256,
  );
}

/** @param {"locate" | "seal" | "unseal"} action @param {string} code @param {string} text */
export async function cipher(action, code, text) {
  if (action === "locate") {
    return [...new Uint8Array(await derive(code, "address"))]
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join("");
  }
  const key = await crypto.subtle.importKey("raw", await derive(code, "key"), "AES-GCM", false, ["encrypt", "decrypt"]);
  if (action === "seal") {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const packed = await through(bytesOf(text), new CompressionStream("deflate")).arrayBuffer();
    const sealed = new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, packed));
    return btoa([...iv, ...sealed].map((byte) => String.fromCharCode(byte)).join(""));
  }
  const bytes = Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
  const iv = bytes.slice(0, NONCE_BYTES);
  const packed = await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, bytes.slice(NONCE_BYTES));
  return through(packed, new DecompressionStream("deflate")).text();
}
