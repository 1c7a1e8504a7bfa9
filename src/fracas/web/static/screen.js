// What play and replay share: showing a frame from the server, and the pieces' cards.

import { Animator } from "./animation.js";
import { Board } from "./board.js";
import { announce, find, findAll, hideTip, request } from "./common.js";

/**
 * @typedef {object} Frame The markup comes from the server's templates, which escape all text.
 * @property {number} revision
 * @property {string} board
 * @property {string} status
 * @property {string} notices
 * @property {string} log
 * @property {string} told The lines of the log that are new.
 * @property {string | null} focus The piece that the question is about.
 * @property {string} card
 * @property {import("./animation.js").Cue[]} cues
 */

export const table = find("#table");
export const address = `/api/games/${table.dataset.game}`;
export const board = new Board();
export const animator = new Animator(board);

/** @type {Map<string, Promise<string>>} */
const cards = new Map();
/** @type {string | undefined} */
let cardShown;
let cardQuery = "";

/** @param {Frame} frame @param {number} [step] In a replay, which step it is. */
export async function showFrame(frame, step) {
  const holder = document.createElement("div");
  holder.innerHTML = frame.board;
  const drawing = /** @type {SVGSVGElement} */ (holder.firstElementChild);
  hideTip();
  if (board.frame.firstElementChild) await animator.play(frame.cues, drawing);
  board.show(drawing);
  find("#status").innerHTML = frame.status;
  find("#notices").innerHTML = frame.notices;
  find("#log").innerHTML = frame.log;
  holder.innerHTML = frame.told;
  announce(...findAll("p", holder).map((line) => line.textContent));
  const labels = findAll(".piece", drawing).map((piece) => piece.ariaLabel);
  find("#roster").replaceChildren(...labels.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  cards.clear();
  cardQuery = step === undefined ? "" : `&step=${step}`;
  if (frame.focus) cards.set(frame.focus, Promise.resolve(frame.card));
  const actor = frame.cues.find((cue) => cue.type === "shot" || cue.type === "move")?.piece;
  const ready = board.frame.querySelector(".ready")?.getAttribute("data-piece") ?? undefined;
  showCard(frame.focus ?? actor ?? cardShown ?? ready);
}

/** @param {string | undefined} piece */
async function showCard(piece) {
  if (!piece) return;
  cardShown = piece;
  if (!cards.has(piece)) {
    const reply = request(`${address}/card?piece=${encodeURIComponent(piece)}${cardQuery}`);
    // After an undo or in a replay, the piece may not have come yet.
    cards.set(piece, reply.then(({ card }) => card, () => ""));
  }
  const card = await cards.get(piece);
  if (cardShown === piece) find("#card").innerHTML = card ?? "";
}

/** @param {string | undefined} piece */
export function glanceAt(piece) {
  if (piece !== cardShown) showCard(piece);
}
