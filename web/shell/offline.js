// Keeps games for offline play, shows that on the hub, and changes to a new build between games.

import { cacheNameFor, Keeper } from "./keeping.js";
import { element, embedded, root, site, view } from "./site.js";

const AFTER_START_MS = 2500;
const QUIET_AFTER_MS = 1200;
const SHOW_EVERY_MS = 200;
/** After each file, so that keeping a game does not make it stutter. */
const PAUSE_IN_PLAY_MS = 150;

const button = /** @type {HTMLButtonElement | null} */ (element("download-all"));
const megabytes = (/** @type {number} */ bytes) => `${Math.ceil(bytes / 1e6)} MB`;
/** @type {Promise<Keeper | null> | undefined} */
let starting;
/** @type {Promise<unknown>} */
let filling = Promise.resolve();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** The new build took over after a game of the old one had begun. */
let replaced = false;

/** Reading `serviceWorker` throws where site data is blocked. */
function workers() {
  try {
    return embedded ? undefined : navigator.serviceWorker;
  } catch {}
}

/** It lets the hub's pictures come first: Chrome puts off a take-over while the old worker is answering. */
export function updateBetweenGames() {
  if (replaced && view() === "hub") return location.reload();
  const take = () => (view() === "hub" || view() === "title") && registration?.waiting?.postMessage("take over");
  setTimeout(take, view() === "hub" ? QUIET_AFTER_MS : 0);
}

async function start() {
  try {
    registration = await workers()?.register(new URL("sw.js", root), { updateViaCache: "none" });
    if (!registration) return null;
    const watch = () =>
      registration?.installing?.addEventListener("statechange", () => view() === "hub" && updateBetweenGames());
    registration.addEventListener("updatefound", watch);
    watch();
    return new Keeper(await caches.open(cacheNameFor(root)), root);
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/** @param {import("./keeping.js").Inventory} inventory @param {Set<string>} held @param {"idle" | "busy" | "failed"} state */
function show(inventory, held, state) {
  if (!button) return;
  const lacks = (/** @type {string} */ slug) => inventory[slug].some(([url]) => !held.has(url));
  for (const badge of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-ready]"))) {
    badge.hidden = lacks("") || lacks(badge.dataset.ready ?? "");
  }
  const files = [...new Map(["", ...Object.keys(site.games)].flatMap((slug) => inventory[slug] ?? []))];
  const total = files.reduce((sum, [, wire]) => sum + wire, 0);
  const left = files.reduce((sum, [url, wire]) => sum + (held.has(url) ? 0 : wire), 0);
  const labels = {
    idle: `Baixar tudo (${megabytes(left)})`,
    busy: `Baixando… ${Math.floor(100 * (1 - left / total))}% de ${megabytes(total)}`,
    failed: `Não deu para baixar tudo. Continuar (${megabytes(left)})`,
  };
  button.textContent = left ? labels[state] : "Tudo pronto para jogar sem internet";
  button.disabled = !left || state === "busy";
  button.hidden = false;
}

/** @param {string[]} slugs */
async function fill(slugs) {
  starting ??= start();
  const keeper = await starting;
  if (!keeper) return;
  await Promise.all(slugs.map((slug) => keeper.want(slug)));
  const [inventory, held, wanted] = await Promise.all([
    keeper.inventory(site.inventory),
    keeper.held(),
    keeper.wanted(),
  ]);
  const everything = Object.keys(site.games).every((slug) => wanted.includes(slug));
  const report = () => show(inventory, held, everything ? "busy" : "idle");
  report();
  const reporter = setInterval(() => view() === "hub" && report(), SHOW_EVERY_MS);
  /** @param {string} url */
  function kept(url) {
    held.add(url);
    return view() === "game" && new Promise((resume) => setTimeout(resume, PAUSE_IN_PLAY_MS));
  }
  const outcome = await keeper.fill(inventory, [...slugs, ...wanted], kept).then(() => true, console.warn);
  clearInterval(reporter);
  await workers()?.ready;
  show(inventory, held, outcome || !everything ? "idle" : "failed");
}

/** One download at a time. With no slugs, it resumes what was broken off. @param {string[]} slugs */
function queue(...slugs) {
  filling = filling.then(() => fill(slugs)).catch(console.warn);
}

/** Call it once the first screen is up, so that caching never slows a start. @param {string | null} slug */
export function keepOffline(slug) {
  if (!workers()) return;
  if (slug) navigator.storage?.persist?.().catch(console.warn);
  setTimeout(() => queue(...(slug ? [slug] : [])), slug ? AFTER_START_MS : 0);
}

button?.addEventListener("click", () => {
  button.disabled = true;
  navigator.storage?.persist?.().catch(console.warn);
  queue(...Object.keys(site.games));
});
addEventListener("online", () => starting && queue());

let controlled = Boolean(workers()?.controller);
workers()?.addEventListener("controllerchange", () => {
  replaced = controlled; // A first worker only takes up the build that is already here.
  controlled = true;
  if (replaced && view() !== "game") location.reload();
});
if (controlled) {
  workers()
    ?.getRegistration()
    .then((found) => {
      registration = found;
      updateBetweenGames();
    });
}
