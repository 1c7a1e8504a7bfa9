// What every page uses: requests, messages, tips and the player's preferences.

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement} */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLInputElement[]} */
export function findAll(selector, within = document) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (within.querySelectorAll(selector))];
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 if the server gave no answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** No answer, too many requests, or a proxy with nothing behind it. */
  get isPassing() {
    return [0, 429, 502, 504].includes(this.status);
  }
}

/** A GET, or with a body a POST. @param {string} url @param {object} [body] @returns {Promise<any>} */
export async function request(url, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(url, options).catch(() => {
    throw new Refusal("Fracas is not answering. Start it again, and the game will go on.", 0);
  });
  const reply = await response.json().catch(() => ({ error: "Something went wrong in Fracas." }));
  if (!response.ok) throw new Refusal(reply.error, response.status);
  return reply;
}

/**
 * For requests that overtake one another: the answer to any but the latest is null.
 * @returns {typeof request}
 */
export function newest() {
  let latest = 0;
  return async (url, body) => {
    const mine = ++latest;
    const answer = request(url, body);
    await answer.catch(() => {});
    return mine === latest ? answer : null;
  };
}

let toastTimer = 0;

/** An empty message clears the last one. @param {unknown} message */
export function toast(message) {
  const element = find("#toast");
  element.textContent = message instanceof Error ? message.message : String(message);
  element.hidden = !message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), 5000);
}

const ANNOUNCEMENTS_KEPT = 40;

/** For a screen reader alone. @param {string[]} lines */
export function announce(...lines) {
  const announcer = find("#announcer");
  announcer.append(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  while (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

const DEFAULTS = { pace: "normal", theme: "light dark", unit: "BDD", bdd: "2", rolls: "typed", routine: "take", owned: "{}" };

/** @param {keyof typeof DEFAULTS} name */
export function preference(name) {
  return localStorage.getItem(`fracas.${name}`) ?? DEFAULTS[name];
}

function applyTheme() {
  document.documentElement.style.colorScheme = preference("theme");
}

for (const select of findAll("[data-preference]")) {
  const name = /** @type {keyof typeof DEFAULTS} */ (select.dataset.preference);
  select.value = preference(name);
  select.addEventListener("change", () => {
    if (select.checkValidity()) localStorage.setItem(`fracas.${name}`, select.value);
    select.value = preference(name);
    applyTheme();
    document.dispatchEvent(new Event("preference"));
  });
}
applyTheme();

const tip = Object.assign(document.createElement("div"), { id: "tip", role: "tooltip", hidden: true });
document.body.append(tip);

export function hideTip() {
  tip.hidden = true;
}

/** @param {Event} event */
function showTip(event) {
  const owner = closest(event, "[data-tip]");
  // A finger on a button means to press it, and the tip would only cover what follows.
  const isPressed = owner?.matches("button") && matchMedia("(hover: none)").matches && !owner.matches(":focus-visible");
  tip.hidden = !owner || Boolean(isPressed);
  if (!owner || tip.hidden) return;
  // An open dialog covers all that is outside it.
  (owner.closest("dialog") ?? document.body).append(tip);
  tip.textContent = owner.dataset.tip ?? "";
  const box = owner.getBoundingClientRect();
  const left = box.left + (box.width - tip.offsetWidth) / 2;
  const above = box.top - tip.offsetHeight - 16;
  tip.style.left = `${Math.max(6, Math.min(left, innerWidth - tip.offsetWidth - 6))}px`;
  tip.style.top = `${above > 0 ? above : box.bottom + 8}px`;
}

document.addEventListener("pointerover", showTip);
document.addEventListener("focusin", showTip);
document.addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
