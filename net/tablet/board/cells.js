/** Which cells a point, a move or an area covers. */

import { clamp } from "./camera.js";

/** @import { Area, Cell } from "../wire.js" */
/** @import { Point } from "./camera.js" */

/**
 * The cell of a board that is nearest to a place.
 * @param {Point} place
 * @param {{rows: number, columns: number}} board
 * @returns {Cell}
 */
export function cellNear({ x, y }, { rows, columns }) {
  return [clamp(Math.floor(y), 0, rows - 1), clamp(Math.floor(x), 0, columns - 1)];
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function isSame(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * The steps from one cell to another, where a diagonal counts one.
 * @param {Cell} one
 * @param {Cell} other
 */
export function stepsBetween(one, other) {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));
}

/**
 * The cells that a straight move crosses, in order. Each shares a side with the one before.
 * @param {Point} from
 * @param {Point} to
 * @returns {Generator<Cell>}
 */
export function* cellsCrossed(from, to) {
  let [row, column] = [Math.floor(from.y), Math.floor(from.x)];
  const [lastRow, lastColumn] = [Math.floor(to.y), Math.floor(to.x)];
  const [down, across] = [to.y - from.y, to.x - from.x];
  yield [row, column];
  while (row !== lastRow || column !== lastColumn) {
    const untilRow = row === lastRow ? Infinity : (row + +(down > 0) - from.y) / down;
    const untilColumn =
      column === lastColumn ? Infinity : (column + +(across > 0) - from.x) / across;
    if (untilRow < untilColumn) row += Math.sign(down);
    else column += Math.sign(across);
    yield [row, column];
  }
}

/**
 * @param {Area} area
 * @returns {Generator<Cell>}
 */
export function* cellsOf({ top, left, rows, columns }) {
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) yield [row, column];
  }
}

/**
 * @param {Area} one
 * @param {Area} other
 */
export function overlap(one, other) {
  const isLevel = one.top < other.top + other.rows && other.top < one.top + one.rows;
  return isLevel && one.left < other.left + other.columns && other.left < one.left + one.columns;
}

/**
 * An area with a margin of cells on every side.
 * @param {Area} area
 * @param {number} margin
 * @returns {Area}
 */
export function widen({ top, left, rows, columns }, margin) {
  return {
    top: top - margin,
    left: left - margin,
    rows: rows + 2 * margin,
    columns: columns + 2 * margin,
  };
}
