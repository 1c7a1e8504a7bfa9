// Plays the server's cues over the old drawing, before the new one takes its place.

import { pieceIn, positionOf, shape } from "./board.js";
import { UNIT, within } from "./camera.js";
import { find, preference } from "./common.js";

/** @typedef {import("./camera.js").Point} Point */
/**
 * @typedef {object} Cue Each type has only the fields that it needs.
 * @property {"enter" | "leave" | "move" | "shot" | "hunt" | "blast" | "number" | "dice" | "spawn" | "banner"} type
 * @property {string} piece
 * @property {string[]} targets
 * @property {Point[]} path
 * @property {number[]} dice
 * @property {string} text
 * @property {string} style
 */

/** @type {Record<string, number>} */
const STRETCH = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
/** Creatures are many, so their turn runs faster. */
const SWARM_HASTE = 1.7;
/** The cells of a 3 by 3 block that each face fills. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Animator {
  skipping = false;
  #haste = 1;
  /** @type {Set<Animation>} */
  #running = new Set();

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  get hurried() {
    return this.skipping || STRETCH[preference("pace")] === 0;
  }

  skip() {
    this.skipping = true;
    for (const animation of this.#running) animation.finish();
  }

  /** @param {Cue[]} cues @param {SVGSVGElement} next The drawing that they lead to. */
  async play(cues, next) {
    if (cues.length) {
      for (const mark of this.board.frame.querySelectorAll(".marks, .badges")) mark.replaceChildren();
      this.board.overlay.replaceChildren();
    }
    this.#haste = 1;
    for (const cue of cues) {
      if (this.hurried) break;
      if (cue.type === "hunt" || cue.type === "banner") this.#haste = cue.type === "hunt" ? SWARM_HASTE : 1;
      await this.#cue(cue, next);
    }
  }

  /** @param {Cue} cue @param {SVGSVGElement} next */
  async #cue(cue, next) {
    if (cue.type === "dice") return this.#dice(cue);
    if (cue.type === "banner") return this.#notice(find("#banner"), [cue.text], 1100);
    if (cue.type === "spawn") return this.#spawn(cue);
    if (cue.type === "blast") return this.#blast(cue.path[0]);
    if (cue.type === "enter") return this.#enter(cue, next);
    const piece = pieceIn(this.board.frame, cue.piece);
    if (!piece) return;
    this.board.camera.reveal(cue.path?.at(-1) ?? positionOf(piece));
    if (cue.type === "move") return this.#move(piece, cue);
    if (cue.type === "number") return this.#number(piece, cue);
    if (cue.type !== "leave") return this.#shoot(piece, cue);
    await this.#animate(piece, { opacity: [1, 0] }, 350);
    piece.remove();
  }

  /**
   * With reduced motion nothing moves, but each cue keeps its time, so a turn can be followed.
   * @param {Element} element @param {PropertyIndexedKeyframes} frames @param {number} duration
   */
  async #animate(element, frames, duration) {
    if (this.hurried) return;
    const timing = { duration: (duration * STRETCH[preference("pace")]) / this.#haste, easing: "ease-in-out" };
    const animation = element.animate(stillness.matches ? null : frames, timing);
    this.#running.add(animation);
    await animation.finished;
    this.#running.delete(animation);
  }

  /** @param {SVGElement} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
  async #flash(element, frames, duration) {
    this.board.overlay.append(element);
    await this.#animate(element, frames, duration);
    element.remove();
  }

  /** @param {Cue} cue @param {SVGSVGElement} next */
  async #enter({ piece: id, path: [point] }, next) {
    const piece = pieceIn(next, id)?.cloneNode(true);
    if (!(piece instanceof SVGGElement)) return;
    piece.setAttribute("transform", `translate(${point})`);
    find(".pieces", this.board.frame).append(piece);
    this.board.camera.reveal(point);
    await this.#animate(piece, { opacity: [0, 1] }, 110);
  }

  /** @param {SVGGElement} piece @param {Cue} cue */
  async #move(piece, { path, style }) {
    const points = [positionOf(piece), ...path];
    const legs = points.map(([x, y], at) => (at ? Math.hypot(x - points[at - 1][0], y - points[at - 1][1]) : 0));
    let length = 0;
    const reached = legs.map((leg) => (length += leg));
    if (length === 0) return;
    piece.setAttribute("transform", `translate(${points.at(-1)})`);
    const frames = {
      transform: points.map(([x, y]) => `translate(${x}px, ${y}px)`),
      offset: reached.map((distance) => distance / length),
    };
    await this.#animate(piece, frames, 120 + (length / UNIT) * (style === "knock_back" ? 40 : 70));
  }

  /** @param {SVGGElement} piece @param {Cue} cue */
  async #shoot(piece, { targets, type }) {
    const shots = targets.map((id) => {
      const target = pieceIn(this.board.frame, id);
      if (!target) return null;
      const d = `M${positionOf(piece)}L${positionOf(target)}`;
      const line = shape("path", { class: `shot ${type}`, d, pathLength: 1 });
      return this.#flash(line, { strokeDashoffset: [1, 0, 0] }, type === "hunt" ? 200 : 450);
    });
    await Promise.all(shots);
  }

  /** @param {Point} point */
  #blast([cx, cy]) {
    const blast = shape("circle", { class: "blast", cx, cy, r: 1.5 * UNIT, opacity: 0.5 });
    return this.#flash(blast, { r: ["4px", `${1.6 * UNIT}px`], opacity: [0.9, 0.2] }, 450);
  }

  /** @param {SVGGElement} piece @param {Cue} cue */
  #number(piece, { text, style }) {
    const [x, y] = positionOf(piece);
    const label = shape("text", { class: `floater ${style}`, x, y: y - 8 });
    label.textContent = text;
    return this.#flash(label, { translate: ["0 0", "0 -24px"] }, style === "healed" ? 350 : 600);
  }

  /** @param {Cue} cue */
  #spawn({ dice: [face], path: [[x, y]], style }) {
    const { left, right, top, bottom } = this.board.camera.whole;
    const size = 1.4 * UNIT;
    const corner = [within(x - size / 2, left, right - size), within(y - size / 2, top, bottom - size)];
    const holder = shape("svg", { x: corner[0], y: corner[1], width: size, height: size });
    holder.append(drawDie(face, style));
    this.board.camera.reveal([x, y]);
    return this.#flash(holder, { opacity: [0.3, 1, 1, 1] }, style ? 800 : 320);
  }

  /** @param {Cue} cue */
  async #dice({ piece, dice, text, style }) {
    const tray = find("#dice");
    const faces = dice.map((face) => drawDie(face));
    const roller = pieceIn(this.board.frame, piece);
    tray.className = style;
    // The tray keeps to the half of the board that the fight is not in.
    tray.classList.toggle("low", roller !== null && positionOf(roller)[1] < this.board.camera.centre[1]);
    const shown = this.#notice(tray, [...faces, text], dice.length > 1 ? 1000 : 650);
    await Promise.all([shown, ...faces.map((face) => this.#animate(face, { rotate: ["-200deg", "0deg"] }, 260))]);
  }

  /** @param {HTMLElement} element @param {(Node | string)[]} content @param {number} duration */
  async #notice(element, content, duration) {
    element.replaceChildren(...content);
    element.hidden = false;
    await this.#animate(element, { opacity: [0, 1, 1, 1, 1] }, duration);
    element.hidden = true;
  }
}

/** @param {number} face */
function drawDie(face, style = "") {
  const die = shape("svg", { class: `cube ${style}`, viewBox: "0 0 40 40" });
  die.append(shape("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 }));
  for (const cell of [...PIPS[face]].map(Number)) {
    die.append(shape("circle", { cx: 10 + 10 * (cell % 3), cy: 10 + 10 * Math.floor(cell / 3), r: 3.6 }));
  }
  return die;
}
