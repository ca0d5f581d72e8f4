/** A piece as it moves: its node says where it belongs, and its figure where it is just now. */

import { preferences } from "../preferences.js";
import { press } from "../widgets/tappable.js";
import { mix, smooth } from "./blend.js";
import { middleOf } from "./camera.js";
import { isSame } from "./cells.js";

/** @import { Site } from "../widgets/index.js" */
/** @import { Cell, Tappable, Tone } from "../wire.js" */
/** @import { Point } from "./camera.js" */

/**
 * @typedef {{value: number, most: number, tone: Tone}} Gauge
 * @typedef {Tappable & {cell: Cell, art: string, label: string, seat?: number, gauges?: Gauge[],
 *   cargo?: string, stars?: number, flat?: boolean, turns?: boolean, selected?: boolean,
 *   spent?: boolean, still?: boolean, rim?: Tone, caption?: string, badges?: string[],
 *   reach?: number}} PieceNode
 * @typedef {{path: Point[], start: number, length: number, faces?: Point}} Motion
 * @typedef {Point & {angle: number, presence: number}} Pose
 */

const STEP = 130;
const LONGEST_WALK = 900;
const FADE = 260;
const TURN_HALF_LIFE = 35;
export const LUNGE = 300;

export class Figure {
  /** Its node is gone. It stays until the cues that concern it have played. */
  isLeaving = false;
  /** @type {Motion[]} */
  #motions = [];
  /**
   * Where a finger holds it.
   * @type {Point | undefined}
   */
  #heldAt;
  /** How many times it was put down, and the host has yet to answer. */
  #unanswered = 0;
  #heading = 0;
  #bornAt = performance.now();
  #leftAt = Infinity;
  #site;

  /**
   * @param {Site} site
   * @param {HTMLElement} element
   * @param {PieceNode} node
   */
  constructor(site, element, node) {
    this.#site = site;
    this.key = site.key;
    this.element = element;
    this.node = node;
    /** Where its motions end. */
    this.rest = node.cell;
    /** @type {Pose} */
    this.pose = { ...middleOf(node.cell), angle: 0, presence: 0 };
  }

  get isGone() {
    return this.isLeaving && this.#leftAt + FADE < performance.now();
  }

  get isHeld() {
    return this.#heldAt !== undefined;
  }

  /** Whether a finger, and not its node, says where it is. */
  get isCarried() {
    return this.isHeld || this.#unanswered > 0;
  }

  press() {
    return press(this.#site, this.node);
  }

  /** @param {Point | undefined} place Nothing lets go of it. */
  holdAt(place) {
    this.#heldAt = place;
    this.#motions = [];
  }

  /**
   * It stays on the cell until the host has answered, and then walks to wherever its node is.
   * @param {Cell} cell
   */
  async putDown(cell) {
    this.holdAt(undefined);
    this.rest = cell;
    this.#unanswered++;
    await press(this.#site, this.node, { cells: [cell] });
    this.#unanswered--;
  }

  /**
   * @param {Cell[]} path
   * @param {number} start
   * @returns {number} How long it takes.
   */
  walk(path, start) {
    const length = preferences.reducedMotion ? 0 : Math.min(STEP * path.length, LONGEST_WALK);
    this.#motions.push({ path: path.map(middleOf), start, length });
    this.rest = path[path.length - 1];
    return length;
  }

  /**
   * Turn to a cell, go some cells towards it, and come back.
   * @param {Cell} target
   * @param {number} reach Less than 0 for a recoil.
   * @param {number} start
   */
  lunge(target, reach, start) {
    const home = middleOf(this.rest);
    const faces = middleOf(target);
    const share = reach / (Math.hypot(faces.x - home.x, faces.y - home.y) || 1);
    const tip = { x: mix(home.x, faces.x, share), y: mix(home.y, faces.y, share) };
    const length = preferences.reducedMotion ? 0 : LUNGE;
    this.#motions.push({ path: [home, tip, home], start, length, faces });
  }

  /**
   * Bring the pose up to date, and say whether it will change further.
   * @param {number} now
   * @param {number} elapsed
   * @param {number} quietAt When the cues so far are over.
   */
  advance(now, elapsed, quietAt) {
    const { cell } = this.node;
    const isAstray = !this.isLeaving && !this.isCarried && !isSame(this.rest, cell);
    if (isAstray) this.walk([this.rest, cell], now);
    if (this.isLeaving && this.#leftAt === Infinity) this.#leftAt = Math.max(now, quietAt);

    const place = this.#heldAt ?? this.#travel(now);
    const gap = this.#heading - this.pose.angle;
    const turn = Math.atan2(Math.sin(gap), Math.cos(gap));
    const isTurning = Math.abs(turn) > 0.02 && !preferences.reducedMotion;
    const angle = this.#heading - (isTurning ? turn * 0.5 ** (elapsed / TURN_HALF_LIFE) : 0);
    const arrival = preferences.reducedMotion ? 1 : smooth((now - this.#bornAt) / FADE);
    const presence = arrival * (1 - smooth((now - this.#leftAt) / FADE));
    this.pose = { ...place, angle, presence };
    return this.#motions.length > 0 || isTurning || arrival < 1 || this.isLeaving;
  }

  /**
   * @param {number} now
   * @returns {Point}
   */
  #travel(now) {
    while (this.#motions.length) {
      const { path, start, length, faces } = this.#motions[0];
      if (now < start) return path[0];
      const share = length ? smooth((now - start) / length) : 1;
      const along = share * (path.length - 1);
      const step = Math.min(Math.floor(along), path.length - 2);
      const [from, to] = [path[step], path[step + 1]];
      const ahead = faces ?? to;
      this.#heading = Math.atan2(ahead.x - from.x, from.y - ahead.y);
      if (share < 1) {
        return { x: mix(from.x, to.x, along - step), y: mix(from.y, to.y, along - step) };
      }
      this.#motions.shift();
    }
    return middleOf(this.rest);
  }
}
