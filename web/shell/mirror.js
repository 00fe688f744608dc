// Keeps real, transparent HTML over the drawing: for keyboards, screen readers and tests.

import { element } from "./site.js";

/**
 * @typedef {object} MirrorNode
 * @property {keyof typeof TAGS} role
 * @property {string} text
 * @property {number[]} box
 * @property {string} [key]
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {boolean} [wheel] Whether the game takes the mouse wheel here.
 * @property {string} [address]
 * @property {string | number} [value]
 * @property {string} [hint] Shown in an empty field.
 * @property {string} [spoken] A slider's value in words.
 * @property {number} [limit] A slider's last step, or a field's greatest length.
 * @property {string} [style] For what the browser draws itself.
 * @property {MirrorNode[]} [children]
 */

const TAGS = {
  heading: "h2",
  text: "p",
  picture: "div",
  group: "div",
  button: "button",
  link: "a",
  slider: "input",
  field: "input",
};
const ARIA_ROLES = { picture: "img", group: "group" };

const mirror = element("mirror");
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** What each element was last told. Comparing this is quicker than asking the DOM. @type {WeakMap<HTMLElement, string>} */
const states = new WeakMap();

/** @param {HTMLElement} target @param {string} name @param {unknown} value */
function attribute(target, name, value) {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** @param {MirrorNode} node */
function create(node) {
  const made = document.createElement(TAGS[node.role]);
  attribute(made, "role", Reflect.get(ARIA_ROLES, node.role));
  attribute(made, "data-key", node.key);
  attribute(made, "data-wheel", node.wheel);
  if (node.role === "link") Object.assign(made, { target: "_blank", rel: "noopener" });
  if (node.role === "slider") attribute(made, "type", "range");
  if (node.role === "field") Object.assign(made, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  if (node.key && ["heading", "text", "picture", "group"].includes(node.role)) made.tabIndex = -1;
  return made;
}

/** @param {HTMLElement} target @param {MirrorNode} node @param {number[]} origin */
function update(target, node, origin) {
  const [x, y, width, height] = node.box;
  const state = [origin, node.box, node.text, node.disabled, node.pressed, node.address, node.style].join("|");
  if (states.get(target) === state && node.value === undefined) return;
  states.set(target, state);
  const place = `left:${x - origin[0]}px;top:${y - origin[1]}px;width:${width}px;height:${height}px;${node.style ?? ""}`;
  if (target.dataset.place !== place) target.style.cssText = target.dataset.place = place;
  if (target instanceof HTMLInputElement) {
    attribute(target, "aria-label", node.text);
    attribute(target, node.role === "slider" ? "max" : "maxlength", node.limit);
    attribute(target, "placeholder", node.hint);
    attribute(target, "aria-valuetext", node.spoken);
    // Writing the same text back would end a dead-key accent that is being composed.
    if (target.value !== String(node.value)) target.value = String(node.value);
  } else if (node.role in ARIA_ROLES) attribute(target, "aria-label", node.text);
  else if (target.textContent !== node.text) target.textContent = node.text;
  // Unlike `disabled`, this lets a control keep the focus.
  attribute(target, "aria-disabled", node.disabled);
  attribute(target, "aria-pressed", node.pressed);
  attribute(target, "href", node.address);
}

/**
 * Reuses elements by key, and moves as few as it can, since a moved element loses the focus.
 * @param {HTMLElement} parent @param {MirrorNode[]} nodes @param {number[]} origin
 * @param {string} path @param {Map<string, HTMLElement>} kept
 */
function reconcile(parent, nodes, origin, path, kept) {
  /** @type {Record<string, number>} */
  const seen = {};
  const wanted = nodes.map((node) => {
    seen[node.role] = (seen[node.role] ?? 0) + (node.key ? 0 : 1);
    const id = `${path}/${node.role}:${node.key ? `=${node.key}` : seen[node.role]}`;
    const target = shown.get(id) ?? create(node);
    kept.set(id, target);
    update(target, node, origin);
    if (node.children) reconcile(target, node.children, node.box, id, kept);
    return target;
  });
  const staying = new Set(/** @type {Element[]} */ (wanted));
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let next = parent.firstChild;
  for (const target of wanted) {
    if (next === target) next = target.nextSibling;
    else parent.insertBefore(target, next);
  }
}

/** @param {MirrorNode[]} nodes @param {string} [focusKey] */
export function showMirror(nodes, focusKey) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const hadFocus = mirror.contains(focused);
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();
  reconcile(mirror, nodes, [0, 0], "", kept);
  shown = kept;
  // A framed game must not pull the focus out of its host page.
  if (!document.hasFocus()) return;
  // A list and its scroll bar share a key, and the list comes last.
  const asked = [...shown.values()].reverse().find((target) => focusKey && target.dataset.key === focusKey);
  // A screen reader reads a heading again only if the focus arrives anew.
  if (asked === document.activeElement) asked?.blur();
  (asked ?? (hadFocus ? (focused?.isConnected ? focused : mirror) : null))?.focus({ preventScroll: true });
}

/** @param {string} text */
export function announce(text) {
  element("announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}
