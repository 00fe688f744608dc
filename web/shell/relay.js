// The page that an LMS launches. It frames a lesson, from its own package or from the hosted site, and speaks SCORM 1.2.

const MOST_CHARACTERS = 4096;
const MOST_FRAMES_UP = 20;
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const warning = /** @type {HTMLElement} */ (document.querySelector("p"));
const address = new URL(frame.dataset.address ?? "", location.href);

/** Reading another origin's window throws. @param {any} from */
function apiAbove(from) {
  for (let at = from, steps = 0; at && steps < MOST_FRAMES_UP; at = at === at.parent ? null : at.parent, steps++) {
    try {
      if (at.API) return at.API;
    } catch {}
  }
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {any} api */
function relay(api) {
  const get = (/** @type {string} */ name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  const set = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    api.LMSSetValue(`cmi.${name}`, String(value));
  const [stored, firstAnswer] = [Number.parseFloat(get("core.score.raw")), Number(get("interactions._count")) || 0];
  let state = get("suspend_data");
  let best = Number.isNaN(stored) ? -1 : Math.round(stored);
  const status = get("core.lesson_status");
  let complete = ["completed", "passed"].includes(status);
  let finished = false;
  /** @type {Record<string, string>[]} */
  const answers = [];

  /** It writes everything each time, so that a lost commit is made good by the next. */
  function commit() {
    if (finished) return;
    if (state) set("suspend_data", state);
    if (best >= 0)
      for (const [name, value] of Object.entries({ min: 0, max: 100, raw: best })) set(`core.score.${name}`, value);
    answers.forEach(({ id, type, student_response, pattern, result }, at) => {
      const values = { id, type, student_response, "correct_responses.0.pattern": pattern, result };
      for (const [name, value] of Object.entries(values))
        if (value) set(`interactions.${firstAnswer + at}.${name}`, value);
    });
    set("core.lesson_status", status === "passed" ? status : complete ? "completed" : "incomplete");
    set("core.exit", complete ? "" : "suspend");
    set("core.session_time", timespan(performance.now()));
    warning.textContent = "O ambiente da escola não está recebendo o seu progresso. Confira a internet.";
    warning.hidden = String(api.LMSCommit("")) === "true";
  }

  addEventListener("message", ({ origin, source, data }) => {
    if (origin !== address.origin || source !== frame.contentWindow) return;
    if (data?.quintal === "hello") frame.contentWindow?.postMessage({ quintal: "state", state }, address.origin);
    if (data?.quintal === "rest") commit();
    if (data?.quintal !== "report") return;
    if (typeof data.state === "string" && data.state.length <= MOST_CHARACTERS) state = data.state || state;
    if (Number.isInteger(data.score)) best = Math.max(best, Math.min(100, data.score));
    const urgent = data.answers.length > 0 || (data.complete && !complete);
    complete ||= data.complete === true;
    answers.push(...data.answers);
    // A commit may block, so the answer is painted first.
    if (urgent) requestAnimationFrame(() => setTimeout(commit));
  });
  document.addEventListener("visibilitychange", () => document.hidden && commit());
  addEventListener("pagehide", () => {
    commit();
    if (!finished) api.LMSFinish("");
    finished = true;
  });
  // A page that comes back from the browser's cache has finished already.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  commit();
  address.searchParams.set("lms", location.origin);
}

function findApi() {
  try {
    return apiAbove(window) ?? apiAbove(top?.opener);
  } catch {}
}

const api = findApi();
// 101 is the answer to a second start, as when only this frame is loaded again.
if (api && (String(api.LMSInitialize("")) === "true" || String(api.LMSGetLastError()) === "101")) relay(api);
else warning.hidden = false;
frame.src = address.href;
frame.addEventListener("load", () => frame.focus());
