// Stepping through the stored positions of a game.

import { find, findAll, request, toast } from "./common.js";
import { address, animator, board, glanceAt, showFrame, table } from "./screen.js";

const [scrubber] = findAll("#scrubber");
const last = Number(scrubber.max);
let shown = -1;
let playing = false;
let busy = false;

/** Catches up with the scrubber, which may move on meanwhile. */
async function follow() {
  if (busy) return animator.skip();
  busy = true;
  table.ariaBusy = "true";
  try {
    while (shown !== scrubber.valueAsNumber || (playing && shown < last)) {
      if (shown === scrubber.valueAsNumber) scrubber.stepUp();
      const step = scrubber.valueAsNumber;
      animator.skipping = step !== shown + 1;
      await showFrame(await request(`${address}?step=${step}`), step);
      shown = step;
    }
  } catch (error) {
    toast(error);
  }
  busy = false;
  table.ariaBusy = "false";
  setPlaying(false);
}

/** @param {boolean} value */
function setPlaying(value) {
  playing = value;
  find("#run").textContent = playing ? "Pause" : "Play";
}

/** @param {number} steps */
function nudge(steps) {
  setPlaying(false);
  scrubber.valueAsNumber += steps;
  follow();
}

find("#earlier").addEventListener("click", () => nudge(-1));
find("#later").addEventListener("click", () => nudge(1));
scrubber.addEventListener("input", () => nudge(0));
find("#run").addEventListener("click", () => {
  setPlaying(!playing);
  if (playing && shown === last) scrubber.valueAsNumber = 0;
  follow();
});
document.querySelector("#play-on")?.addEventListener("click", async () => {
  const game = await request(`${address}/play_on`, { step: scrubber.valueAsNumber }).catch(toast);
  if (game) location.href = `/games/${game.id}`;
});
board.onPoint = (_, piece) => glanceAt(piece);
board.onPick = (_, piece) => (piece ? glanceAt(piece) : animator.skip());
follow();
