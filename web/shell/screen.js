// The canvas: its size, its frames and its GL context.

import { element } from "./site.js";

const MAX_RATIO = 3;
const MAX_PIXELS = 3840 * 2160;
const MAX_SIDE = 4096;
const RESTORE_WAIT_MS = 3000;

/**
 * @param {(nowMs: number) => boolean} frame Returns whether it wants another.
 * @param {(kind: string, ...details: unknown[]) => void} send
 * @param {(lost: boolean) => void} onGraphicsLost Called when a lost context stays away, and when it returns.
 * @param {() => void} onRest Called when frames stop.
 * @returns {() => void} Asks for a frame.
 */
export function driveScreen(frame, send, onGraphicsLost, onRest) {
  const canvas = element("canvas");
  const safeArea = element("safe-area");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const coarse = matchMedia("(any-pointer: coarse)");
  let touched = false;
  let viewport = "";
  let scheduled = false;
  /** @type {Set<HTMLElement>} */
  const lost = new Set();
  let restoreTimer = 0;

  // Also runs each frame, because mobile Safari sometimes rotates without a resize event.
  function measure() {
    const box = canvas.getBoundingClientRect();
    const safe = safeArea.getBoundingClientRect();
    const { width, height } = box;
    const cap = Math.min(MAX_RATIO, Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
    const insets = [safe.top - box.top, box.right - safe.right, box.bottom - safe.bottom, safe.left - box.left];
    const touch = touched || coarse.matches;
    const measured = [width, height, Math.min(devicePixelRatio, cap), ...insets, reducedMotion.matches, touch];
    if (measured.join() === viewport) return;
    viewport = measured.join();
    send("viewport", ...measured);
  }

  /** @param {number} nowMs */
  function tick(nowMs) {
    measure();
    const again = !lost.size && document.visibilityState !== "hidden" && frame(nowMs);
    scheduled = false;
    if (again) wake();
    else onRest();
  }

  function wake() {
    if (scheduled) return;
    scheduled = true;
    requestAnimationFrame(tick);
  }

  function watchRatio() {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  }

  const resized = new ResizeObserver(measure);
  resized.observe(canvas);
  resized.observe(safeArea);
  // Some touch screens call themselves a mouse until they are touched.
  addEventListener("pointerup", (event) => {
    touched ||= event.pointerType === "touch";
  });
  reducedMotion.addEventListener("change", measure);
  document.addEventListener("visibilitychange", wake);
  for (const each of [canvas, element("solid")]) {
    each.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Tells the browser that we can take a new context.
      lost.add(each);
      send("interrupt");
      clearTimeout(restoreTimer);
      restoreTimer = setTimeout(onGraphicsLost, RESTORE_WAIT_MS, true);
    });
    each.addEventListener("webglcontextrestored", () => {
      if (lost.delete(each) && lost.size) return;
      clearTimeout(restoreTimer);
      onGraphicsLost(false);
      send("restored");
    });
  }
  queueMicrotask(watchRatio);
  return wake;
}
