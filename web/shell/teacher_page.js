// The teacher's page without Python: its tabs, its message, its dialogs and the lesson form.

import { scanner } from "./sharing.js";
import { element } from "./site.js";

export const message = element("message");
const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (element(id));
const all = (/** @type {string} */ selector) =>
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
const [main] = all("main");

/** @param {string} html @param {boolean} [failed] */
export function say(html, failed = false) {
  message.innerHTML = html;
  message.className = failed ? "failed" : "";
  if (html) message.scrollIntoView({ block: "nearest" });
}

/** Moves the message beside what was pressed, unless the reply will replace that. @param {HTMLElement} button */
export function answerBeside(button) {
  if (button.closest("dialog")) return;
  const row = !button.closest("#report, #sending, #rosters, #preview, #lessons") && button.closest("form .row");
  if (row) row.after(message);
  else main.append(message);
}

/** The worksheets have no tab or address of their own: they are part of sending. @param {string} section */
export function showTab(section) {
  const tab = section === "folhas" ? "enviar" : section;
  for (const each of all("main > section")) each.hidden = each.id !== section;
  for (const each of all("nav [data-tab]"))
    each.setAttribute("aria-current", each.dataset.tab === tab ? "step" : "false");
  main.dataset.showing = section;
  history.replaceState(null, "", `${location.pathname}#${tab}`);
  say("");
  all(`#${section} h2`)[0].focus();
}

export function showTabInAddress() {
  const tab = location.hash.slice(1);
  if ([...all("nav [data-tab]")].some((each) => each.dataset.tab === tab)) showTab(tab);
}

/** @param {HTMLElement} target @param {string} text */
async function drawQr(target, text) {
  target.innerHTML = (await scanner()).svg(text);
}

/** @param {Record<string, string>} regions HTML by id. */
export function fill(regions) {
  for (const [id, html] of Object.entries(regions)) element(id).innerHTML = html;
  for (const each of all("[data-qr]:empty")) drawQr(each, each.dataset.qr ?? "");
}

/** @param {string} link */
export function enlarge(link) {
  element("large-link").textContent = link.replace(/^https:\/\//, "");
  drawQr(element("large-qr"), link);
  dialog("enlarged").showModal();
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    say("Copiado.");
  } catch {
    say('Não deu para copiar. O texto está selecionado aqui: <textarea readonly aria-label="Texto"></textarea>', true);
    Object.assign(/** @type {HTMLTextAreaElement} */ (message.lastChild), { value: text }).select();
  }
}

/** @param {string} question */
export function confirmed(question) {
  element("question").textContent = question;
  dialog("confirm").showModal();
  return new Promise((resolve) => {
    dialog("confirm").onclose = () => resolve(dialog("confirm").returnValue === "yes");
    element("confirmed").onclick = () => dialog("confirm").close("yes");
    dialog("confirm").returnValue = "";
  });
}

/** Fits the lesson form to the kind of lesson, or the game, just chosen. @param {HTMLInputElement} radio */
export function fitForm(radio) {
  if (radio.name === "kind") for (const each of all("[data-kind]")) each.hidden = each.dataset.kind !== radio.value;
  const subject = (radio.value === "game" && all("[name=game]:checked")[0]) || radio;
  const { count, counted, most } = subject.dataset;
  if (!count) return;
  Object.assign(element("count"), { value: count, max: most });
  element("counted").textContent = `${counted} (até ${most})`;
}
