// Distances in the player's own unit. The server writes them as "3 BDD".

import { preference } from "./common.js";

const CENTIMETRES_AN_INCH = 2.54;
const DISTANCE = /(\d+(?:\.\d+)?) BDD/g;

/** @param {number} length In BDD. */
export function measure(length, rounded = (/** @type {number} */ value) => value.toFixed(1)) {
  const unit = preference("unit");
  const inches = Number(preference("bdd"));
  const scale = unit === "BDD" ? 1 : unit === "in" ? inches : inches * CENTIMETRES_AN_INCH;
  return `${rounded(length * scale)} ${unit}`;
}

/** @param {string} text */
function inOwnUnit(text) {
  if (preference("unit") === "BDD") return text;
  const short = (/** @type {number} */ value) => `${Number(value.toFixed(1))}`;
  // In a sentence, "7 in from the edge" would read as a preposition.
  const spelt = (/** @type {string} */ length) => (length === "1 in" ? "1 inch" : length.replace(" in", " inches"));
  return text.replace(DISTANCE, (_, length) => spelt(measure(Number(length), short)));
}

/** What the server wrote, so that a change of unit can start from it. @type {WeakMap<Node, string>} */
const written = new WeakMap();

/** @param {Node} root */
function convert(root) {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const text = written.get(node) ?? node.nodeValue ?? "";
    if (!text.includes(" BDD") || node.parentElement?.closest("[data-verbatim]")) continue;
    written.set(node, text);
    node.nodeValue = inOwnUnit(text);
  }
}

/** From now on, whatever is shown on the page. */
export function convertDistances() {
  const watcher = new MutationObserver((changes) => new Set(changes.map(({ target }) => target)).forEach(convert));
  watcher.observe(document.body, { childList: true, subtree: true });
  document.addEventListener("preference", () => convert(document.body));
  convert(document.body);
}
