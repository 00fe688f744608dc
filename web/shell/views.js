// Which part of the page shows: the hub, a title, a game, or a message.

import { element, site } from "./site.js";

const TROUBLES = {
  download: ["Não deu para baixar o jogo", "Confira a conexão com a internet e tente de novo."],
  crash: ["Opa, o jogo tropeçou!", "A culpa não é sua. O que você já conquistou continua aqui."],
  fatal: ["Opa, o jogo tropeçou!", "A culpa não é sua. Vamos abrir a página de novo?"],
  webgl: [
    "Este aparelho não mostra jogos em 3D",
    "Falta o WebGL 2 neste navegador. Os outros jogos do Quintal funcionam.",
  ],
  graphics: ["A tela do jogo se apagou", "Vamos abrir a página de novo? O progresso guardado continua lá."],
};

const hubTitle = element("hub").dataset.title ?? "";
let title = document.title;
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
/** Notices that the player closed. @type {Set<string>} */
const dismissed = new Set();

/** @param {"hub" | "title" | "game" | "trouble" | "old"} name */
export function showView(name) {
  document.body.dataset.view = name;
  element("stage").inert = name !== "game" && name !== "title";
}

export function showHub() {
  document.title = title = hubTitle;
  document.body.style.removeProperty("--game");
  showView("hub");
}

/** @param {string[]} player An avatar and a name. */
export function showWhoPlays([avatar, name]) {
  const picture = /** @type {HTMLImageElement} */ (element("avatar"));
  picture.hidden = !Object.hasOwn(site.avatars, avatar);
  if (!picture.hidden) picture.src = site.avatars[avatar];
  element("player").textContent = `${name} ·`;
}

/** @param {import("./site.js").Game} game */
export function showTitle(game) {
  document.title = title = `${game.title} · Quintal`;
  document.body.style.setProperty("--game", game.background);
  element("title-name").textContent = game.title;
  element("title-art").setAttribute("src", game.cover);
  showView("title");
}

/** SDL names the page too, whenever it makes a window or a renderer. */
export function restoreTitle() {
  if (document.title !== title) document.title = title;
}

/** @param {number} share */
export function showProgress(share) {
  const percent = Math.floor(share * 100);
  if (percent === progress.value) return;
  progress.value = percent;
  element("progress-text").textContent = percent < 100 ? `Baixando… ${percent}%` : "Preparando o jogo…";
}

/** @param {keyof typeof TROUBLES} kind @param {() => void} retry */
export function showTrouble(kind, retry) {
  [element("trouble-name").textContent, element("trouble-text").textContent] = TROUBLES[kind];
  element("retry").onclick = retry;
  showView("trouble");
  if (document.hasFocus()) element("retry").focus();
}

/**
 * A bar above the game, which covers none of it. No text takes it away.
 * @param {string} text @param {() => void} [action] @param {string} [label]
 */
export function notify(text, action, label = action ? "Tentar de novo" : "Entendi") {
  const [notice, button] = [element("notice"), element("notice-button")];
  if (dismissed.has(text)) return;
  notice.hidden = !text;
  if (element("notice-text").textContent !== text) element("notice-text").textContent = text;
  button.textContent = label;
  button.onclick = () => {
    notice.hidden = true;
    if (action) action();
    else dismissed.add(text);
  };
}
