/** Which part of a board is on screen. Points are CSS pixels from the viewport's corner. */

import { preferences } from "../preferences.js";

/** @import { Area, Cell } from "../wire.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {zoom: number}} Shot The middle of the view in cells, and a cell's pixels.
 */

const CLOSEST = 128;
const FARTHEST = 0.1;
const CLOSEST_OPENING = 84;
const MARGIN = 6;
/** An opening leaves this much of the height free under the board, where a ring will come. */
const FOOT_SHARE = 0.2;
/**
 * How far past its edges the board can be pulled, to bring a cell out from under a control.
 * When all of it fits, only the foot's share is left, so that it settles in the middle.
 */
const SLACK = { pixels: 56, cells: 2, foot: 120 };
const HALF_LIFE = 55;

export class Camera {
  width = 0;
  height = 0;
  rows = 1;
  columns = 1;
  /** @type {Shot} */
  shot = { x: 0, y: 0, zoom: 1 };
  /** Where the shot is easing to. */
  goal = this.shot;
  #top = 0;

  get isMoving() {
    return this.shot !== this.goal;
  }

  /** @returns {Area} */
  get whole() {
    return { top: 0, left: 0, rows: this.rows, columns: this.columns };
  }

  /**
   * The cells that show, and their neighbours.
   * @returns {Area}
   */
  get visible() {
    const first = this.toBoard({ x: 0, y: 0 });
    const last = this.toBoard({ x: this.width, y: this.height });
    const top = Math.max(Math.floor(first.y) - 1, 0);
    const left = Math.max(Math.floor(first.x) - 1, 0);
    const rows = Math.min(Math.ceil(last.y) + 1, this.rows) - top;
    return { top, left, rows, columns: Math.min(Math.ceil(last.x) + 1, this.columns) - left };
  }

  /** @param {Point} point */
  toBoard(point, { x, y, zoom } = this.shot) {
    return { x: x + (point.x - this.width / 2) / zoom, y: y + (point.y - this.height / 2) / zoom };
  }

  /** @param {Point} place */
  toScreen(place, { x, y, zoom } = this.shot) {
    return { x: (place.x - x) * zoom + this.width / 2, y: (place.y - y) * zoom + this.height / 2 };
  }

  /**
   * Take a new size. Unless the width has changed, the picture stays where it is on the page.
   * @param {number} width
   * @param {number} height
   * @param {number} top Where the viewport is on the page.
   */
  resize(width, height, top) {
    const lowered = width === this.width ? top - this.#top + (height - this.height) / 2 : 0;
    const shift = (/** @type {Shot} */ shot) => ({ ...shot, y: shot.y + lowered / shot.zoom });
    const wasMoving = this.isMoving;
    this.shot = shift(this.shot);
    this.goal = wasMoving ? shift(this.goal) : this.shot;
    this.width = width;
    this.height = height;
    this.#top = top;
  }

  /**
   * Show all of an area, with as little as may be of the void around the board.
   * @param {Area} area
   */
  frame(area) {
    const zoom = Math.min(this.#zoomToFit(area), CLOSEST_OPENING);
    const spare = this.height - area.rows * zoom - 2 * MARGIN;
    const foot = Math.max(0, Math.min(this.height * FOOT_SHARE, spare));
    const across = (this.width / 2 - MARGIN) / zoom;
    const down = (this.height / 2 - MARGIN) / zoom;
    const x = clamp(area.left + area.columns / 2, across, this.columns - across);
    const y = clamp(area.top + area.rows / 2, down, this.rows - down + foot / zoom);
    this.#aim({ x, y, zoom });
  }

  /**
   * Move the picture by some pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { x, y, zoom } = this.goal;
    this.#aim({ x: x - right / zoom, y: y - down / zoom, zoom });
  }

  /**
   * @param {number} factor
   * @param {Point} point What is here stays here.
   */
  zoomBy(factor, point = { x: this.width / 2, y: this.height / 2 }) {
    const farthest = Math.min(this.#zoomToFit(this.whole), CLOSEST_OPENING);
    const zoom = clamp(this.goal.zoom * factor, Math.min(farthest, this.goal.zoom), CLOSEST);
    const anchor = this.toBoard(point, this.goal);
    const x = anchor.x - (point.x - this.width / 2) / zoom;
    this.#aim({ x, y: anchor.y - (point.y - this.height / 2) / zoom, zoom });
  }

  /** Be at the goal at once. */
  arrive() {
    this.shot = this.goal;
  }

  /** Give up the goal, and stay. */
  halt() {
    this.goal = this.shot;
  }

  /** @param {number} elapsed */
  advance(elapsed) {
    const { shot, goal } = this;
    const pixels = Math.hypot(goal.x - shot.x, goal.y - shot.y) * shot.zoom;
    if (preferences.reducedMotion || pixels + 10 * Math.abs(goal.zoom - shot.zoom) < 1) {
      this.arrive();
      return;
    }
    const share = 1 - 0.5 ** (elapsed / HALF_LIFE);
    this.shot = {
      x: shot.x + (goal.x - shot.x) * share,
      y: shot.y + (goal.y - shot.y) * share,
      zoom: shot.zoom + (goal.zoom - shot.zoom) * share,
    };
  }

  /** @param {Shot} shot */
  #aim({ x, y, zoom }) {
    const nearness = clamp(4 * (zoom / this.#zoomToFit(this.whole) - 1), 0, 1);
    const slack = nearness * Math.max(SLACK.pixels, SLACK.cells * zoom);
    const across = (this.width / 2 - slack) / zoom;
    const up = (this.height / 2 - slack) / zoom;
    const down = (this.height / 2 - slack - SLACK.foot) / zoom;
    this.goal = {
      x: clamp(x, across, this.columns - across),
      y: clamp(y, up, this.rows - down),
      zoom,
    };
  }

  /** @param {Area} area */
  #zoomToFit({ rows, columns }) {
    const fit = Math.min((this.width - 2 * MARGIN) / columns, (this.height - 2 * MARGIN) / rows);
    return Math.max(fit, FARTHEST);
  }
}

/**
 * The nearest number between the limits, or their middle if they cross.
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return least > most ? (least + most) / 2 : Math.max(least, Math.min(value, most));
}

/**
 * @param {Cell} cell
 * @returns {Point}
 */
export function middleOf([row, column]) {
  return { x: column + 0.5, y: row + 0.5 };
}

/**
 * @param {Area} area
 * @param {Point} place
 */
export function contains({ top, left, rows, columns }, { x, y }) {
  return y >= top && y < top + rows && x >= left && x < left + columns;
}
