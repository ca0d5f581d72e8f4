/** Moves the camera to what the person has to see, and no further. */

import { clamp, middleOf } from "./camera.js";

/** @import { Cell } from "../wire.js" */
/** @import { Camera } from "./camera.js" */

/** How many cells from the edge a cell that was out of view is brought: its neighbours show. */
const ELBOW_ROOM = 1.6;

export class Follower {
  /** @type {Cell | undefined} */
  #kept;
  #isKeptDue = false;
  /** @type {Cell[]} */
  #sought = [];
  #camera;
  #foot;
  #wake;

  /**
   * @param {Camera} camera
   * @param {HTMLElement} foot It covers the bottom of the picture.
   * @param {() => void} wake Asks for a call of `follow`.
   */
  constructor(camera, foot, wake) {
    this.#camera = camera;
    this.#foot = foot;
    this.#wake = wake;
  }

  /**
   * Bring a cell into view: by default the last one, which the foot may have grown over.
   * @param {Cell} [cell]
   */
  keep(cell = this.#kept) {
    this.#kept = cell;
    this.#isKeptDue = true;
    this.#wake();
  }

  /**
   * Go to these cells, unless one of them is in view.
   * @param {Cell[]} cells
   */
  find(cells) {
    this.#sought = this.#sought.concat(cells);
    this.#wake();
  }

  /** The person has taken the camera. */
  letGo() {
    this.#kept = undefined;
    this.#sought = [];
  }

  /** Act on what was asked since the last call, and say whether the camera is to move. */
  follow() {
    const before = this.#camera.goal;
    if (this.#isKeptDue && this.#kept && this.#distanceTo(this.#kept) > 0) {
      this.#approach(this.#kept);
    }
    const distances = this.#sought.map((cell) => this.#distanceTo(cell));
    const least = distances.reduce((one, other) => Math.min(one, other), Infinity);
    if (distances.length && least > 0) this.#approach(this.#sought[distances.indexOf(least)], 4);
    this.#isKeptDue = false;
    this.#sought = [];
    return this.#camera.goal !== before;
  }

  /** @param {Cell} cell */
  #distanceTo(cell) {
    return Math.hypot(...this.#panFor(cell, 0.4));
  }

  /** @param {Cell} cell */
  #approach(cell, room = ELBOW_ROOM) {
    this.#camera.pan(...this.#panFor(cell, room));
  }

  /**
   * The pan that puts a cell's middle at least `room` cells inside the uncovered picture.
   * @param {Cell} cell
   * @param {number} room
   * @returns {[number, number]}
   */
  #panFor(cell, room) {
    const { goal, width, height } = this.#camera;
    const { x, y } = this.#camera.toScreen(middleOf(cell), goal);
    const margin = room * goal.zoom;
    const bottom = height - this.#foot.offsetHeight;
    return [clamp(x, margin, width - margin) - x, clamp(y, margin, bottom - margin) - y];
  }
}
