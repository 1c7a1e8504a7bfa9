// The preview under the pointer: a path, a blast or a ruler, drawn by the server.

import { UNIT } from "./camera.js";
import { find, request } from "./common.js";
import { address, board } from "./screen.js";
import { session } from "./session.js";
import { shape } from "./board.js";
import { measure } from "./units.js";

/** @typedef {import("./camera.js").Point} Point */

const reading = find("#reading");
const layer = shape("g", {});
/** @type {Point | null} */
let wanted = null;
/** @type {Promise<void> | null} */
let asking = null;

/** A point of the drawing, as the server takes it. @param {Point} point @returns {Point} */
export function onBoard([x, y]) {
  return [x / UNIT, y / UNIT];
}

/** With null, takes the preview away. Settles once it has caught up. @param {Point | null} point */
export function pointAt(point) {
  wanted = session.view?.previews ? point : null;
  if (!wanted) {
    layer.remove();
    read("");
  }
  return (asking ??= catchUp().finally(() => (asking = null)));
}

/** One request at a time: when it returns, the next is for wherever the pointer has got to. */
async function catchUp() {
  // So that the first is for the last of the points given in one go.
  await null;
  for (let asked = null; wanted && wanted !== asked && !session.busy; ) {
    asked = wanted;
    const view = session.view;
    const body = { revision: view?.revision, draft: view?.draft, point: onBoard(asked) };
    const preview = await request(`${address}/preview`, body).catch(() => null);
    if (preview && wanted && view === session.view && !session.busy) show(preview);
  }
}

/** Puts a line at the foot of the board. @param {string} text */
export function read(text, legal = true) {
  reading.textContent = text;
  reading.className = legal ? "" : "illegal";
  reading.hidden = !text;
}

/** @param {{drawing: string, text: string, distance: number | null, legal: boolean}} preview */
function show({ drawing, text, distance, legal }) {
  const length = distance === null ? "" : measure(distance);
  layer.innerHTML = drawing;
  layer.querySelector(".length")?.replaceChildren(length);
  board.overlay.append(layer);
  read([length, text].filter(Boolean).join(" · "), legal);
}
