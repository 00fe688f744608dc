// The page is the only source of input. Each event goes to Python inside its DOM handler.

import { element } from "./site.js";

const MOUSE = -1;
const WHEEL_LINE_PX = 32;
const CLICK_FOLLOWS_MS = 500;
const SCROLLING_KEYS = [" ", "Enter", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

/** Screen readers send made-up pointer events with their click. @param {PointerEvent} event */
function fromScreenReader({ width, height, pressure, pointerType, detail }) {
  const talkBack = pointerType === "mouse" && width === 1 && pressure === 0 && detail === 0;
  return (width === 0 && height === 0) || (talkBack && /Android/.test(navigator.userAgent));
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** @param {(kind: string, ...details: unknown[]) => void} send @param {() => boolean} playing */
export function captureInput(send, playing) {
  const mirror = element("mirror");
  const browserHandles = (/** @type {Event} */ event) => within(event, "a, input:not([type=range])");
  /** @type {Set<number>} */
  const down = new Set();
  let releasedAt = -Infinity;

  /** @param {string} kind @param {PointerEvent} event */
  function point(kind, event) {
    const { left, top } = mirror.getBoundingClientRect();
    send(kind, event.pointerType === "mouse" ? MOUSE : event.pointerId, event.clientX - left, event.clientY - top);
  }

  mirror.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || fromScreenReader(event) || browserHandles(event)) return;
    if (!document.hasFocus() || !mirror.contains(document.activeElement)) mirror.focus({ preventScroll: true });
    if (within(event, "input")) event.preventDefault(); // Python drags a slider, not the browser.
    down.add(event.pointerId);
    if (event.isTrusted) /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    point("down", event);
  });
  addEventListener("pointermove", (event) => {
    if (down.has(event.pointerId) || (event.pointerType === "mouse" && playing())) point("move", event);
  });
  for (const [type, kind] of /** @type {const} */ ([
    ["pointerup", "up"],
    ["pointercancel", "cancel"],
  ])) {
    addEventListener(type, (event) => {
      if (!down.delete(event.pointerId)) return;
      releasedAt = event.timeStamp;
      point(kind, event);
    });
  }
  // Without this, a tap is followed by a click on whatever the tap itself brought under the finger.
  mirror.addEventListener("touchstart", (event) => browserHandles(event) || event.preventDefault(), { passive: false });
  mirror.addEventListener("contextmenu", (event) => browserHandles(event) || event.preventDefault());
  mirror.addEventListener(
    "wheel",
    (event) => {
      if (!within(event, "[data-wheel]")) return; // Elsewhere it scrolls the page that frames us.
      event.preventDefault();
      const { left, top } = mirror.getBoundingClientRect();
      send("wheel", event.deltaY * (event.deltaMode ? WHEEL_LINE_PX : 1), event.clientX - left, event.clientY - top);
    },
    { passive: false },
  );

  mirror.addEventListener("click", (event) => {
    const pointerMadeIt = event.detail > 0 && event.timeStamp - releasedAt < CLICK_FOLLOWS_MS;
    const button = within(event, "button");
    if (button && !pointerMadeIt) send("activate", button.dataset.key);
  });

  mirror.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) send("edit", target.dataset.key, target.value);
  });

  document.addEventListener("keydown", (event) => {
    if (!playing() || within(event, "dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (within(event, "input") && (event.isComposing || !["Escape", "Enter"].includes(event.key))) return;
    const presses = event.key === "Enter" || event.key === " ";
    // A held Enter would go on to press whatever gets the focus next.
    if (presses && event.repeat) return event.preventDefault();
    if (presses && within(event, "button, a")) return;
    if (SCROLLING_KEYS.includes(event.key)) event.preventDefault();
    send("key", event.key, event.code);
  });
  document.addEventListener("keyup", (event) => {
    if (playing()) send("keyup", event.code);
    // macOS sends no keyup for a key let go while Command is down.
    if (event.key === "Meta") interrupt();
  });

  function interrupt() {
    down.clear();
    send("interrupt");
  }
  addEventListener("blur", interrupt);
  document.addEventListener("visibilitychange", interrupt);
}
