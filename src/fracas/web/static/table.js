// The table: clicks become words for the server, which knows what they mean.

import { pieceIn } from "./board.js";
import { UNIT } from "./camera.js";
import { closest, find, toast } from "./common.js";
import { noteReadyPieces } from "./keyboard.js";
import { onBoard, pointAt } from "./pointing.js";
import { board, glanceAt } from "./screen.js";
import { session } from "./session.js";

/** Where a finger last asked for a preview. @type {import("./camera.js").Point | null} */
let touchedAt = null;

session.onView = () => {
  touchedAt = null;
  pointAt(null);
  noteReadyPieces();
};

board.onPoint = (point, piece) => {
  glanceAt(piece ?? (point ? (session.view?.focus ?? undefined) : undefined));
  pointAt(point);
};

board.onGrab = (id) => {
  const piece = pieceIn(board.frame, id);
  if (session.busy || !piece) return false;
  if (piece.matches(".ready") && !session.view?.focus) session.say(id);
  else if (!piece.matches(".selected")) return false;
  return true;
};

board.onPick = async (point, piece, touched) => {
  glanceAt(piece);
  if (session.busy || session.view?.awaits !== "person") {
    session.holding = false;
    if (session.busy) session.send();
    return;
  }
  // A finger cannot hover, so its first tap on the ground previews and its second one picks.
  if (touched && !piece && session.view.previews) {
    const again = touchedAt && Math.hypot(point[0] - touchedAt[0], point[1] - touchedAt[1]) < UNIT / 2;
    if (!touchedAt || !again) {
      touchedAt = point;
      toast("Tap again to confirm.");
      return pointAt(point);
    }
    point = touchedAt;
  }
  const justLooking = piece && !session.view.focus && !pieceIn(board.frame, piece)?.matches(".ready, .target, .spent");
  if (!justLooking) session.say(piece ?? onBoard(point));
};

find("#controls").addEventListener("click", (event) => {
  const button = closest(event, "button");
  if (!button) return;
  const { say, do: command, tip } = button.dataset;
  if (button.ariaDisabled) toast(tip);
  else if (say) session.say(say);
  else if (command === "back") session.back();
  else if (command === "hold") session.hold();
  else if (command === "pause") session.togglePause();
  else if (command) session.send({ do: command });
});

document.querySelector("#concede")?.addEventListener("click", () => {
  find("#menu").hidePopover();
  if (confirm("Concede this game?")) session.concede();
});

session.send();
