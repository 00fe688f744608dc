// The teacher's page. It passes each press to web/teacher/desk.py, and shows the reply.

import { downloads, pageIsStale, progressOf, retry } from "./downloads.js";
import { keepOffline } from "./offline.js";
import { openProjector } from "./projector.js";
import { startWithoutPygame } from "./python.js";
import { download, pickFile, scanner } from "./sharing.js";
import { element, root, site, view } from "./site.js";
import { storage } from "./storage.js";
import {
  answerBeside,
  confirmed,
  copy,
  enlarge,
  fill,
  fitForm,
  message,
  say,
  showTab,
  showTabInAddress,
} from "./teacher_page.js";

const MOST_BYTES = 5_000_000;

function failed(/** @type {unknown} */ error) {
  console.error(error);
  say("Algo deu errado, e nada foi alterado. Recarregue a página e tente de novo.", true);
}

async function start() {
  const { pyodide, files } = await startWithoutPygame(failed, site.teacher);
  const kept = pyodide.pyimport("shared.platform.browser_storage").LocalStorage(storage);
  const desk = pyodide.pyimport("web.teacher.desk").Desk(kept, files, root.href);
  const bytes = pyodide.runPython("lambda buffer: buffer.to_bytes()");

  /** @param {string} action @param {Record<string, unknown[]>} fields @param {ArrayBuffer} [upload] */
  return (action, fields, upload = new ArrayBuffer(0)) => {
    const content = bytes(upload);
    const reply = JSON.parse(desk.act(action, JSON.stringify(fields), content));
    content.destroy();
    const focused = document.activeElement?.id;
    fill(reply.regions ?? {});
    Object.assign(element("notice"), { hidden: !reply.notice, textContent: reply.notice });
    if (reply.focus || focused) element(reply.focus || focused)?.focus();
    if (reply.tab) showTab(reply.tab);
    say(reply.message ?? "", reply.failed);
    if (reply.copy) copy(reply.copy);
    if (reply.projector) openProjector();
    if (reply.file) {
      const file = desk.file();
      download(new File([file.toJs()], reply.file[0], { type: reply.file[1] }));
      file.destroy();
    }
    return reply;
  };
}

const ready = view() === "old" ? new Promise(() => {}) : start();

/** @param {HTMLButtonElement | HTMLSelectElement} control */
async function perform({ form, value, dataset }) {
  const data = new FormData(form ?? undefined);
  const fields = { ...Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)])), value: [value] };
  if (dataset.confirm && !(await confirmed(dataset.confirm))) return;
  let upload = "open" in dataset ? await pickFile(MOST_BYTES) : undefined;
  if ("open" in dataset && !upload?.byteLength) return upload && say("Esse arquivo está vazio.", true);
  if (dataset.fetch) {
    say("Montando o pacote…");
    const fetched = fetch(new URL(dataset.fetch, root), { cache: "no-cache" });
    upload = await fetched.then((response) => (response.ok ? response.arrayBuffer() : null)).catch(() => null);
    if (!upload) return say("O pacote não chegou. Confira a internet e tente de novo.", true);
  }
  const act = await ready;
  if (act(dataset.action ?? "", fields, upload).clear && !upload) form?.reset();
}

async function scan() {
  const act = await ready;
  let last = "";
  /** The camera stays on, for one pupil after another. @param {string} text */
  function heard(text) {
    if (text !== last) act("codes", { codes: [text] });
    last = text;
    return message.textContent?.trim() ?? "";
  }
  await (await scanner())
    .scan(heard)
    .catch(() => say("Não deu para abrir a câmera. Permita o uso dela, ou digite os códigos.", true));
}

document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const { dataset } = button;
  answerBeside(button);
  if (dataset.tab) showTab(dataset.tab);
  else if (dataset.action) perform(button).catch(failed);
  else if (dataset.copy) copy(dataset.copy);
  else if ("print" in dataset) print();
  else if ("scan" in dataset) scan().catch(failed);
  else if ("close" in dataset) button.closest("dialog")?.close();
  else if (dataset.enlarge) enlarge(dataset.enlarge);
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.dataset.action) perform(target).catch(failed);
  if (target instanceof HTMLInputElement && target.type === "radio") fitForm(target);
});

downloads.addEventListener("progress", () => {
  const { wasm, script, library, extras, shared } = site.runtime;
  Object.assign(element("progress"), { value: progressOf([wasm, script, library, extras, shared, site.teacher]) });
});
downloads.addEventListener("failed", () => element("stalled").removeAttribute("hidden"));
element("retry").onclick = () => {
  element("stalled").hidden = true;
  pageIsStale() ? location.reload() : retry();
};
showTabInAddress();
ready.then((act) => {
  act("open", {});
  element("loading").hidden = true;
  document.body.dataset.view = "game"; // An update now waits, as it does for a game.
  performance.mark("playable", { detail: "professor" });
  keepOffline("professor");
}, failed);
