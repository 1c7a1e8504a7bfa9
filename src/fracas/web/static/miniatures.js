// On the set-up screen: how many of each miniature the player owns. It is asked once, and remembered.

import { closest, find, findAll, preference } from "./common.js";
import { substitute } from "./library-pickers.js";

const box = find("#miniatures");

/** @returns {Record<string, number>} By the name on the card. */
export function owned() {
  return JSON.parse(preference("owned"));
}

/** @param {HTMLInputElement[]} inputs */
function remember(inputs) {
  const counts = inputs.filter((input) => input.value && input.checkValidity()).map((input) => [input.name, Number(input.value)]);
  localStorage.setItem("fracas.owned", JSON.stringify({ ...owned(), ...Object.fromEntries(counts) }));
}

/** Starting a game accepts the numbers on show, so that they are not asked for again. */
export function acceptMiniatures() {
  if (box) remember(findAll("input", box));
}

/** @param {string} rows */
export function showMiniatures(rows) {
  const focused = findAll("input", box).find((input) => input === document.activeElement)?.name;
  find("ul", box).innerHTML = rows;
  findAll("input", box).find((input) => input.name === focused)?.focus();
  const short = findAll(".short", box).length;
  const isNew = Boolean(box.querySelector("input:not([data-said])"));
  find("summary small", box).textContent = short ? "Some are missing" : isNew ? "How many of each do you own?" : "You own enough of each";
  if (short || isNew) box.setAttribute("open", "");
}

/** @param {() => void} check Asks the server for the rows. */
export function startMiniatures(check) {
  box.addEventListener("change", ({ target }) => {
    remember([/** @type {HTMLInputElement} */ (target)]);
    check();
  });
  box.addEventListener("click", (event) => {
    const button = closest(event, "[data-replace]");
    if (button) substitute(button.dataset.replace ?? "", button.dataset.by ?? "", button.textContent);
  });
}
