// What the build tells the page, and the page's fixed elements.

/** @typedef {{url: string, size: number, wire: number}} SiteFile `wire` is its size under gzip. */
/** @typedef {{title: string, entry: string, cover: string, background: string, solid: boolean, archive: SiteFile}} Game */
/** @typedef {Record<"wasm" | "script" | "library" | "extras" | "pygame" | "shared", SiteFile>} Runtime */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{runtime: Runtime, lock: string, inventory: string, scanner: string, teacher: SiteFile, classroom: SiteFile, settings: Record<string, string>, avatars: Record<string, string>, games: Record<string, Game>}} */
export const site = JSON.parse(element("site").textContent ?? "");

export const view = () => document.body.dataset.view;

/** A lesson link opens one title, and never leads to the hub. */
export const inLesson = Boolean(document.body.dataset.slug) && new URLSearchParams(location.search).has("a");

export const embedded = window.self !== window.top;

/** The site's root, read before any pushState. */
export const root = new URL(".", document.baseURI);

/** A game's address, or the hub's. Navigation keeps the query. @param {string | null} slug */
export const addressOf = (slug) => new URL((slug ? `${slug}/` : "") + location.search, root).href;
