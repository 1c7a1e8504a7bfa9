// Which part of the board is on show.

/** @typedef {[number, number]} Point In the drawing's units. */

/** The drawing's units to one square or BDD. */
export const UNIT = 40;
/** In pixels. */
export const FINGERTIP = 44;
const CLOSEST = 4;
/** Below this many pixels to a drawing unit, pieces are too small to touch. */
const TOUCHABLE = 0.7;
/** And below this many, the smallest bases are too small to tell apart. */
const LEGIBLE = 1.1;

export class Camera {
  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    this.whole = new DOMRect();
    /** @type {Point} */
    this.centre = [0, 0];
    this.zoom = 1;
    new ResizeObserver(() => this.apply()).observe(frame);
  }

  /** Take over a new drawing. @param {SVGSVGElement} svg */
  adopt(svg) {
    if (!this.whole.width) {
      this.whole = DOMRect.fromRect(svg.viewBox.baseVal);
      this.centre = [this.whole.x + this.whole.width / 2, this.whole.y + this.whole.height / 2];
      if (this.isNarrow && svg.querySelector(".piece")) this.zoom = Math.max(1, TOUCHABLE / this.scale);
    }
    this.apply();
  }

  get isNarrow() {
    return this.frame.clientWidth < 600;
  }

  /** Pixels to a drawing unit. */
  get scale() {
    const { clientWidth, clientHeight } = this.frame;
    return this.zoom * Math.min(clientWidth / this.whole.width, clientHeight / this.whole.height);
  }

  /** Half the width and height on show. @returns {Point} */
  get reach() {
    return [this.frame.clientWidth / this.scale / 2, this.frame.clientHeight / this.scale / 2];
  }

  apply() {
    if (!this.whole.width || !this.frame.clientHeight) return;
    const [across, down] = this.reach;
    const { left, right, top, bottom } = this.whole;
    const [x, y] = this.centre;
    this.centre = [within(x, left + across, right - across), within(y, top + down, bottom - down)];
    const box = [this.centre[0] - across, this.centre[1] - down, 2 * across, 2 * down];
    this.frame.firstElementChild?.setAttribute("viewBox", box.join(" "));
    this.frame.style.setProperty("--lens", String(within(LEGIBLE / this.scale, 1, 1.3)));
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {Point} */
  pointAt({ clientX, clientY }) {
    const { x, y, width, height } = this.frame.getBoundingClientRect();
    return [
      this.centre[0] + (clientX - x - width / 2) / this.scale,
      this.centre[1] + (clientY - y - height / 2) / this.scale,
    ];
  }

  /** In pixels. @param {number} across @param {number} down */
  pan(across, down) {
    this.centre = [this.centre[0] - across / this.scale, this.centre[1] - down / this.scale];
    this.apply();
  }

  /** A factor of 0 shows the whole board. @param {number} factor @param {Point} [fixed] */
  zoomBy(factor, [x, y] = this.centre) {
    const zoom = within(this.zoom * factor, 1, Math.max(1, (this.zoom * CLOSEST) / this.scale));
    const shrink = this.zoom / zoom;
    this.centre = [x + (this.centre[0] - x) * shrink, y + (this.centre[1] - y) * shrink];
    this.zoom = zoom;
    this.apply();
  }

  /** On a phone, go near enough to a small piece to move it by touch. @param {Point} point */
  closeIn(point) {
    if (!this.isNarrow) return;
    this.zoom *= Math.max(1, LEGIBLE / this.scale);
    this.centre = point;
    this.apply();
  }

  /** Zoom about a point, until a square is as wide as a fingertip. @param {Point} point */
  fitFinger(point) {
    this.zoomBy(Math.max(1, FINGERTIP / UNIT / this.scale), point);
  }

  /** Centre on a point if it is not comfortably on show. @param {Point} point */
  reveal(point) {
    const isOut = (/** @type {number} */ axis) =>
      Math.abs(point[axis] - this.centre[axis]) > this.reach[axis] - UNIT;
    if (isOut(0) || isOut(1)) this.centre = point;
    this.apply();
  }
}

/** The middle, if the bounds cross. @param {number} value @param {number} low @param {number} high */
export function within(value, low, high) {
  return low > high ? (low + high) / 2 : Math.max(low, Math.min(value, high));
}
