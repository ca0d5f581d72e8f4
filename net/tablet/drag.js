/** Dragging something to a marked cell or a button, which is the same as tapping each in turn. */

import { showArt, showIcon } from "./art.js";
import { make } from "./dom.js";
import { DropFinder } from "./drop.js";

/** @import { BoardView } from "./board/view.js" */
/** @import { Cell } from "./wire.js" */

/**
 * @typedef {object} Load What is dragged.
 * @property {() => Promise<boolean>} tap
 * @property {string} label
 * @property {string} [art]
 * @property {string} [icon]
 * @property {string} [name] A button's layer and path. Only a button can be dropped on another.
 * @property {number} [seat]
 * @property {Cell} [cell] Where it stands. Letting go there does nothing more.
 */

/** How many pixels a finger may wander and still be tapping. */
export const SLOP = 10;

/**
 * The boards on screen.
 * @type {Set<BoardView>}
 */
export const dropZones = new Set();

export function isDragging() {
  return document.body.classList.contains("dragging");
}

/**
 * Let an element be dragged, whenever `loadOf` gives a load.
 * @param {HTMLElement} element
 * @param {() => Load | undefined} loadOf
 */
export function allowDragging(element, loadOf) {
  /** @type {PointerEvent | undefined} */
  let press;
  element.addEventListener("pointerdown", (event) => (press = event));
  element.addEventListener("pointerup", () => (press = undefined));
  for (const type of /** @type {const} */ (["pointermove", "pointerleave"])) {
    element.addEventListener(type, (event) => {
      if (event.pointerId !== press?.pointerId || !event.buttons) return;
      if (Math.hypot(event.x - press.x, event.y - press.y) < SLOP) return;
      const isUpright = Math.abs(event.y - press.y) > Math.abs(event.x - press.x);
      press = undefined;
      if (isUpright && event.pointerType !== "mouse" && element.closest(".scroll")) return;
      const load = loadOf();
      if (load) startDrag(event, load);
    });
  }
}

/**
 * Tap the load, and carry its ghost until the pointer lets go.
 * @param {PointerEvent} first
 * @param {Load} load
 */
export function startDrag(first, load) {
  if (isDragging()) return;
  const { body } = document;
  const tapped = load.tap();
  const ghost = makeGhost(load);
  const listening = new AbortController();
  const finder = load.name === undefined ? undefined : new DropFinder(load.name);

  /** @param {PointerEvent} event */
  function carry(event) {
    if (event.pointerId !== first.pointerId) return;
    ghost.style.transform = `translate(${event.x}px, ${event.y}px)`;
    for (const board of dropZones) board.aimAt(board.cellUnder(event));
    finder?.moveTo(event);
  }

  /** @param {PointerEvent} event */
  async function release(event) {
    if (event.pointerId !== first.pointerId) return;
    const drops = [...dropZones].map((board) => ({ board, cell: board.cellUnder(event) }));
    const catcher = finder?.finish();
    listening.abort();
    ghost.remove();
    body.classList.remove("dragging");
    for (const { board } of drops) board.aimAt(undefined);
    if (event.type === "pointercancel" || !(await tapped)) return;
    catcher?.tap();
    for (const { board, cell } of drops) {
      if (cell && String(cell) !== String(load.cell)) board.picker.marksOn(cell)?.press(cell);
    }
  }

  // The tap may remove the element that was touched, so the body takes over the pointer.
  body.setPointerCapture(first.pointerId);
  body.addEventListener("pointermove", carry, { signal: listening.signal });
  body.addEventListener("pointerup", release, { signal: listening.signal });
  body.addEventListener("pointercancel", release, { signal: listening.signal });
  body.classList.add("dragging");
  body.append(ghost);
  carry(first);
}

/** @param {Load} load */
function makeGhost({ art, icon = "", seat, label }) {
  if (!art) {
    const symbol = make("span", "icon");
    showIcon(symbol, icon);
    return make("div", "ghost", make("span", "ghost-label", symbol, label));
  }
  const picture = make("canvas", "");
  showArt(picture, art, seat);
  return make("div", "ghost", picture);
}
