/** Says which cell, piece or marks a finger means. Under a brush, no piece or mark is meant. */

import { isUsable, responds } from "../widgets/tappable.js";
import { contains } from "./camera.js";
import { byPlaceInTree } from "./cast.js";
import { isSame } from "./cells.js";

/** @import { Cell } from "../wire.js" */
/** @import { Point } from "./camera.js" */
/** @import { Figure } from "./figure.js" */
/** @import { BoardView } from "./view.js" */

/** However small the cells are, a piece or a mark takes taps in a square of this many pixels. */
export const FINGER = 44;
/** On a map it is at most this many cells from the finger, or bare ground could not be tapped. */
const FARTHEST_ON_A_MAP = 1;

export class Picker {
  #board;

  /** @param {BoardView} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * The top marks on a cell that answer a tap.
   * @param {Cell} cell
   */
  marksOn(cell) {
    if (this.#board.brush.kind) return undefined;
    const all = [...this.#board.highlights];
    const found = all.filter((marks) => responds(marks.node) && marks.has(cell));
    return found.sort(byPlaceInTree).pop();
  }

  /**
   * The piece that a finger at a point could carry.
   * @param {Point} point
   */
  portableAt(point) {
    /** @type {(cell: Cell) => Figure | undefined} */
    const portableOn = (cell) =>
      this.#piecesOn(cell)
        .filter(({ node, isHeld }) => node.reach !== undefined && isUsable(node) && !isHeld)
        .pop();
    if (!this.#board.cast.figures.some(({ node }) => node.reach !== undefined)) return undefined;
    return this.#cellsNear(point).map(portableOn).find(Boolean);
  }

  /** @param {Cell} cell */
  pieceOn(cell) {
    return this.#piecesOn(cell).pop();
  }

  /**
   * Those that answer a tap, from the bottom up.
   * @param {Cell} cell
   */
  #piecesOn(cell) {
    if (this.#board.brush.kind) return [];
    return this.#board.cast.figures.filter(
      ({ node, isLeaving }) => isSame(node.cell, cell) && !isLeaving && responds(node),
    );
  }

  /**
   * The nearest cell within a finger's reach that answers a tap, or else the one at the point.
   * @param {Point} point
   */
  cellMeantBy(point) {
    const near = this.#cellsNear(point);
    const live = near.find((cell) => this.marksOn(cell) ?? this.pieceOn(cell));
    const { camera } = this.#board;
    return live ?? (contains(camera.whole, camera.toBoard(point)) ? near[0] : undefined);
  }

  /**
   * The cell at a point, and then the others within a finger's reach, the nearest first.
   * @param {Point} point
   */
  #cellsNear(point) {
    const { x, y } = this.#board.camera.toBoard(point);
    const farthest = this.#board.roams ? FARTHEST_ON_A_MAP : Infinity;
    const reach = Math.min(FINGER / 2 / this.#board.camera.shot.zoom, farthest);
    /** @type {Cell[]} */
    const near = [[Math.floor(y), Math.floor(x)]];
    for (let row = Math.ceil(y - 0.5 - reach); row + 0.5 <= y + reach; row++) {
      for (let column = Math.ceil(x - 0.5 - reach); column + 0.5 <= x + reach; column++) {
        near.push([row, column]);
      }
    }
    const gapTo = (/** @type {Cell} */ cell) => Math.hypot(cell[0] + 0.5 - y, cell[1] + 0.5 - x);
    return near.sort((one, other) => gapTo(one) - gapTo(other));
  }
}
