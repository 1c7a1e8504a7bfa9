// What helps a player to decide: the odds on each target, the threat overlay and the hint.

import { pieceIn, shape } from "./board.js";
import { announce, find, request, toast } from "./common.js";
import { address, board } from "./screen.js";
import { session } from "./session.js";

const toggle = find("#threats");
const threats = shape("g", { class: "threats", "aria-hidden": "true" });
const hintMarks = shape("g", { class: "hinted" });
const hintBox = find("#hint");
/** The revision that `threats` shows. */
let surveyed = -1;
/** @type {string[]} */
let hinted = [];

/** About the view on show. Gives null if that has changed by the time of the reply.
 * @param {"odds" | "hint"} what */
async function ask(what) {
  const view = session.view;
  const reply = await request(`${address}/${what}`, { revision: view?.revision, draft: view?.draft });
  return view === session.view ? reply : null;
}

async function showOdds() {
  if (!board.frame.querySelector(".target")) return;
  const odds = await ask("odds").catch(() => null);
  if (!odds) return;
  find(".badges", board.frame).innerHTML = odds.drawing;
  for (const [id, { note, tip }] of Object.entries(odds.targets)) {
    const button = document.querySelector(`.pieces [data-say="${CSS.escape(id)}"]`);
    button?.querySelector("small")?.replaceChildren(note);
    for (const element of [button, pieceIn(board.frame, id)]) {
      element?.setAttribute("data-tip", tip);
      element?.setAttribute("aria-description", tip);
    }
  }
}

async function showThreats() {
  const view = session.view;
  if (toggle.ariaPressed !== "true" || !view || view.awaits === "bot") return threats.remove();
  if (surveyed !== view.revision) {
    const reply = await request(`${address}/threats`).catch(toast);
    if (!reply || view !== session.view) return;
    threats.innerHTML = reply.drawing;
    surveyed = view.revision;
  }
  if (toggle.ariaPressed === "true") find(".marks", board.frame).before(threats);
}

export function toggleThreats() {
  toggle.ariaPressed = String(toggle.ariaPressed !== "true");
  showThreats();
}

/** Shows the hint or, if it is on show, plays it. */
export async function hint() {
  if (session.busy || session.view?.awaits !== "person") return;
  if (hintBox.isConnected) return session.send({ do: "say", draft: [], words: hinted });
  const reply = await ask("hint").catch(toast);
  if (!reply || session.busy) return;
  hinted = reply.words;
  find("b", hintBox).textContent = reply.text;
  hintBox.hidden = false;
  find("#controls h1").after(hintBox);
  hintMarks.innerHTML = reply.drawing;
  board.overlay.append(hintMarks);
  const end = hintMarks.lastElementChild;
  if (end instanceof SVGCircleElement) board.camera.reveal([end.cx.baseVal.value, end.cy.baseVal.value]);
  announce("Press H again to play it.");
}

export function refreshAids() {
  if (hintBox.contains(document.activeElement)) board.frame.focus({ preventScroll: true });
  hintBox.remove();
  showOdds();
  showThreats();
}

toggle.addEventListener("click", toggleThreats);
