// The army builder. The server prices everything.

import { closest, find, findAll, newest, request } from "./common.js";

/** @typedef {{traits?: string[], weapons?: Profile[], [key: string]: any}} Profile A piece or a weapon. */
/** @typedef {{pieces: Profile[]}} Army */

/** The value of the option that opens the builder. */
const OWN = "";
const RECRUIT = { name: "Recruit", count: 1, size: 1, move: 3, skill: 4, armour: 4, wounds: 2 };
const SIDEARM = { range: 4, dice: 1, pierce: 0 };

/** @param {string} id */
function fromTemplate(id) {
  const template = /** @type {HTMLTemplateElement} */ (find(id));
  return /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
}

/** @param {HTMLElement} box @param {Profile} profile */
function fill(box, profile) {
  for (const input of findAll("[data-key]", box)) input.value = profile[input.dataset.key ?? ""] ?? "";
  for (const trait of profile.traits ?? []) {
    const [name, rating] = trait.split(/[()]/);
    for (const input of findAll(`[data-trait="${name}"]`, box)) {
      if (rating) input.value = rating;
      else input.checked = true;
    }
  }
  return box;
}

/** @param {HTMLElement} box @returns {Profile} */
function read(box) {
  const values = findAll("[data-key]", box).map((input) => [input.dataset.key, input.value]);
  const traits = findAll("[data-trait]", box)
    .filter((input) => input.checked || input.valueAsNumber > 0)
    .map((input) => (input.checked ? input.dataset.trait : `${input.dataset.trait}(${input.value})`));
  return { ...Object.fromEntries(values), traits };
}

/** @param {Profile} weapon */
function weaponRow(weapon) {
  return fill(fromTemplate("#weapon"), weapon);
}

/** @param {Profile} piece */
function troopRow(piece) {
  const troop = fill(fromTemplate("#troop"), piece);
  find(".arms", troop).append(...(piece.weapons ?? []).map(weaponRow));
  return troop;
}

export class Builder {
  element = fromTemplate("#army");
  #price = newest();

  /** @param {HTMLElement} field @param {() => number | null} limit */
  constructor(field, limit) {
    this.field = field;
    this.limit = limit;
    this.select = findAll("select", field)[0];
    this.shipped = this.select.value;
    this.memory = `fracas.army.${field.dataset.setting}`;
    this.element.addEventListener("click", (event) => this.#edit(event));
  }

  /** The setting's value: a shipped army's id, or the army being built. @returns {Promise<string | Army>} */
  async value() {
    if (this.select.value !== OWN) {
      this.element.remove();
      this.shipped = this.select.value;
      this.wantsCopy = true;
      return this.shipped;
    }
    if (!this.element.isConnected) await this.#open();
    const pieces = findAll(".troop", this.element).map((troop) => ({
      ...read(find(".profile", troop)),
      weapons: findAll(".weapon", troop).map(read),
    }));
    return { pieces };
  }

  /** On the army built last time, unless the player has just picked one to copy. */
  async #open() {
    const remembered = !this.wantsCopy && localStorage.getItem(this.memory);
    /** @type {Army} */
    const army = remembered
      ? JSON.parse(remembered)
      : (await request("/api/army", { army: this.shipped, limit: this.limit() })).army;
    find(".troops", this.element).replaceChildren(...army.pieces.map(troopRow));
    this.field.append(this.element);
  }

  /** @param {Army} army */
  async showPrices(army) {
    const priced = await this.#price("/api/army", { army });
    if (!priced) return;
    localStorage.setItem(this.memory, JSON.stringify(army));
    findAll(".troop", this.element).forEach((troop, index) => {
      const { count, name, points } = priced.army.pieces[index];
      find("strong", troop).textContent = `${count} × ${name}`;
      find("small", troop).textContent = `${points} each, ${count * points} in all`;
    });
    const limit = this.limit() ?? priced.cost;
    const spare = limit - priced.cost;
    Object.assign(find("progress", this.element), { max: limit, value: priced.cost });
    this.element.classList.toggle("over", spare < 0);
    find("output", this.element).textContent =
      `${priced.cost} of ${limit} points: ${spare < 0 ? `${-spare} over` : `${spare} to spare`}`;
  }

  /** @param {Event} event */
  #edit(event) {
    const edit = closest(event, "[data-edit]")?.dataset.edit;
    const troop = closest(event, ".troop");
    if (!edit) return;
    if (edit === "add-troop") {
      const recruit = troopRow({ ...RECRUIT, weapons: [SIDEARM] });
      recruit.toggleAttribute("open");
      find(".troops", this.element).append(recruit);
    } else if (edit === "add-weapon") troop?.querySelector(".arms")?.append(weaponRow(SIDEARM));
    else if (edit === "remove-weapon") closest(event, ".weapon")?.remove();
    else troop?.remove();
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
