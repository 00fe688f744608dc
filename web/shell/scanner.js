// Draws and reads QR codes. It is a file of its own, fetched when first needed.

import jsQR from "jsqr";
import { encode, renderSVG } from "uqr";

const LOOK_EVERY_MS = 120;
const LONGEST_SIDE_PX = 960;

/** Rows of "0" and "1", with the quiet zone. @param {string} text @returns {string} */
export const modules = (text) =>
  encode(text, { ecc: "L", border: 4 })
    .data.map((/** @type {boolean[]} */ row) => row.map(Number).join(""))
    .join(" ");

export const svg = (/** @type {string} */ text) => renderSVG(text, { ecc: "M", border: 4 });

/**
 * Shows the camera until `heard` answers with no text. Any other answer is shown as the progress.
 * @param {(text: string) => string} heard
 */
export async function scan(heard) {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
  const status = Object.assign(document.createElement("p"), {
    role: "status",
    textContent: "Aponte a câmera para o código.",
  });
  const close = Object.assign(document.createElement("button"), { className: "button", textContent: "Fechar" });
  const dialog = Object.assign(document.createElement("dialog"), { className: "scanner", ariaLabel: "Câmera" });
  const context = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  close.onclick = () => dialog.close();
  dialog.append(video, status, close);
  document.body.append(dialog);
  dialog.showModal();
  try {
    await video.play();
    while (dialog.open) {
      const shrink = Math.min(1, LONGEST_SIDE_PX / Math.max(video.videoWidth, video.videoHeight));
      const [width, height] = [video.videoWidth, video.videoHeight].map((side) =>
        Math.max(1, Math.round(side * shrink)),
      );
      Object.assign(context.canvas, { width, height });
      context.drawImage(video, 0, 0, width, height);
      const found = jsQR(context.getImageData(0, 0, width, height).data, width, height, {
        inversionAttempts: "dontInvert",
      });
      if (found?.data) status.textContent = heard(found.data);
      if (!status.textContent) break;
      await new Promise((resume) => setTimeout(resume, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
    dialog.remove();
  }
}
