// What the Referee and the Tracker share: the dice pad, the sheets, and a guard against double taps.

import { Refusal, closest, find, findAll, request } from "./common.js";
import { convertDistances } from "./units.js";

/** @typedef {{do: string, [detail: string]: unknown}} Tap */
/**
 * @typedef {object} Screen
 * @property {string} address The game's.
 * @property {(tap: Tap) => Promise<string>} send Gives the reason, if the tap is refused.
 * @property {(piece: string) => void} [relocate]
 */

/** A second tap this soon and this near was meant for the step that the first has ended. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 30 };
/** @type {Record<string, string>} */
const TITLES = { corrections: "Correct by hand", steps: "Steps so far", log: "Log" };
const sheet = /** @type {HTMLDialogElement} */ (find("#sheet"));
const leaf = find(".leaf", sheet);
const fault = find(".warning", sheet);
/** @type {Screen} */
let screen;
/** What the sheet has on show, as the end of an address. */
let shown = "";
/** @type {MouseEvent | null} */
let lastTap = null;
let revision = -1;

/** @param {MouseEvent} event */
function guardAgainstDoubles(event) {
  const button = closest(event, "button");
  // A key press has no place. Dice are often alike, and a stepper is tapped again and again.
  if (!button || !event.detail || button.closest(".entries, .ticks, [popovertarget]")) return;
  const isDouble =
    lastTap &&
    event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isDouble) return event.stopImmediatePropagation();
  const pad = button.closest(".pad");
  const goesOn = button.matches("[data-step], [data-unthrow]") || (pad && findAll("span:empty", pad).length > 1);
  lastTap = goesOn ? null : event;
}

/** The faces typed so far, which outlast a reload but not the step. @returns {number[]} */
function thrown() {
  const kept = JSON.parse(sessionStorage.getItem(`${screen.address}/dice`) ?? "{}");
  return kept.revision === revision ? kept.faces.slice(0, Number(find(".pad")?.dataset.dice) - 1) : [];
}

/** @param {number[]} faces */
function showThrown(faces) {
  sessionStorage.setItem(`${screen.address}/dice`, JSON.stringify({ revision, faces }));
  findAll(".thrown span").forEach((slot, index) => (slot.textContent = `${faces[index] ?? ""}`));
}

/** The last die sends them all. @param {number} face */
function throwDie(face) {
  const faces = [...thrown(), face];
  if (faces.length < Number(find(".pad").dataset.dice)) showThrown(faces);
  else screen.send({ do: "roll", faces });
}

/** @param {string} name @param {string} [piece] The one to show alone, with its card. */
async function openSheet(name, piece) {
  find("h2", sheet).textContent = piece ? "Card" : TITLES[name];
  leaf.replaceChildren();
  fault.hidden = true;
  await fill(piece ? `${name}?${new URLSearchParams({ piece })}` : name);
  sheet.showModal();
}

/** Keeps the reader's place. @param {string} path */
async function fill(path) {
  shown = path;
  const reply = await request(`${screen.address}/${path}`).catch(complain);
  if (!reply || shown !== path) return;
  const opened = findAll("details[open]", leaf).map((group) => group.dataset.group);
  const focused = findAll("button, input, select", leaf).findIndex((one) => one === document.activeElement);
  leaf.innerHTML = reply.sheet;
  for (const group of findAll("details", leaf)) group.toggleAttribute("open", opened.includes(group.dataset.group));
  if (focused >= 0) findAll("button, input, select", leaf)[focused]?.focus({ preventScroll: true });
}

/** @param {unknown} reason */
function complain(reason) {
  fault.textContent = reason instanceof Refusal ? reason.message : String(reason);
  fault.hidden = !reason;
}

/** For when the game has moved on. @param {{revision: number, rolls: string | null}} view */
export function refresh(view) {
  revision = view.revision;
  showThrown(thrown());
  for (const select of findAll("#rolls")) select.value = view.rolls ?? "";
  if (sheet.open && !shown.startsWith("steps")) fill(shown);
}

/** @param {Event} event @param {unknown} value */
async function correct(event, value) {
  const { what, of } = closest(event, "[data-what]")?.dataset ?? {};
  complain(await screen.send({ do: "correct", what, of: of || null, value }));
}

/** @param {MouseEvent} event */
function press(event) {
  const button = closest(event, "button");
  if (!button) return;
  const { tap, face, unthrow, sheet: name, set, relocate, step, undoTo } = button.dataset;
  if (tap) screen.send({ do: tap });
  else if (face) throwDie(Number(face));
  else if (unthrow !== undefined) showThrown(thrown().slice(0, -1));
  else if (name) openSheet(name, button.dataset.piece);
  else if (set) correct(event, Number(set));
  else if (step) fill(`steps?step=${step}`);
  else if (undoTo) screen.send({ do: "undo", step: Number(undoTo) });
  else if (relocate !== undefined) screen.relocate?.(closest(event, "[data-of]")?.dataset.of ?? "");
  if (undoTo || relocate !== undefined) sheet.close();
}

/** @param {Screen} own */
export function accompany(own) {
  screen = own;
  convertDistances();
  document.addEventListener("click", guardAgainstDoubles, { capture: true });
  document.addEventListener("click", press);
  document.addEventListener("keydown", (event) => {
    if (/^[1-6]$/.test(event.key) && !closest(event, "input, dialog")) find(`[data-face="${event.key}"]`)?.click();
  });
  leaf.addEventListener("change", (event) => {
    const { type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
    if (type === "number" && value === "") fill(shown);
    else correct(event, type === "checkbox" ? Number(checked) : type === "number" ? Number(value) : value || null);
  });
  find("#rolls")?.addEventListener("change", () => {
    const rolls = findAll("#rolls")[0].value;
    localStorage.setItem("fracas.rolls", rolls);
    screen.send({ do: "rolls", rolls });
  });
}
