// The Tracker. The server draws it all, and the page only sends taps.

import { Refusal, closest, find, findAll, hideTip, preference, request, toast } from "./common.js";
import { accompany, refresh } from "./companion.js";
import { listen } from "./news.js";

/** @typedef {import("./companion.js").Tap} Tap */
/** @typedef {{answers?: string[], hurt?: string | null, ticks?: Record<string, string>}} Pending What has been picked, and commits to nothing yet. */
/** @typedef {{revision: number, clock: string, camps: string, dock: string, pending: Pending, rolls: string, refusal: string}} View */

const RETRY_AFTER = 1500;
const tracker = find("#tracker");
const dock = find("#dock");
const address = `/api/games/${tracker.dataset.game}`;
/** @type {View | null} */
let view = null;
let latest = Promise.resolve("");
let waiting = 0;
let isTapping = false;
let retry = 0;

/** The roster stays where the player has left it, unless nobody there can be picked. */
function revealChoices() {
  const { top, bottom } = find("#camps").getBoundingClientRect();
  const tiles = findAll(".pickable");
  const boxes = tiles.map((tile) => tile.getBoundingClientRect());
  if (!boxes.some((box) => box.top > top && box.bottom < bottom)) tiles[0]?.scrollIntoView({ block: "center" });
}

/** @param {View} next */
function show(next) {
  const focused = document.activeElement;
  const tick = findAll("[data-tick]").findIndex((one) => one === focused);
  const hadFocus = Boolean(focused?.closest("#dock, #camps"));
  for (const part of /** @type {const} */ (["clock", "camps", "dock"])) {
    if (next[part] !== view?.[part] || (part === "dock" && next.revision !== view.revision)) find(`#${part}`).innerHTML = next[part];
  }
  view = next;
  sessionStorage.setItem(address, JSON.stringify({ revision: view.revision, pending: view.pending }));
  if (hadFocus && !focused?.isConnected) {
    (findAll("[data-tick]")[tick] ?? dock).focus({ preventScroll: true });
  }
  revealChoices();
  hideTip();
  toast(view.refusal);
  refresh(view);
}

/** The present view, with what was pending if the game has not moved on since that. @returns {Promise<View>} */
async function fetchView() {
  const kept = JSON.parse(sessionStorage.getItem(address) ?? "{}");
  /** @type {View} */
  const present = await request(address);
  const isPending = present.revision === kept.revision && (kept.pending.hurt || kept.pending.answers.length || Object.keys(kept.pending.ticks).length);
  return isPending ? post({ do: "look", pending: kept.pending }, present) : present;
}

/** @param {Tap} tap @param {View} shown @returns {Promise<View>} */
async function post(tap, { revision, pending }) {
  try {
    return await request(`${address}/tap`, { revision, pending, asks_routine: preference("routine") === "ask", ...tap });
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 409)) throw error;
    return { ...(await request(address)), refusal: error.message };
  }
}

/** Requests go one after another, so that no view overtakes a later one.
 * @param {() => Promise<View> | null} ask @returns {Promise<string>} Any refusal. */
function exchange(ask) {
  waiting += 1;
  tracker.ariaBusy = "true";
  return (latest = latest.then(async () => {
    try {
      const next = await ask();
      if (next) show(next);
      return next?.refusal ?? "";
    } catch (error) {
      clearTimeout(retry);
      if (error instanceof Refusal && error.isPassing) retry = setTimeout(catchUp, RETRY_AFTER, Infinity);
      toast(error);
      return error instanceof Error ? error.message : String(error);
    } finally {
      tracker.ariaBusy = `${--waiting > 0}`;
    }
  }));
}

/** A tap during another is dropped: it was meant for a step that is gone. @param {Tap} tap */
async function send(tap) {
  const shown = view;
  if (isTapping || !shown) return "";
  isTapping = true;
  const refusal = await exchange(() => post(tap, shown));
  isTapping = false;
  return refusal;
}

/** @param {number} revision */
function catchUp(revision) {
  exchange(() => (revision > (view?.revision ?? -1) ? fetchView() : null));
}

document.addEventListener("click", (event) => {
  const button = closest(event, "button");
  const { answers, back, hurt, fact, tick, concede, tip } = button?.dataset ?? {};
  const pending = view?.pending;
  if (button?.ariaDisabled) toast(tip);
  else if (answers) send({ do: "say", pending: { answers: JSON.parse(answers), ticks: pending?.ticks } });
  else if (back) send({ do: "look", pending: { answers: JSON.parse(back) } });
  else if (hurt) send({ do: "look", pending: { answers: pending?.answers, hurt } });
  else if (fact) send({ do: "look", pending: { ticks: { ...pending?.ticks, [fact]: tick } } });
  else if (concede && confirm("End this game?")) send({ do: "concede", of: concede });
});

accompany({ address, send });
catchUp(Infinity);
listen(address, catchUp);
