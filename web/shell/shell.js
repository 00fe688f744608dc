// The page's entry: starts Python, and opens and closes games.

import { downloads, pageIsStale, progressOf, retry } from "./downloads.js";
import { createHost } from "./host.js";
import { lmsReady } from "./lms.js";
import { showMirror } from "./mirror.js";
import { navigation } from "./navigation.js";
import { keepOffline, updateBetweenGames } from "./offline.js";
import { prefetch, startPython } from "./python.js";
import { element, embedded, inLesson, site, view } from "./site.js";
import { saveSnapshot } from "./snapshot.js";
import { hasWebGl2 } from "./solid.js";
import { notify, showHub, showProgress, showTitle, showTrouble, showView, showWhoPlays } from "./views.js";

/** The latest wish of the player. Each is a new object, so that an overtaken one can tell. */
let wanted = { slug: /** @type {string | null} */ (null) };
/** @type {typeof wanted | undefined} */
let started;
/** @type {Promise<unknown>} */
let lastGame = Promise.resolve();
/** @type {Promise<import("./python.js").Python> | undefined} */
let starting;
/** What stops any game from running until the page is loaded again. @type {"fatal" | "graphics" | null} */
let broken = null;

let syncing = false;

const SYNC_EVERY_MS = 30_000;
const WARM_UP_GAP_MS = 50;
const reload = () => location.reload();
const go = navigation(open);
const host = createHost({
  playing: () => (started === wanted ? wanted.slug : null),
  leave: () => go(null),
  store: async (file) => (await python()).store(file),
  playable() {
    showView("game");
    performance.mark("playable", { detail: wanted.slug });
    saveSnapshot();
    keepOffline(wanted.slug);
    setTimeout(keepInStep);
  },
  graphicsLost(lost) {
    if (broken === "fatal" || (!lost && !broken)) return;
    broken = lost ? "graphics" : null;
    if (!wanted.slug) return;
    if (lost) showTrouble("graphics", reload);
    else if (started === wanted) showView("game");
    else open(wanted.slug);
  },
});

/** @param {unknown} error */
function onFatal(error) {
  console.error(error);
  broken = "fatal";
  if (error instanceof WebAssembly.CompileError) showView("old");
  else if (wanted.slug) showTrouble("fatal", reload);
}

function python() {
  starting ??= startPython(host, onFatal, () => wanted.slug).catch((error) => {
    onFatal(error);
    return new Promise(() => {});
  });
  return starting;
}

async function showPlayer() {
  const { player } = await python();
  await lastGame;
  if (broken !== "fatal") showWhoPlays(player());
}

/** Family sync. It never runs twice at once, and play never waits for it. */
async function keepInStep(onlyNews = false) {
  if (!site.settings.sync || inLesson || syncing || broken === "fatal" || !starting) return;
  syncing = true;
  const changed = await (await starting).keepInStep(onlyNews).catch(console.warn);
  syncing = false;
  if (changed && !wanted.slug) showPlayer();
}

/** One game at a time, and only until the child has chosen. */
async function warmUp() {
  for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".card"))) {
    await new Promise((resume) => setTimeout(resume, WARM_UP_GAP_MS));
    if (wanted.slug || broken) return;
    await (await python()).warmUp(site.games[card.dataset.slug ?? ""]).catch(console.warn);
  }
}

function reportProgress() {
  if (wanted.slug) showProgress(progressOf([...Object.values(site.runtime), site.games[wanted.slug].archive]));
}

function reportFailure() {
  const { slug } = wanted;
  const again = () => (pageIsStale() ? reload() : retry());
  if (view() === "game") notify("Uma parte do jogo não chegou. Confira a internet.", again);
  else if (slug) {
    showTrouble("download", () => {
      showTitle(site.games[slug]);
      again();
    });
  }
}

/** @param {string | null} slug */
async function open(slug) {
  const left = wanted.slug;
  const wish = { slug };
  wanted = wish;
  if (broken !== "fatal") host.stop();
  showMirror([]);
  if (!slug) {
    showHub();
    if (starting) showPlayer();
    updateBetweenGames();
    lastGame.then(() => keepInStep());
    if (left && document.hasFocus()) element(`card-${left}`).focus();
    return;
  }
  const game = site.games[slug];
  if (broken) return showTrouble(broken, reload);
  if (game.solid && !hasWebGl2()) return showTrouble("webgl", () => open(slug));
  showTitle(game);
  reportProgress();
  retry();
  prefetch(game.archive);
  const { store, play } = await python();
  await Promise.all([store(game.archive), lastGame, lmsReady]);
  if (wanted !== wish) return;
  started = wish;
  lastGame = play(game).catch((error) => {
    console.error(error);
    if (wanted === wish && broken !== "fatal") showTrouble("crash", () => open(slug));
  });
}

if (view() !== "old") {
  downloads.addEventListener("progress", reportProgress);
  downloads.addEventListener("failed", reportFailure);
  if (site.settings.sync) {
    setInterval(keepInStep, SYNC_EVERY_MS, true);
    addEventListener("online", () => keepInStep());
    document.addEventListener("visibilitychange", () => keepInStep(document.hidden));
  }
  document.body.toggleAttribute("data-lesson", inLesson);
  element("own-tab").hidden = !embedded;
  if (document.body.dataset.slug) open(document.body.dataset.slug);
  else {
    // The hub's own pictures come first; then Python starts while the child chooses.
    addEventListener("load", async () => {
      await showPlayer();
      if (wanted.slug) return;
      for (const game of Object.values(site.games)) prefetch(game.archive);
      saveSnapshot();
      keepOffline(null);
      keepInStep();
      warmUp();
    });
  }
}
