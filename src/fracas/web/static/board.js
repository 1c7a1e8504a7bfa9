// The drawing of the board, and the pointer on it: click, drag, pan and pinch.

import { Camera, FINGERTIP } from "./camera.js";
import { find, findAll } from "./common.js";

/** @typedef {import("./camera.js").Point} Point */

/** Pixels that a pointer may slip and still be a click. */
const SLIP = 7;

/** @param {string} name @param {Record<string, string | number>} attributes */
export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** @param {ParentNode} drawing @param {string | undefined} id @returns {SVGGElement | null} */
export function pieceIn(drawing, id) {
  return drawing.querySelector(`[data-piece="${CSS.escape(id ?? "")}"]`);
}

/** @param {SVGGElement} piece @returns {Point} */
export function positionOf(piece) {
  const { e, f } = piece.transform.baseVal[0].matrix;
  return [e, f];
}

export class Board {
  frame = find("#board");
  camera = new Camera(this.frame);
  /** For what comes and goes: previews, the cursor, shots. */
  overlay = shape("g", { class: "overlay" });

  /** @type {(point: Point, piece: string | undefined, how: "click" | "touch" | "drop") => void} */
  onPick = () => {};
  /** @type {(point: Point | null, piece: string | undefined) => void} */
  onPoint = () => {};
  /** Returns whether the piece may be dragged. @type {(piece: string) => boolean} */
  onGrab = () => false;

  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();
  /** @type {{start: PointerEvent, piece?: string, mode: "click" | "drag" | "pan"} | null} */
  #gesture = null;

  constructor() {
    const { frame, camera } = this;
    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    frame.addEventListener("pointerup", (event) => this.#release(event));
    frame.addEventListener("pointercancel", (event) => this.#release(event));
    frame.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.onPoint(null, undefined);
    });
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      camera.zoomBy(Math.exp(-event.deltaY / 400), camera.pointAt(event));
    });
    for (const button of findAll("[data-zoom]")) {
      button.addEventListener("click", () => camera.zoomBy(Number(button.dataset.zoom)));
    }
  }

  /** @param {SVGSVGElement} svg */
  show(svg) {
    this.overlay.replaceChildren();
    svg.append(this.overlay);
    this.frame.replaceChildren(svg);
    this.camera.adopt(svg);
  }

  /** In a crowd, the one whose centre is nearest. One that can be picked is a fingertip wide.
   * @param {PointerEvent} event */
  #pieceUnder(event) {
    const [x, y] = this.camera.pointAt(event);
    const away = (/** @type {SVGGElement} */ piece) => Math.hypot(positionOf(piece)[0] - x, positionOf(piece)[1] - y);
    const hits = document.elementsFromPoint(event.clientX, event.clientY).map((hit) => hit.closest(".piece"));
    if (event.pointerType === "touch") {
      const pickable = /** @type {NodeListOf<SVGGElement>} */ (this.frame.querySelectorAll(".ready, .target"));
      hits.push(...[...pickable].filter((piece) => away(piece) * this.camera.scale <= FINGERTIP / 2));
    }
    return hits.filter((hit) => hit instanceof SVGGElement).sort((a, b) => away(a) - away(b))[0]?.dataset.piece;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    this.frame.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    const piece = this.#pieceUnder(event);
    this.#gesture = { start: event, piece, mode: this.#pointers.size > 1 ? "pan" : "click" };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [gesture, before] = [this.#gesture, this.#pointers.get(event.pointerId)];
    if (!gesture || !before) {
      this.onPoint(this.camera.pointAt(event), this.#pieceUnder(event));
      return;
    }
    this.#pointers.set(event.pointerId, event);
    if (gesture.mode === "click" && gap(event, gesture.start) > SLIP) {
      gesture.mode = gesture.piece && this.onGrab(gesture.piece) ? "drag" : "pan";
    }
    if (gesture.mode === "drag") this.onPoint(this.camera.pointAt(event), undefined);
    if (gesture.mode !== "pan") return;
    const fingers = this.#pointers.size;
    this.camera.pan((event.clientX - before.clientX) / fingers, (event.clientY - before.clientY) / fingers);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (other) this.camera.zoomBy(gap(event, other) / (gap(before, other) || 1), this.camera.pointAt(other));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const gesture = this.#gesture;
    this.#pointers.delete(event.pointerId);
    if (this.#pointers.size === 0) this.#gesture = null;
    if (!gesture || gesture.mode === "pan" || event.type === "pointercancel") return;
    const dropped = gesture.mode === "drag";
    const piece = dropped ? this.#pieceUnder(event) : gesture.piece;
    if (dropped && piece === gesture.piece) return;
    this.onPick(this.camera.pointAt(event), piece, dropped ? "drop" : event.pointerType === "touch" ? "touch" : "click");
  }
}

/** @param {PointerEvent} a @param {PointerEvent} b */
function gap(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
