// A framed lesson's side of the talk with relay.js. The `lms` option is the origin of the page that frames it.

import { embedded } from "./site.js";

const ASK_EVERY_MS = 500;
const option = new URLSearchParams(location.search).get("lms");
/** Opened anywhere else, such a link is an ordinary lesson link. */
export const lmsOrigin = embedded && option && /^https?:\/\/[^/*]+$/.test(option) ? option : undefined;

let state = "";
let unrested = false;

/** @param {object} message */
const tell = (message) => lmsOrigin && parent.postMessage(message, lmsOrigin);

/** Resolves once the stored state is here. */
export const lmsReady = new Promise((resolve) => {
  if (!lmsOrigin) return resolve(undefined);
  const asking = setInterval(tell, ASK_EVERY_MS, { quintal: "hello" });
  tell({ quintal: "hello" });
  addEventListener("message", ({ origin, source, data }) => {
    if (origin !== lmsOrigin || source !== parent || data?.quintal !== "state") return;
    clearInterval(asking);
    state = String(data.state);
    resolve(undefined);
  });
});

export const lmsState = () => state;

/** @param {string} text */
export function lmsReport(text) {
  const report = JSON.parse(text);
  state = report.state || state; // A game that is opened again after a crash starts from here.
  unrested = true;
  tell({ quintal: "report", ...report });
}

/** Nothing is moving, so a commit that blocks would not show. */
export function lmsRest() {
  if (unrested) tell({ quintal: "rest" });
  unrested = false;
}
