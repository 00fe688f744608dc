// Gamepads have no events for their buttons, so they are read each frame while one is connected.

/** By their place in the standard mapping. @type {Record<number, string>} */
const BUTTONS = {
  0: "PadA",
  1: "PadB",
  2: "PadX",
  3: "PadY",
  5: "PadR",
  7: "PadR",
  9: "PadStart",
  12: "PadUp",
  13: "PadDown",
  14: "PadLeft",
  15: "PadRight",
};

/** @param {(kind: string, ...details: unknown[]) => void} send */
export function captureGamepads(send) {
  let held = new Set();
  let tilt = "0,0,0,0";
  let polling = false;

  function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const pressed = pads.flatMap((pad) => pad.buttons.map((button, at) => button.pressed && BUTTONS[at]));
    const now = new Set(pressed.filter(Boolean));
    for (const code of held) if (!now.has(code)) send("keyup", code);
    for (const code of now) if (!held.has(code)) send("key", code, code);
    held = now;
    const axes = [0, 1, 2, 3].map(
      (at) => Math.round(20 * pads.reduce((sum, pad) => sum + (pad.axes[at] ?? 0), 0)) / 20,
    );
    if (axes.join() !== tilt) send("sticks", ...axes);
    tilt = axes.join();
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", () => polling || poll());
  // The press that revealed a gamepad may have come before Python was up.
  try {
    poll();
  } catch {} // A frame may be denied gamepads, and a page served without HTTPS may have none.
}
