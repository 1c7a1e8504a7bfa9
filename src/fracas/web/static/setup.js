// The set-up screen. It sends only what the player changed, since a default may depend on the rest.

import { Builder } from "./army.js";
import { closest, find, findAll, preference, request } from "./common.js";
import { startPickers } from "./library-pickers.js";
import { acceptMiniatures, owned, showMiniatures, startMiniatures } from "./miniatures.js";

const form = find("#setup");
const fault = find("#fault");
/** @type {Record<string, any>} */
const changed = {};
let latestCheck = 0;
/** @type {Map<HTMLElement, Builder>} */
const builders = new Map(findAll('[data-control="army"]').map((field) => [field, new Builder(field, limit)]));

function limit() {
  return Number(findAll("[data-limit] input")[0]?.value ?? form.dataset.points) || null;
}

/** @param {HTMLElement} field */
function valueOf(field) {
  const inputs = findAll("input, select", field);
  switch (field.dataset.control) {
    case "army":
      return builders.get(field)?.value();
    case "force":
    case "feats":
    case "substitute":
      return JSON.parse(field.dataset.value ?? "null");
    case "switch":
      return inputs[0].checked;
    case "several":
      return inputs.filter((input) => input.checked).map((input) => input.name);
    case "counts":
      return inputs.flatMap((input) => Array(countIn(input)).fill(input.name));
    default:
      return inputs[0].value;
  }
}

/** @param {HTMLInputElement} input */
function countIn(input) {
  return Math.max(0, Math.min(Math.floor(Number(input.value)), Number(input.max)));
}

function showTotals() {
  for (const field of findAll('[data-control="counts"]')) {
    const costs = findAll("input", field).map((input) => countIn(input) * Number(input.dataset.points));
    find("output", field).textContent = `${costs.reduce((a, b) => a + b, 0)} points in all`;
  }
}

/** @param {unknown} error */
function showFault(error) {
  fault.hidden = !error;
  find(".launch button").toggleAttribute("disabled", Boolean(error));
  fault.textContent = error instanceof Error ? error.message : "";
}

function newGame() {
  const seats = findAll("[data-seat]").map((select) => [select.dataset.seat, select.value]);
  const kind = form.dataset.companion;
  const companion = kind ? { kind, rolls: preference("rolls"), owned: owned() } : null;
  return { scenario: form.dataset.scenario, settings: changed, seats: Object.fromEntries(seats), companion };
}

async function check() {
  const mine = ++latestCheck;
  try {
    for (const [field, builder] of builders) {
      const army = changed[field.dataset.setting ?? ""];
      if (typeof army === "object") await builder.showPrices(army);
    }
    const { chosen, board, miniatures } = await request("/api/check", newGame());
    if (mine !== latestCheck) return;
    find("#preview").innerHTML = board;
    if (miniatures) showMiniatures(miniatures);
    for (const field of findAll('[data-control="select"], [data-control="number"], [data-control="switch"]')) {
      const name = field.dataset.setting ?? "";
      const [input] = findAll("input, select", field);
      if (name in changed) continue;
      if (field.dataset.control === "switch") input.checked = chosen[name];
      else input.value = chosen[name];
    }
    showFault(null);
  } catch (error) {
    if (mine === latestCheck) showFault(error);
  }
}

form.addEventListener("input", async (event) => {
  const field = closest(event, "[data-setting]");
  if (!field) return;
  changed[field.dataset.setting ?? ""] = await valueOf(field);
  showTotals();
  check();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  acceptMiniatures();
  const game = newGame();
  const page = Object.values(game.seats).includes("friend") ? "/invite" : "";
  request("/api/games", game).then(({ id }) => (location.href = `/games/${id}${page}`), showFault);
});

showTotals();
startPickers(limit);
if (form.dataset.companion) startMiniatures(check);
// A printed dial may have put a default force over its points.
if (find("[data-force]") || form.dataset.companion) check();
