// The table: clicks become words for the server, which knows what they mean.

import { hint, refreshAids } from "./aids.js";
import { pieceIn, positionOf } from "./board.js";
import { UNIT } from "./camera.js";
import { closest, find, toast } from "./common.js";
import { noteReadyPieces } from "./keyboard.js";
import { onBoard, pointAt, read } from "./pointing.js";
import { animator, board, glanceAt } from "./screen.js";
import { session } from "./session.js";

/** @typedef {import("./camera.js").Point} Point */

/** Where a finger last asked for a preview. @type {Point | null} */
let touchedAt = null;
/** The zoom to go back to, after closing in for a finger. @type {number | null} */
let zoomBefore = null;
/** @type {SVGGElement | undefined} */
let touched;

session.onView = () => {
  if (zoomBefore) board.camera.zoomBy(zoomBefore / board.camera.zoom, touchedAt ?? undefined);
  touchedAt = zoomBefore = null;
  pointAt(null);
  noteReadyPieces();
  refreshAids();
};

board.onPoint = (point, piece) => {
  glanceAt(piece ?? (point ? (session.view?.focus ?? undefined) : undefined));
  const picksPiece = pieceIn(board.frame, piece)?.matches(".target, .selected, .standby") && !session.view?.wants_place;
  pointAt(picksPiece ? null : point);
};

board.onGrab = (id) => {
  const piece = pieceIn(board.frame, id);
  if (session.busy || !piece) return false;
  if (piece.matches(".ready") && !session.view?.focus) session.say(id);
  else if (!piece.matches(".selected")) return false;
  return true;
};

board.onPick = async (point, piece, how) => {
  glanceAt(piece);
  if (session.busy) {
    session.holding = false;
    animator.skip();
    await session.settled;
    // The board may have changed meanwhile, so a click goes on only if it merely selects.
    const selects = !session.view?.focus && pieceIn(board.frame, piece)?.matches(".ready");
    if (how !== "drop" && !selects) return;
  }
  const view = session.view;
  if (view?.awaits !== "person") return;
  if (view.wants_place) piece = undefined;
  const target = pieceIn(board.frame, piece)?.closest(".target");
  if (how === "touch" && (target || (view.previews && !piece))) {
    const confirmed = target instanceof SVGGElement ? confirmTouch(positionOf(target), target) : confirmTouch(point);
    if (!confirmed) return;
    point = confirmed;
  }
  const justLooking = piece && !view.focus && !pieceIn(board.frame, piece)?.matches(".ready, .target, .spent");
  if (!justLooking) session.say(piece ?? onBoard(point));
};

/** A finger cannot hover, so its first tap previews and its second one picks.
 * @param {Point} point @param {SVGGElement} [target] */
function confirmTouch(point, target) {
  const isNear = touchedAt && Math.hypot(point[0] - touchedAt[0], point[1] - touchedAt[1]) < UNIT / 2;
  if (isNear && target === touched) return touchedAt;
  [touchedAt, touched] = [point, target];
  zoomBefore ??= board.camera.zoom;
  board.camera.fitFinger(point);
  toast("Tap again to confirm.");
  pointAt(target ? null : point);
  if (target) read(target.dataset.tip ?? "");
  return null;
}

find("#controls").addEventListener("click", (event) => {
  const button = closest(event, "button");
  // The second click of a double would land on whatever button has taken the first one's place.
  if (!button || (event.detail > 1 && button.matches(".closer"))) return;
  const { say, do: command, tip } = button.dataset;
  if (button.ariaDisabled) toast(tip);
  else if (say) session.say(say);
  else if (command === "hint") hint();
  else if (command === "back") session.back();
  else if (command === "hold") session.hold();
  else if (command === "pause") session.togglePause();
  else if (command) session.send({ do: command });
});

// Pointing at a piece's button finds it on the board.
find("#controls").addEventListener("pointerover", (event) => {
  const id = closest(event, ".pieces button")?.dataset.say;
  board.frame.querySelector(".pointed")?.classList.remove("pointed");
  pieceIn(board.frame, id)?.classList.add("pointed");
  glanceAt(id);
});

document.querySelector("#concede")?.addEventListener("click", () => {
  find("#menu").hidePopover();
  if (confirm("Concede this game?")) session.concede();
});

session.send();
