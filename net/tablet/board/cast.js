/** The pieces of a board, and the cues that they act out. */

import { colorOf } from "../theme.js";
import { contains, middleOf } from "./camera.js";
import { flash, ripple, risingWords, shot } from "./effects.js";
import { LUNGE } from "./figure.js";
import { paintCaption, paintPiece } from "./pieces.js";

/** @import { Burst, Cell, Glide, Strike } from "../wire.js" */
/** @import { Effect } from "./effects.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {"flat" | "standing" | "held"} Level */

const SHOT = 260;
const FLASH = 300;
const RIPPLE = 550;
const WORDS = 1300;
const AFTER_BURST = 220;

export class Cast {
  /** @type {Figure[]} */
  #figures = [];
  /** @type {{effect: Effect, start: number, length: number}[]} */
  #effects = [];
  #quietAt = 0;
  #wake;

  /** @param {() => void} wake Asks for a frame. */
  constructor(wake) {
    this.#wake = wake;
  }

  /** The figures from the bottom up: the flat ones first, and otherwise in their nodes' order. */
  get figures() {
    return this.#figures;
  }

  /** Put the figures in order, once their elements are in their places. */
  sort() {
    this.#figures.sort(
      (one, other) =>
        Number(!one.node.flat) - Number(!other.node.flat) || byPlaceInTree(one, other),
    );
  }

  /** @param {Figure} figure */
  add(figure) {
    this.#figures.push(figure);
    return figure;
  }

  /**
   * Each cue gives how long the next should wait.
   * @param {Glide} cue
   * @param {number} start
   */
  glide({ piece, path }, start) {
    const figure = this.#figures.filter(({ key }) => key === piece).pop();
    const walks = figure && !figure.isCarried && path.length > 1;
    return this.#occupy(start, walks ? figure.walk(path, start) : 0);
  }

  /**
   * @param {Strike} cue
   * @param {number} start
   */
  strike({ source, target }, start) {
    const isAdjacent = source.every((index, axis) => Math.abs(index - target[axis]) <= 1);
    const untilImpact = isAdjacent ? LUNGE / 2 : SHOT;
    this.#standingOn(source)?.lunge(target, isAdjacent ? 0.5 : -0.12, start);
    if (!isAdjacent) this.#show(shot(middleOf(source), middleOf(target)), start, SHOT);
    this.#show(flash(middleOf(target)), start + untilImpact, FLASH);
    return this.#occupy(start, untilImpact);
  }

  /**
   * @param {Burst} cue
   * @param {number} start
   */
  burst({ cell, text = "", tone = "plain" }, start) {
    this.#show(ripple(middleOf(cell), colorOf(tone)), start, RIPPLE);
    if (text) this.#show(risingWords(middleOf(cell), text, colorOf(tone)), start, WORDS);
    return this.#occupy(start, AFTER_BURST);
  }

  /**
   * Move everything on, and say whether anything is still moving.
   * @param {number} now
   * @param {number} elapsed
   */
  advance(now, elapsed) {
    this.#figures = this.#figures.filter((figure) => !figure.isGone);
    this.#effects = this.#effects.filter(({ start, length }) => now < start + length);
    const moving = this.#figures.filter((figure) => figure.advance(now, elapsed, this.#quietAt));
    return moving.length > 0 || this.#effects.length > 0;
  }

  /**
   * @param {Sheet} sheet
   * @param {number} time
   * @param {Level} level
   * @returns {boolean} Whether any of them in view shimmers.
   */
  paintPieces(sheet, time, level) {
    const { visible } = sheet.camera;
    const inView = this.figures.filter(
      (figure) => levelOf(figure) === level && contains(visible, figure.pose),
    );
    for (const figure of inView) paintPiece(sheet, figure, time);
    for (const figure of inView) paintCaption(sheet, figure);
    return inView.some(({ node }) => (node.flat && !node.still) || node.selected);
  }

  /**
   * @param {Sheet} sheet
   * @param {number} now
   */
  paintEffects(sheet, now) {
    for (const { effect, start, length } of this.#effects) {
      if (now < start) continue;
      sheet.context.save();
      effect(sheet, (now - start) / length);
      sheet.context.restore();
    }
  }

  /** @param {Cell} cell */
  #standingOn(cell) {
    return this.figures.filter(({ rest, node }) => !node.flat && `${rest}` === `${cell}`).pop();
  }

  /**
   * @param {Effect} effect
   * @param {number} start
   * @param {number} length
   */
  #show(effect, start, length) {
    this.#effects.push({ effect, start, length });
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  #occupy(start, length) {
    this.#quietAt = Math.max(this.#quietAt, start + length);
    this.#wake();
    return length;
  }
}

/**
 * @param {Figure} figure
 * @returns {Level}
 */
function levelOf({ isHeld, node }) {
  if (isHeld) return "held";
  return node.flat ? "flat" : "standing";
}

/**
 * Orders things as their nodes are ordered. Those whose nodes are gone come first.
 * @param {{element: Element}} one
 * @param {{element: Element}} other
 */
export function byPlaceInTree({ element: one }, { element: other }) {
  if (!one.isConnected || !other.isConnected) return +one.isConnected - +other.isConnected;
  return one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}
