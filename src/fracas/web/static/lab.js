// The Lab page. Runs live in the server, so they outlast a reload.

import { closest, find, findAll, newest, request } from "./common.js";

/**
 * @typedef {{id: string, title: string, state: string, games: number, planned: number | null,
 *   verdict: {headline: string, details: string[]} | null, has_report: boolean, has_scenario: boolean}} Run
 */

const POLL_MILLISECONDS = 300;
const form = find("#lab form");
/** Only what was touched is sent, since a default may depend on the rest. @type {Set<HTMLElement>} */
const touched = new Set();
const check = newest();
let timer = 0;

/** @param {string} name */
const named = (name) => findAll(`[name=${name}]`, form)[0];

/** @param {HTMLElement} field */
function isVaried(field) {
  return findAll(`[data-for~=${form.dataset.do}] [data-vary]:checked`, field).length > 0;
}

/** @param {HTMLElement} field */
function fixedValue(field) {
  const inputs = findAll(".fixed :is(input, select)", field);
  if (field.dataset.control === "switch") return inputs[0].checked;
  if (field.dataset.control === "several") return inputs.filter((one) => one.checked).map((one) => one.value);
  return inputs[0].value;
}

/** @param {HTMLElement} field */
function variedValues(field) {
  if (field.dataset.control === "switch") return [false, true];
  if (form.dataset.do === "tune") return findAll(".varied [type=number]", field).map((one) => Number(one.value));
  if (field.dataset.control === "number") return findAll(".varied input", field)[0].value.split(/[\s,]+/).filter(Boolean);
  // The usual choice goes first, to be the baseline.
  const ticked = [...findAll(".varied [data-usual]:checked", field), ...findAll(".varied :checked", field)];
  return [...new Set(ticked)].map((one) => one.value);
}

function order() {
  const varied = findAll("[data-setting]").filter(isVaried);
  const fixed = [...touched].filter((field) => !isVaried(field));
  return {
    scenario: named("scenario").value,
    do: form.dataset.do,
    games: Number(named("games").value),
    seed: named("seed").value ? Number(named("seed").value) : null,
    bots: Object.fromEntries(findAll("[data-bot]").map((select) => [select.dataset.bot, select.value])),
    settings: Object.fromEntries(fixed.map((field) => [field.dataset.setting, fixedValue(field)])),
    vary: Object.fromEntries(varied.map((field) => [field.dataset.setting, variedValues(field)])),
    target: { [named("side").value]: Number(named("rate").value) / 100 },
  };
}

/** @param {unknown} error */
function showFault(error) {
  find("#fault").hidden = !error;
  find("#fault").textContent = error instanceof Error ? error.message : "";
}

/** @param {Run} run */
const isRunning = (run) => ["playing", "writing"].includes(run.state);

/** @param {Run} run */
function cardFor(run) {
  const known = document.getElementById(`run-${run.id}`);
  if (known) return known;
  const template = /** @type {HTMLTemplateElement} */ (find("#run"));
  const card = /** @type {HTMLElement} */ (find(".run", template.content).cloneNode(true));
  card.id = `run-${run.id}`;
  find(".eyebrow", card).textContent = run.title;
  find("[data-cancel]", card).onclick = () => request(`/api/lab/${run.id}/cancel`, {}).catch(showFault);
  for (const link of findAll("[data-file]", card)) link.setAttribute("href", `/lab/${run.id}/${link.dataset.file}`);
  find("#runs").prepend(card);
  return card;
}

/** @param {Run} run */
function show(run) {
  const card = cardFor(run);
  if (card.dataset.state === run.state && !isRunning(run)) return;
  card.dataset.state = run.state;
  const bar = find("progress", card);
  bar.hidden = find("[data-cancel]", card).hidden = !isRunning(run);
  if (run.planned) Object.assign(bar, { max: run.planned, value: run.games });
  const note = { writing: " Writing the report.", cancelled: " Cancelled." }[run.state] ?? "";
  const planned = run.planned ? ` of ${run.planned.toLocaleString("en")}` : "";
  find(".count", card).textContent = `${run.games.toLocaleString("en")}${planned} games.${note}`;
  find("h3", card).textContent = run.verdict?.headline ?? "";
  find(".details", card).textContent = run.verdict?.details.join(" ") ?? "";
  for (const link of findAll("[data-file]", card)) {
    link.hidden = !(link.dataset.file === "report.html" ? run.has_report : run.has_scenario);
  }
}

async function poll() {
  /** @type {Run[]} */
  const runs = await request("/api/lab").catch((error) => (showFault(error), []));
  runs.reverse().forEach(show);
  find(".launch button").toggleAttribute("disabled", runs.some(isRunning));
  clearTimeout(timer);
  if (runs.some(isRunning)) timer = setTimeout(poll, POLL_MILLISECONDS);
}

async function showDefaults() {
  const { scenario, settings } = order();
  const reply = await check("/api/check", { scenario, settings }).catch(showFault);
  if (!reply) return;
  showFault(null);
  for (const field of findAll("[data-setting]:not([data-control=several])")) {
    const property = field.dataset.control === "switch" ? "checked" : "value";
    const input = find(".fixed :is(input, select)", field);
    if (!touched.has(field)) Object.assign(input, { [property]: reply.chosen[field.dataset.setting ?? ""] });
  }
}

form.addEventListener("input", (event) => {
  if (event.target === named("scenario")) location.search = `scenario=${encodeURIComponent(named("scenario").value)}`;
  const field = closest(event, "[data-setting]");
  if (field && closest(event, ".fixed")) {
    touched.add(field);
    showDefaults();
  }
  form.dataset.do = findAll("[name=do]:checked")[0].value;
  for (const one of findAll("[data-setting]")) {
    find(".fixed", one).hidden = isVaried(one);
    find(".varied", one).hidden = !isVaried(one);
  }
  showFault(null);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const run = await request("/api/lab", order());
    showFault(null);
    await poll();
    cardFor(run).scrollIntoView({ block: "nearest" });
  } catch (error) {
    showFault(error);
  }
});

poll();
