// The service worker. It serves one build's pages, and whatever hashed files are kept.

import { setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { cacheNameFor, Keeper } from "./keeping.js";

const worker = /** @type {any} */ (self);
/** The build writes this line above the bundle, so a new build is a new worker. */
const { pages, inventory } = worker.BUILD;
const root = worker.registration.scope;
const cacheName = cacheNameFor(root);
const open = async () => new Keeper(await caches.open(cacheName), root);

setCacheNameDetails({ prefix: "quintal" });
precacheAndRoute(pages, { ignoreURLParametersMatching: [/.*/] });
registerRoute(
  (/** @type {{url: URL}} */ { url }) =>
    ["files/", "code/", "runtime/"].some((each) => url.href.startsWith(root + each)),
  // Only a keeper writes here, after checking the hash.
  new CacheFirst({ cacheName, matchOptions: { ignoreVary: true }, plugins: [{ cacheWillUpdate: () => null }] }),
);

/** The old build stays in charge until all that worked offline in it is here for this one too. */
async function install() {
  if (!worker.registration.active) return;
  const keeper = await open();
  await keeper.fill(await keeper.inventory(inventory), await keeper.wanted());
}

async function activate() {
  await worker.clients.claim();
  const keeper = await open();
  const held = await keeper.held();
  if (!held.has(inventory)) return;
  const current = new Set(
    Object.values(await keeper.inventory(inventory)).flatMap((files) => files.map(([url]) => url)),
  );
  const stale = [...held].filter((url) => !current.has(url) && url !== inventory && !url.startsWith("wanted/"));
  await Promise.all(stale.map((url) => keeper.cache.delete(root + url, { ignoreVary: true })));
}

/** Another tab may be in the middle of a game of the old build. */
async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter((/** @type {{url: string}} */ each) => each.url.startsWith(root)).length <= 1)
    worker.skipWaiting();
}

for (const [type, action] of Object.entries({ install, activate, message: takeOverIfAlone })) {
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(action()));
}
