/** Tells taps, drags, pans, pinches and the wheel apart. */

import { isDragging, SLOP, startDrag } from "../drag.js";

/** @import { Point } from "./camera.js" */
/** @import { BoardView } from "./view.js" */

/** A flick carries on for as far as it would go in this many milliseconds. */
const COAST = 140;
/** A finger that has rested for this long is not flicking. */
const REST = 60;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PIXELS_PER_WHEEL_LINE = 30;

export class Gestures {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** Whether the one finger that is down has stayed where it landed. */
  #mayTap = false;
  #speed = { x: 0, y: 0, at: 0 };
  /** The zoom follows the fingers' spread from where it began, so that a limit makes no drift. */
  #zoomPerSpread = 0;
  #board;

  /** @param {BoardView} board */
  constructor(board) {
    this.#board = board;
    const { viewport } = board;
    viewport.addEventListener("pointerdown", (event) => this.#land(event));
    viewport.addEventListener("pointermove", (event) => this.#move(event));
    viewport.addEventListener("pointerup", (event) => this.#lift(event));
    viewport.addEventListener("pointercancel", (event) => this.#lift(event));
    viewport.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    // The click that follows a touch would land on whatever the tap has just opened.
    viewport.addEventListener("touchend", (event) => {
      if (event.cancelable && !isOnControl(event)) event.preventDefault();
    });
  }

  get isTouching() {
    return this.#fingers.size > 0;
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (event.button !== 0 || isOnControl(event) || isDragging()) return;
    this.#board.viewport.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#fingers.clear();
    this.#fingers.set(event.pointerId, this.#board.locate(event));
    this.#mayTap = this.#fingers.size === 1;
    this.#speed = { x: 0, y: 0, at: event.timeStamp };
    this.#board.camera.halt();
    this.#beginPinch();
    this.#board.aimAt(this.#mayTap ? this.#board.cellUnder(event) : undefined);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = this.#board.locate(event);
    if (this.#mayTap) {
      if (distance(from, to) < SLOP) return;
      this.#mayTap = false;
      this.#board.aimAt(undefined);
      const load = this.#board.loadAt(from);
      if (load) {
        this.#fingers.clear();
        startDrag(event, load);
        return;
      }
    }
    const before = grip(this.#fingers);
    this.#fingers.set(event.pointerId, to);
    const after = grip(this.#fingers);
    this.#board.steer((camera) => {
      camera.pan(after.x - before.x, after.y - before.y);
      const zoom = after.spread * this.#zoomPerSpread;
      if (zoom > 0) camera.zoomBy(zoom / camera.goal.zoom, after);
      camera.arrive();
    });
    const elapsed = Math.max(event.timeStamp - this.#speed.at, 8);
    const share = this.#fingers.size === 1 ? 1 / elapsed : 0;
    this.#speed = { x: (to.x - from.x) * share, y: (to.y - from.y) * share, at: event.timeStamp };
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const point = this.#fingers.get(event.pointerId);
    if (!point) return;
    this.#fingers.delete(event.pointerId);
    this.#beginPinch();
    this.#board.aimAt(undefined);
    if (event.type === "pointercancel" || this.isTouching) return;
    const { x, y, at } = this.#speed;
    if (this.#mayTap) {
      this.#board.tapAt(point);
    } else if (event.timeStamp - at < REST) {
      this.#board.steer((camera) => camera.pan(x * COAST, y * COAST));
    }
  }

  #beginPinch() {
    const spread = this.#fingers.size > 1 ? grip(this.#fingers).spread : 0;
    this.#zoomPerSpread = spread > 0 ? this.#board.camera.goal.zoom / spread : 0;
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1);
    const factor = 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE);
    this.#board.steer((camera) => camera.zoomBy(factor, this.#board.locate(event)));
  }
}

/**
 * Whether an event is meant for a control on a pin.
 * @param {Event} event
 */
function isOnControl({ target }) {
  return target instanceof Element && target.closest(".pin button, .pin input") !== null;
}

/**
 * The middle of the first two fingers, and how far apart they are.
 * @param {Map<number, Point>} fingers
 */
function grip(fingers) {
  const [one, other = one] = fingers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: distance(one, other) };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
