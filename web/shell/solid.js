// The 3D canvas, under the 2D one.

import { element } from "./site.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("solid"));
/** zengl draws on its own images, with their own depth and samples, and copies the result here. */
const OPTIONS = { alpha: false, antialias: false, depth: false, stencil: false };
let attached = false;

/** Asking again gives the same context. */
export const hasWebGl2 = () => Boolean(canvas.getContext("webgl2", OPTIONS));

/** @param {string} glue zengl's own JavaScript, which gives its wasm the GL functions. */
export function attachSolid(glue) {
  const gl = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext("webgl2", OPTIONS));
  if (gl && !attached) {
    const { _module } = /** @type {any} */ (window).pyodide;
    _module.mergeLibSymbols(new Function(`return ${glue}`)()(_module, gl));
    attached = true;
  }
  return Boolean(gl && !gl.isContextLost());
}

/** @param {number} width @param {number} height */
export function sizeSolid(width, height) {
  canvas.hidden = !width;
  Object.assign(canvas, { width: width || 1, height: height || 1 });
}
