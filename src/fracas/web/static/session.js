// The conversation with the server: one command at a time, and others' moves in between.

import { pieceIn, positionOf } from "./board.js";
import { Refusal, find, preference, request, toast } from "./common.js";
import { listen } from "./news.js";
import { address, animator, board, showFrame, table } from "./screen.js";

/** @typedef {string | [number, number]} Word An option's text, or a point in squares or BDD. */
/**
 * @typedef {import("./screen.js").Frame & {
 *   controls: string, draft: string[], awaits: "person" | "bot" | "friend" | "table" | "nobody",
 *   step: number, seen: number, is_behind: boolean,
 *   previews: boolean, wants_place: boolean, refusal: string, rolls: string | null,
 * }} View
 */
/** @typedef {{do: string, words?: Word[], draft?: string[], path?: string}} Command */

const RETRY_AFTER = 1500;
/** How long to wait for a bot before asking again, in case its news was lost. */
const ASK_AFTER = 3000;
const CATCH_UP = { do: "catch_up" };
const TITLE = document.title;
const controls = find("#controls");

class Session {
  /** @type {View | null} */
  view = null;
  busy = false;
  paused = false;
  /** Whether turns are being passed until contact. */
  holding = false;
  /** The command under way, and whatever follows from it. */
  settled = Promise.resolve();
  onView = () => {};
  /** The latest revision that the server has told of since it was last asked. */
  #heard = 0;
  #stopWaiting = () => {};
  #retry = 0;

  /** @param {number} revision */
  hear(revision) {
    this.#heard = revision;
    if (!this.#hasNews()) return;
    this.#stopWaiting();
    if (!this.busy && this.view && !this.#isPaused()) this.settled = this.#run(CATCH_UP);
  }

  #hasNews() {
    return this.#heard > (this.view?.revision ?? 0);
  }

  #isPaused() {
    return this.paused && this.view?.awaits === "bot";
  }

  /** With no command, just fetches the view. While one is under way, others only skip ahead.
   * @param {Command} [command] */
  send(command) {
    if (this.busy) animator.skip();
    else this.settled = this.#run(command);
    return this.settled;
  }

  /** @param {Word[]} words */
  say(...words) {
    return this.send({ do: "say", words });
  }

  back() {
    if (this.view?.draft.length) this.send({ do: "say", draft: this.view.draft.slice(0, -1) });
  }

  hold() {
    this.holding = true;
    this.say("end_turn");
  }

  togglePause() {
    this.paused = !this.paused;
    this.holding = false;
    this.#showPause();
    this.#stopWaiting();
    if (!this.paused && !this.busy) this.send(CATCH_UP);
  }

  /** Stops following the bots first, since that keeps the line busy. */
  async concede() {
    this.paused = true;
    animator.skip();
    this.#stopWaiting();
    await this.settled;
    await this.send({ do: "concede" });
  }

  /** @param {Command} [command] */
  async #run(command) {
    this.busy = true;
    table.ariaBusy = "true";
    animator.skipping = false;
    clearTimeout(this.#retry);
    toast("");
    try {
      do await this.#show(await this.#fetch(command));
      while ((command = await this.#next()));
    } catch (error) {
      toast(error);
      this.holding = false;
      if (error instanceof Refusal && error.isPassing) {
        this.#retry = setTimeout(() => this.send(), RETRY_AFTER);
      }
    }
    this.busy = false;
    table.ariaBusy = "false";
  }

  /** @param {Command} [command] @returns {Promise<View>} */
  async #fetch(command) {
    if (!command || command === CATCH_UP) this.#heard = 0;
    if (!command || !this.view) return request(address);
    if (command === CATCH_UP) return this.#catchUp(this.view);
    const { revision, draft } = this.view;
    const { path = "", ...body } = command;
    try {
      return await request(address + path, { revision, draft, asks_routine: preference("routine") === "ask", ...body });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      return { ...(await request(address)), refusal: error.message };
    }
  }

  /** If nothing has happened, the move in the making is kept.
   * @param {View} shown @returns {Promise<View>} */
  async #catchUp(shown) {
    const skips = animator.hurried || document.hidden;
    const view = await request(`${address}/next?seen=${shown.seen}${skips ? "" : `&after=${shown.step}`}`);
    return view.revision === shown.revision && shown.draft.length ? { ...shown, cues: [], refusal: "" } : view;
  }

  /** @returns {Promise<Command | undefined>} */
  async #next() {
    if (this.view?.awaits === "bot" && !(this.paused || this.view.is_behind || this.#hasNews())) {
      await new Promise((resolve) => {
        this.#stopWaiting = () => resolve(null);
        setTimeout(resolve, ASK_AFTER);
      });
    }
    if (this.#isPaused()) return undefined;
    if (this.view?.awaits === "bot" || this.#hasNews()) return CATCH_UP;
    this.holding &&= Boolean(controls.querySelector('[data-do="hold"]'));
    return this.holding ? { do: "say", words: ["end_turn"] } : undefined;
  }

  /** @param {View} view */
  async #show(view) {
    const wasLive = this.view !== null && this.view.awaits !== "nobody";
    if (view.cues.some((cue) => cue.type === "shot" || cue.type === "banner")) this.holding = false;
    // With nobody to wait for, a skip would otherwise run on to the end of the game.
    if (!table.dataset.people) animator.skipping = false;
    await showFrame(view);
    if (view.controls !== this.view?.controls) this.#showControls(view.controls);
    this.view = view;
    if (view.refusal) toast(view.refusal);
    if (["person", "table"].includes(view.awaits)) this.#revealChoices(view);
    document.title = view.awaits === "person" && document.hidden ? `Your move · ${TITLE}` : TITLE;
    this.onView();
    // At a real table the last move has still to be made, and can be undone.
    if (wasLive && view.awaits === "nobody" && !view.rolls) find("#result").click();
  }

  /** @param {string} markup */
  #showControls(markup) {
    const hadFocus = controls.contains(document.activeElement);
    controls.innerHTML = markup;
    find(".panel").scrollTop = 0;
    this.#showPause();
    if (hadFocus) board.frame.focus({ preventScroll: true });
  }

  #showPause() {
    const button = controls.querySelector('[data-do="pause"]');
    if (button) button.textContent = this.paused ? "Resume" : "Pause";
  }

  /** @param {View} view */
  #revealChoices({ focus, draft }) {
    const piece = pieceIn(board.frame, focus ?? "") ?? board.frame.querySelector(".ready");
    const area = board.frame.querySelector(".reach");
    if (piece instanceof SVGGElement) {
      if (draft.length && piece.querySelector(".small")) board.camera.closeIn(positionOf(piece));
      board.camera.reveal(positionOf(piece));
    } else if (area instanceof SVGGElement) {
      const { x, y, width, height } = area.getBBox();
      board.camera.reveal([x + width / 2, y + height / 2]);
    }
  }
}

export const session = new Session();
listen(address, (revision) => session.hear(revision));
document.addEventListener("visibilitychange", () => (document.title = TITLE));
