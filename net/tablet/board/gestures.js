/** Tells taps, drags, carries, strokes, pans, pinches and the wheel apart. */

import { isDragging, SLOP, startDrag } from "../drag.js";
import { Carry } from "./carry.js";

/** @import { Point } from "./camera.js" */
/** @import { Figure } from "./figure.js" */
/** @import { BoardView } from "./view.js" */

/** A flick carries on for as far as it would go in this many milliseconds. */
const COAST = 140;
/** A finger that has rested for this long is not flicking. */
const REST = 60;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const PIXELS_PER_WHEEL_LINE = 30;
/** It always pans, as a mouse has no second finger. */
const MIDDLE_BUTTON = 1;

export class Gestures {
  /**
   * The fingers that carry nothing.
   * @type {Map<number, Point>}
   */
  #fingers = new Map();
  /**
   * The pieces that those fingers landed on, until they have moved.
   * @type {Map<number, Figure | undefined>}
   */
  #landings = new Map();
  #isPainting = false;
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
    return this.#fingers.size > 0 || this.#board.carries.size > 0;
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (event.button > MIDDLE_BUTTON || isOnControl(event) || isDragging()) return;
    const { viewport, camera, brush, picker } = this.#board;
    const point = this.#board.locate(event);
    viewport.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#forgetFingers();
    this.#fingers.set(event.pointerId, point);
    this.#landings.set(event.pointerId, event.button ? undefined : picker.portableAt(point));
    this.#mayTap = this.#fingers.size === 1 && !event.button;
    this.#isPainting = this.#mayTap && brush.kind !== "";
    if (this.#isPainting) brush.begin(camera.toBoard(point));
    else brush.cancel();
    this.#speed = { x: 0, y: 0, at: event.timeStamp };
    camera.halt();
    this.#beginPinch();
    this.#board.aimAt(this.#mayTap ? this.#board.cellUnder(event) : undefined);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#fingers.get(event.pointerId);
    if (from && (this.#mayTap || this.#isOnPieces)) {
      if (distance(from, this.#board.locate(event)) < SLOP) return;
      this.#setOff(event, from);
    }
    const carry = this.#board.carries.get(event.pointerId);
    if (carry) {
      for (const place of this.#placesOf(event)) carry.moveTo(place);
      this.#board.repaint();
    } else if (from && this.#isPainting) {
      for (const place of this.#placesOf(event)) this.#board.brush.extend(place);
      this.#fingers.set(event.pointerId, this.#board.locate(event));
    } else if (from && this.#fingers.has(event.pointerId)) {
      this.#steer(event, from);
    }
  }

  /** Whether each finger is on a piece of its own that can be carried. */
  get #isOnPieces() {
    const figures = new Set(this.#landings.values());
    return !figures.has(undefined) && figures.size === this.#fingers.size;
  }

  /**
   * A finger has moved too far for a tap: pick up what there is to pick up.
   * @param {PointerEvent} event
   * @param {Point} from
   */
  #setOff(event, from) {
    const { carries, camera } = this.#board;
    const load = this.#board.loadAt(from);
    this.#mayTap = false;
    this.#board.aimAt(undefined);
    if (this.#isOnPieces) {
      for (const [id, figure] of this.#landings) {
        if (figure) carries.set(id, new Carry(figure, camera));
      }
      this.#fingers.clear();
    } else if (load) {
      this.#fingers.clear();
      startDrag(event, load);
    }
    this.#landings.clear();
  }

  /**
   * @param {PointerEvent} event
   * @param {Point} from
   */
  #steer(event, from) {
    const to = this.#board.locate(event);
    this.#landings.clear();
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
    const { carries, brush } = this.#board;
    const isCancelled = event.type === "pointercancel";
    const carry = carries.get(event.pointerId);
    carries.delete(event.pointerId);
    if (isCancelled) carry?.cancel();
    else carry?.putDown().then(() => this.#board.repaint());
    this.#board.repaint();

    const point = this.#fingers.get(event.pointerId);
    if (!point) return;
    this.#fingers.delete(event.pointerId);
    this.#landings.delete(event.pointerId);
    this.#beginPinch();
    this.#board.aimAt(undefined);
    if (isCancelled) brush.cancel();
    if (isCancelled || this.#fingers.size) return;
    const { x, y, at } = this.#speed;
    if (this.#isPainting) {
      brush.finish();
    } else if (this.#mayTap) {
      this.#board.tapAt(point);
    } else if (event.timeStamp - at < REST) {
      this.#board.steer((camera) => camera.pan(x * COAST, y * COAST));
    }
  }

  /** A first finger shows that any others were lifted unseen. */
  #forgetFingers() {
    this.#fingers.clear();
    this.#landings.clear();
    for (const carry of this.#board.carries.values()) carry.cancel();
    this.#board.carries.clear();
  }

  /**
   * The places on the board that a finger has passed since its last event.
   * @param {PointerEvent} event
   */
  #placesOf(event) {
    const samples = [...(event.getCoalescedEvents?.() ?? []), event];
    return samples.map((sample) => this.#board.camera.toBoard(this.#board.locate(sample)));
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
