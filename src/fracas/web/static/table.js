// The table: clicks become words for the server, which knows what they mean.

import { pieceIn } from "./board.js";
import { UNIT } from "./camera.js";
import { closest, find, toast } from "./common.js";
import { noteReadyPieces } from "./keyboard.js";
import { onBoard, pointAt } from "./pointing.js";
import { animator, board, glanceAt } from "./screen.js";
import { session } from "./session.js";

/** @typedef {import("./camera.js").Point} Point */

/** Where a finger last asked for a preview. @type {Point | null} */
let touchedAt = null;

session.onView = () => {
  touchedAt = null;
  pointAt(null);
  noteReadyPieces();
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
  if (how === "touch" && view.previews && !piece) {
    const confirmed = confirmTouch(point);
    if (!confirmed) return;
    point = confirmed;
  }
  const justLooking = piece && !view.focus && !pieceIn(board.frame, piece)?.matches(".ready, .target, .spent");
  if (!justLooking) session.say(piece ?? onBoard(point));
};

/** A finger cannot hover, so its first tap previews and its second one picks. @param {Point} point */
function confirmTouch(point) {
  if (touchedAt && Math.hypot(point[0] - touchedAt[0], point[1] - touchedAt[1]) < UNIT / 2) return touchedAt;
  touchedAt = point;
  toast("Tap again to confirm.");
  pointAt(point);
  return null;
}

find("#controls").addEventListener("click", (event) => {
  const button = closest(event, "button");
  // The second click of a double would land on whatever button has taken the first one's place.
  if (!button || (event.detail > 1 && button.matches(".closer"))) return;
  const { say, do: command, tip } = button.dataset;
  if (button.ariaDisabled) toast(tip);
  else if (say) session.say(say);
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
