// The table as the Referee: the same screen, with the companion's taps.

import { toast } from "./common.js";
import { accompany, refresh } from "./companion.js";
import { onBoard } from "./pointing.js";
import { address, animator, board } from "./screen.js";
import { session } from "./session.js";
import "./table.js";

const { onPick, onGrab } = board;
const { onView } = session;

/** @param {import("./companion.js").Tap} tap */
async function send(tap) {
  // A tap during an animation is for the step on show, which has been played already.
  if (session.busy) animator.skip();
  else await session.send({ ...tap, path: "/tap" });
  return session.view?.refusal ?? "";
}

/** The next pick on the board says where the piece really is. @param {string} piece */
function relocate(piece) {
  toast("Tap where it stands on your table.");
  board.onGrab = () => false;
  board.onPick = (point) => send({ do: "correct", what: "at", of: piece, value: onBoard(point) });
}

session.onView = () => {
  Object.assign(board, { onPick, onGrab });
  onView();
  if (session.view) refresh(session.view);
};
accompany({ address, send, relocate });
