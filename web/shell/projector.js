// Steps through the projector's slides, by button, keyboard or a presenter's remote.

import { element } from "./site.js";

const MOVES = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

export function openProjector() {
  const projector = /** @type {HTMLDialogElement} */ (element("projector"));
  const slides = /** @type {HTMLElement[]} */ ([...element("slides").children]);
  let at = 0;

  /** @param {number} step */
  function move(step) {
    slides[at].hidden = true;
    at = Math.max(0, at + step);
    if (at === slides.length) return projector.close();
    slides[at].hidden = false;
    element("onward").textContent = slides[at].dataset.next ?? "";
    element("onward").focus();
  }

  element("onward").onclick = () => move(1);
  element("back").onclick = () => move(-1);
  projector.onkeydown = ({ key }) => {
    if (key in MOVES) move(Reflect.get(MOVES, key));
  };
  projector.showModal();
  move(0);
}
