// What Python may ask of the page. Its other half is shared/platform/browser.py.

import { audio } from "./audio.js";
import { captureGamepads } from "./gamepad.js";
import { captureInput } from "./input.js";
import { lmsOrigin, lmsReport, lmsRest, lmsState } from "./lms.js";
import { announce, showMirror } from "./mirror.js";
import { cipher, request } from "./network.js";
import { driveScreen } from "./screen.js";
import { pickFile, scanner, share } from "./sharing.js";
import { addressOf, embedded, inLesson, site, view } from "./site.js";
import { attachSolid, sizeSolid } from "./solid.js";
import { canSpeak, onVoicesChanged, speak } from "./speech.js";
import { storage } from "./storage.js";
import { notify, restoreTitle } from "./views.js";

/**
 * @typedef {object} Shell
 * @property {() => string | null} playing The slug of the game that should be running.
 * @property {() => void} leave
 * @property {() => void} playable
 * @property {(lost: boolean) => void} graphicsLost
 * @property {(file: import("./site.js").SiteFile) => Promise<string>} store
 */

/** @param {Shell} shell */
export function createHost(shell) {
  /** @type {(kind: string, ...details: unknown[]) => void} */
  let send = () => {};
  let wake = () => {};

  return {
    /** @param {(nowMs: number) => boolean} frame @param {typeof send} receive */
    connect(frame, receive) {
      restoreTitle();
      send = receive;
      wake = driveScreen(frame, send, shell.graphicsLost, lmsRest);
      onVoicesChanged(() => send("redraw"));
      for (const type of ["online", "offline"]) addEventListener(type, () => send("redraw"));
      captureInput(send, () => view() === "game");
      captureGamepads(send);
      addEventListener("storage", (event) => event.key?.startsWith("quintal:") && event.newValue && send("storage"));
    },
    stop: () => send("stop"),
    stopped: () => shell.playing() === null,
    wake: () => wake(),
    // Python is still inside the press that asked for this.
    leave: () => queueMicrotask(shell.leave),
    playable: shell.playable,
    /** @param {string} name */
    option(name) {
      if (name === "lms") return lmsOrigin;
      return name === "a" && !inLesson ? undefined : (new URLSearchParams(location.search).get(name) ?? undefined);
    },
    ownAddress: () => (embedded && !lmsOrigin ? addressOf(shell.playing()) : undefined),
    /** @param {string} nodes @param {string} [focus] */
    mirror(nodes, focus) {
      restoreTitle();
      showMirror(JSON.parse(nodes), focus);
    },
    announce,
    audio,
    canSpeak,
    speak,
    share,
    pickFile,
    request,
    cipher,
    setting: (/** @type {string} */ name) => (inLesson ? undefined : site.settings[name]),
    online: () => navigator.onLine,
    copy: async (/** @type {string} */ text) => navigator.clipboard.writeText(text),
    qr: async (/** @type {string} */ text) => (await scanner()).modules(text),
    scan: async (/** @type {(text: string) => string} */ heard) => (await scanner()).scan(heard),
    changed: () => send("storage"),
    vibrate: (/** @type {number} */ milliseconds) => navigator.vibrate?.(milliseconds),
    attachSolid,
    sizeSolid,
    canFillScreen: () => Boolean(document.fullscreenEnabled),
    toggleFullScreen() {
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
        console.warn,
      );
    },
    notify,
    /** @param {string} name @param {number} size @param {(path: string) => void} arrived */
    fetch(name, size, arrived) {
      shell.store({ url: `files/${name}`, size, wire: size }).then(arrived);
    },
    storage,
    lmsState,
    lmsReport,
  };
}
