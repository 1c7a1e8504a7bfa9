// The set-up screen's force builders and substitute pickers. Each leaves its setting in `data-value`.

import { closest, find, findAll, newest, toast } from "./common.js";

/** @typedef {{id: string, feats: string[]}} Member */

const API = `/api/pick/${find("#setup").dataset.scenario}`;

/** @param {HTMLElement} field @param {unknown} value */
function set(field, value) {
  field.dataset.value = JSON.stringify(value);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A search box over a list. @param {HTMLElement} details @param {string} url @param {(id: string, name: string) => void} pick */
function finder(details, url, pick) {
  const [box] = findAll(".finder input", details);
  const list = find(".listings", details);
  const ask = newest();
  async function search() {
    const reply = await ask(`${url}?${new URLSearchParams({ text: box.value })}`).catch(toast);
    if (reply) list.innerHTML = reply.rows;
  }
  details.addEventListener("toggle", search);
  box.addEventListener("input", (event) => {
    event.stopPropagation();
    search();
  });
  box.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    await search();
    find("[data-pick]", list)?.click();
  });
  details.addEventListener("click", (event) => {
    const { pick: id, name } = closest(event, "[data-pick]")?.dataset ?? {};
    if (id) pick(id, name ?? id);
  });
}

/** @param {string} original @param {string} id @param {string} name */
export function substitute(original, id, name) {
  const field = find(`[data-substitute="${original}"]`);
  const label = find("summary .button", field);
  label.textContent = id === original ? "No substitute" : name;
  label.classList.toggle("primary", id !== original);
  set(field, id);
}

/** @param {HTMLElement} field */
function substitutePicker(field) {
  const original = field.dataset.substitute ?? "";
  finder(field, `${API}/substitutes/${original}`, (id, name) => {
    field.removeAttribute("open");
    find("summary", field).focus();
    substitute(original, id, name);
  });
}

/** As the feats setting has them. @param {Member[]} members */
function featEntries(members) {
  return members.flatMap(({ id, feats }, index) => {
    const copy = members.slice(0, index + 1).filter((other) => other.id === id).length;
    return feats.map((feat) => `${id}#${copy}:${feat}`);
  });
}

/** @param {HTMLElement} box @param {() => number | null} limit */
function forceBuilder(box, limit) {
  const field = /** @type {HTMLElement} */ (box.closest("[data-setting]"));
  const featsField = find('[data-control="feats"]', box);
  const roster = find(".roster", box);
  /** @type {Member[]} */
  const members = JSON.parse(box.dataset.force ?? "[]").map((/** @type {string} */ id) => ({ id, feats: [] }));
  const ask = newest();

  async function show() {
    roster.inert = true;
    const body = { members, limit: limit(), takes_feats: Boolean(featsField) };
    const reply = await ask(`${API}/force`, body).catch(toast);
    if (reply === null) return;
    if (reply) roster.innerHTML = reply.roster;
    roster.inert = false;
  }
  /** @param {Event} [event] Keeps the keyboard's place, if the change was to a row. */
  async function changed(event) {
    const row = event && closest(event, "[data-member]")?.dataset.member;
    if (featsField) set(featsField, featEntries(members));
    set(field, members.map(({ id }) => id));
    await show();
    if (row) (find(`[data-member="${row}"] :is(select, button)`, roster) ?? find("summary", box)).focus();
  }
  /** @param {Event} event */
  const indexAt = (event) => Number(closest(event, "[data-member]")?.dataset.member);

  finder(find("details", box), `${API}/figures`, (id) => {
    members.push({ id, feats: [] });
    changed();
  });
  roster.addEventListener("input", (event) => {
    event.stopPropagation();
    members[indexAt(event)].feats.push(/** @type {HTMLSelectElement} */ (event.target).value);
    changed(event);
  });
  roster.addEventListener("click", (event) => {
    const feat = closest(event, "[data-drop]")?.dataset.drop;
    if (feat === undefined) return;
    const member = members[indexAt(event)];
    if (feat) member.feats = member.feats.filter((other) => other !== feat);
    else members.splice(indexAt(event), 1);
    changed(event);
  });
  find("[data-limit]")?.addEventListener("input", show);
  show();
}

/** @param {() => number | null} limit */
export function startPickers(limit) {
  for (const field of findAll("[data-substitute]")) substitutePicker(field);
  for (const box of findAll("[data-force]")) forceBuilder(box, limit);
}
