// The whole game by keys, and by typed moves.

import { hint, toggleThreats } from "./aids.js";
import { positionOf, shape } from "./board.js";
import { UNIT, within } from "./camera.js";
import { announce, closest, find, findAll, request } from "./common.js";
import { onBoard, pointAt, read } from "./pointing.js";
import { address, animator, board, glanceAt, table } from "./screen.js";
import { session } from "./session.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const stride = Number(table.dataset.stride) * UNIT;
const [typed] = findAll("#typed input");
const ring = shape("circle", { class: "cursor", r: stride / 2 + 2 });
/** @type {import("./camera.js").Point} */
let cursor = [UNIT / 2, UNIT / 2];
let lastReady = -1;

function pieces() {
  return [.../** @type {NodeListOf<SVGGElement>} */ (board.frame.querySelectorAll(".piece"))];
}

function pieceAtCursor() {
  return pieces().find((piece) => {
    const [x, y] = positionOf(piece);
    return Math.hypot(x - cursor[0], y - cursor[1]) < stride * 0.9;
  });
}

/** @param {[number, number]} direction @param {number} strides */
function moveCursor([across, down], strides) {
  const selected = pieces().find((piece) => piece.matches(".selected"));
  if (!ring.isConnected && selected) cursor = positionOf(selected);
  const { left, right, top, bottom } = board.camera.whole;
  const edge = UNIT / 2 - left;
  cursor = [
    within(cursor[0] + across * strides * stride, left + edge, right - edge),
    within(cursor[1] + down * strides * stride, top + edge, bottom - edge),
  ];
  ring.setAttribute("transform", `translate(${cursor})`);
  board.overlay.append(ring);
  board.frame.focus({ preventScroll: true });
  board.camera.reveal(cursor);
  glanceAt(pieceAtCursor()?.dataset.piece);
  describe(cursor);
}

/** Says what is under the cursor, unless it has moved on. @param {import("./camera.js").Point} point */
async function describe(point) {
  const [x, y] = onBoard(point);
  const spot = request(`${address}/spot?x=${x}&y=${y}`).catch(() => ({ text: "" }));
  const [{ text }] = await Promise.all([spot, pointAt(point)]);
  if (point !== cursor) return;
  const reading = find("#reading");
  const odds = pieceAtCursor()?.dataset.tip;
  if (odds) read(odds);
  announce([text, reading.hidden ? "" : reading.textContent].join(" ").trim());
}

/** The pieces that could act when the draft was last empty. @type {string[]} */
let ready = [];

export function noteReadyPieces() {
  if (session.view?.draft.length) return;
  ready = findAll(".ready", board.frame).map((piece) => piece.dataset.piece ?? "");
  lastReady = -1;
}

function selectNext() {
  if (!ready.length || session.busy || session.view?.focus && !session.view.draft.length) return;
  lastReady = (lastReady + 1) % ready.length;
  session.send({ do: "say", draft: [], words: [ready[lastReady]] });
}

/** @param {string} selector @param {number} [index] */
function press(selector, index = 0) {
  findAll(selector, find("#controls")).at(index)?.click();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  n: selectNext,
  e: () => press(".closer"),
  u: () => press('[data-do="undo"]'),
  h: hint,
  t: toggleThreats,
  r: () => announce(...pieces().map((piece) => piece.ariaLabel ?? "")),
  p: () => session.togglePause(),
  escape: () => (session.busy ? animator.skip() : session.back()),
  "/": () => typed.focus(),
  "+": () => board.camera.zoomBy(1.4),
  "=": () => board.camera.zoomBy(1.4),
  "-": () => board.camera.zoomBy(0.7),
  0: () => board.camera.zoomBy(0),
};

document.addEventListener("keydown", (event) => {
  if (event.target === typed && event.key === "Escape") board.frame.focus();
  const elsewhere = closest(event, "input, select, dialog") || find("#menu").matches(":popover-open");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (event.key in ARROWS && !closest(event, "#log")) moveCursor(ARROWS[event.key], event.shiftKey ? 4 : 1);
  else if (key === "enter" && event.target === board.frame && ring.isConnected) {
    const piece = session.view?.wants_place ? undefined : pieceAtCursor()?.dataset.piece;
    session.say(piece ?? onBoard(cursor));
  } else if (key in KEYS) KEYS[key]();
  else if (/^[1-9]$/.test(key)) press(".options button", Number(key) - 1);
  else return;
  event.preventDefault();
});

find("#typed").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = typed.value.trim().replace(/^end turn$/i, "end_turn").replace(/,\s+/g, ",");
  if (session.busy || !text) return animator.skip();
  typed.value = "";
  await session.say(...text.split(/\s+/));
});
