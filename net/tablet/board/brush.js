/** Painting on a board with a finger: cells, a box or a line. */

import { theme } from "../theme.js";
import { clamp, contains } from "./camera.js";
import { cellNear, cellsCrossed, isSame, widen } from "./cells.js";

/** @import { Cell } from "../wire.js" */
/** @import { Camera, Point } from "./camera.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {"" | "cells" | "box" | "line"} BrushKind
 * @typedef {{kind: BrushKind, cells: Cell[]}} Stroke A box or a line has its two ends.
 */

/** As many as a tap can carry. */
const MOST_CELLS = 4096;

export class Brush {
  /** @type {BrushKind} */
  #kind = "";
  /** @type {(Stroke & {at: Point, crossed: Set<string>, hasMoved: boolean}) | undefined} */
  #stroke;
  /**
   * The end that was tapped, while the other is awaited.
   * @type {Cell | undefined}
   */
  #anchor;
  /** @type {Set<Stroke>} */
  #unanswered = new Set();
  #camera;
  #send;
  #wake;

  /**
   * @param {Camera} camera
   * @param {(cells: Cell[]) => Promise<boolean>} send
   * @param {() => void} wake Asks for a frame.
   */
  constructor(camera, send, wake) {
    this.#camera = camera;
    this.#send = send;
    this.#wake = wake;
  }

  get kind() {
    return this.#kind;
  }

  set kind(kind) {
    if (kind === this.#kind) return;
    this.#kind = kind;
    this.#anchor = undefined;
    this.cancel();
  }

  /** @param {Point} place In cells, as all places here are. */
  begin(place) {
    const kind = this.#kind;
    const cells = kind === "cells" ? [] : [this.#endNear(place), this.#endNear(place)];
    this.#stroke = { kind, cells, at: place, crossed: new Set(), hasMoved: false };
    if (kind === "cells") this.#cross(place);
    this.#wake();
  }

  /** @param {Point} place */
  extend(place) {
    const stroke = this.#stroke;
    if (!stroke) return;
    if (stroke.kind === "cells") this.#cross(place);
    else stroke.cells[1] = this.#endNear(place);
    stroke.at = place;
    stroke.hasMoved = true;
    this.#wake();
  }

  cancel() {
    this.#stroke = undefined;
    this.#wake();
  }

  finish() {
    const stroke = this.#stroke;
    this.cancel();
    if (!stroke?.cells.length) return;
    const { kind, cells, at, hasMoved } = stroke;
    if (kind === "cells" || !isSame(cells[0], cells[1])) {
      this.#submit(cells);
    } else if (contains(widen(this.#camera.whole, kind === "line" ? 0.5 : 0), at)) {
      if (kind === "box" && hasMoved && !this.#anchor) this.#submit(cells);
      else this.#tap(cells[0]);
    }
  }

  /** @param {Sheet} sheet */
  paint(sheet) {
    const anchor = this.#anchor;
    const strokes = [...this.#unanswered];
    if (anchor) strokes.push({ kind: this.#kind, cells: [anchor, anchor] });
    if (this.#stroke) strokes.push(this.#stroke);
    const { context } = sheet;
    context.save();
    for (const { kind, cells } of strokes) {
      context.fillStyle = `${theme.tones.accent}66`;
      context.strokeStyle = theme.tones.accent;
      context.beginPath();
      if (kind === "cells") paintCells(sheet, cells);
      else if (kind === "box") paintBox(sheet, cells);
      else paintLine(sheet, cells);
    }
    context.restore();
  }

  /** @param {Cell} end */
  #tap(end) {
    const anchor = this.#anchor;
    this.#anchor = anchor ? undefined : end;
    if (anchor && (this.#kind === "box" || !isSame(anchor, end))) this.#submit([anchor, end]);
  }

  /** @param {Cell[]} cells */
  async #submit(cells) {
    const stroke = { kind: this.#kind, cells };
    this.#anchor = undefined;
    this.#unanswered.add(stroke);
    await this.#send(cells);
    this.#unanswered.delete(stroke);
    this.#wake();
  }

  /** @param {Point} place */
  #cross(place) {
    if (!this.#stroke) return;
    const { at, cells, crossed } = this.#stroke;
    for (const cell of cellsCrossed(at, place)) {
      const isOnBoard = contains(this.#camera.whole, { x: cell[1], y: cell[0] });
      if (!isOnBoard || crossed.has(String(cell)) || cells.length >= MOST_CELLS) continue;
      crossed.add(String(cell));
      cells.push(cell);
    }
  }

  /**
   * @param {Point} place
   * @returns {Cell}
   */
  #endNear(place) {
    const { rows, columns } = this.#camera;
    if (this.#kind === "box") return cellNear(place, this.#camera);
    return [clamp(Math.round(place.y), 0, rows), clamp(Math.round(place.x), 0, columns)];
  }
}

/**
 * @param {Sheet} sheet
 * @param {Cell[]} cells
 */
function paintCells({ context }, cells) {
  for (const [row, column] of cells) context.rect(column, row, 1, 1);
  context.fill();
}

/**
 * @param {Sheet} sheet
 * @param {Cell[]} ends
 */
function paintBox(sheet, [one, other]) {
  const { context, pixel } = sheet;
  const [top, left] = [0, 1].map((axis) => Math.min(one[axis], other[axis]));
  const [rows, columns] = [0, 1].map((axis) => Math.abs(one[axis] - other[axis]) + 1);
  context.rect(left, top, columns, rows);
  context.fill();
  context.lineWidth = 2 * pixel;
  context.stroke();
  if (rows * columns === 1) return;
  writeSize(sheet, `${columns} × ${rows}`, left + columns / 2, top + rows / 2);
}

/**
 * @param {Sheet} sheet
 * @param {Cell[]} ends
 */
function paintLine(sheet, [one, other]) {
  const { context, pixel } = sheet;
  context.moveTo(one[1], one[0]);
  context.lineTo(other[1], other[0]);
  context.lineWidth = Math.max(0.12, 3 * pixel);
  context.stroke();
  context.fillStyle = theme.tones.accent;
  context.strokeStyle = theme.colors.ground;
  context.lineWidth = 2 * pixel;
  for (const [row, column] of [one, other]) {
    sheet.circle(column, row, 7 * pixel);
    context.fill();
    context.stroke();
  }
  const length = +Math.hypot(one[0] - other[0], one[1] - other[1]).toFixed(1);
  if (length) writeSize(sheet, String(length), (one[1] + other[1]) / 2, (one[0] + other[0]) / 2);
}

/**
 * @param {Sheet} sheet
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
function writeSize(sheet, text, x, y) {
  sheet.write(text, x, y, theme.text.heading * sheet.pixel, theme.tones.plain);
}
