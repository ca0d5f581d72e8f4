/** Darkness. All of a board's shades go into one mask, so that they meet without a seam. */

import { makeCanvas } from "../dom.js";
import { clamp } from "./camera.js";
import { overlap, widen } from "./cells.js";

/** @import { Area } from "../wire.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {{area: Area, runs: number[], fine?: number, opacity?: number}} ShadeNode */

const BLACK = 255;
/** Of clear, dim and black. */
const OPACITIES = [0, 150, BLACK];
const USUAL_FINE = 4;
const FINEST = 8;

export class Shades {
  /** @type {Map<object, ShadeNode>} */
  #nodes = new Map();
  /** @type {Area[]} */
  #changed = [];
  /** @type {Mask | undefined} */
  #mask;

  /**
   * @param {object} owner
   * @param {ShadeNode | undefined} node Nothing takes the owner's shade away.
   */
  set(owner, node) {
    for (const shade of [this.#nodes.get(owner), node]) if (shade) this.#changed.push(shade.area);
    if (node) this.#nodes.set(owner, node);
    else this.#nodes.delete(owner);
  }

  /** @param {Sheet} sheet */
  paint({ context, camera }) {
    const nodes = [...this.#nodes.values()];
    const changed = new Map(this.#changed.splice(0).map((area) => [JSON.stringify(area), area]));
    if (!nodes.length) {
      this.#mask = undefined;
      return;
    }
    const { rows, columns, whole } = camera;
    const fine = Math.min(Math.max(...nodes.map((node) => node.fine ?? USUAL_FINE)), FINEST);
    let mask = this.#mask;
    if (mask?.rows === rows && mask.columns === columns && mask.fine === fine) {
      mask.redo([...changed.values()], nodes);
    } else {
      mask = this.#mask = new Mask(rows, columns, fine);
      mask.redo([whole], nodes);
    }
    context.imageSmoothingQuality = "low";
    context.globalAlpha = Math.max(...nodes.map((node) => node.opacity ?? 100)) / 100;
    context.drawImage(mask.context.canvas, -1, -1, columns + 2, rows + 2);
    context.globalAlpha = 1;
  }
}

/** A pixel for each part. It reaches a cell beyond the board, over what overhangs the edge. */
class Mask {
  #opacities;

  /**
   * @param {number} rows
   * @param {number} columns
   * @param {number} fine
   */
  constructor(rows, columns, fine) {
    this.rows = rows;
    this.columns = columns;
    this.fine = fine;
    this.context = makeCanvas((columns + 2) * fine, (rows + 2) * fine);
    this.#opacities = new Uint8Array(rows * columns * fine ** 2);
  }

  /**
   * @param {Area[]} areas
   * @param {ShadeNode[]} nodes
   */
  redo(areas, nodes) {
    for (const area of areas) this.#wipe(area);
    for (const node of nodes) if (areas.some((area) => overlap(area, node.area))) this.#lay(node);
    for (const area of areas) this.#soften(widen(area, 1));
  }

  /**
   * The parts of an area that are on the board.
   * @param {Area} area
   */
  #partsOf({ top, left, rows, columns }) {
    const [north, south] = [top, top + rows].map((row) => clamp(row, 0, this.rows) * this.fine);
    const [west, east] = [left, left + columns].map((at) => clamp(at, 0, this.columns) * this.fine);
    return { north, south, west, east };
  }

  /** @param {Area} area */
  #wipe(area) {
    const { north, south, west, east } = this.#partsOf(area);
    const stride = this.columns * this.fine;
    for (let y = north; y < south; y++) {
      this.#opacities.fill(0, y * stride + west, y * stride + east);
    }
  }

  /** @param {ShadeNode} node */
  #lay({ area, runs, fine = USUAL_FINE }) {
    const width = area.columns * fine;
    const parts = new Uint8Array(width * area.rows * fine);
    let start = 0;
    runs.forEach((length, index) => parts.fill(OPACITIES[index % 3], start, (start += length)));

    const { north, south, west, east } = this.#partsOf(area);
    const opacities = this.#opacities;
    const stride = this.columns * this.fine;
    const scale = fine / this.fine;
    for (let y = north; y < south; y++) {
      const line = Math.floor((y + 0.5) * scale - area.top * fine) * width;
      for (let x = west; x < east; x++) {
        const opacity = parts[line + Math.floor((x + 0.5) * scale - area.left * fine)];
        if (opacity > opacities[y * stride + x]) opacities[y * stride + x] = opacity;
      }
    }
  }

  /**
   * Darkness spreads a little into the light, and never the other way.
   * @param {Area} area
   */
  #soften({ top, left, rows, columns }) {
    const { fine } = this;
    const opacities = this.#opacities;
    const [stride, height] = [this.columns * fine, this.rows * fine];
    const image = this.context.createImageData(columns * fine, rows * fine);
    const { data, width } = image;
    const across = Int32Array.from({ length: width + 2 }, (_, x) =>
      clamp(left * fine + x - 1, 0, stride - 1),
    );
    /** @type {(line: number, x: number) => number} */
    const blur = (line, x) =>
      opacities[line + across[x]] +
      opacities[line + across[x + 1]] +
      opacities[line + across[x + 2]];
    for (let y = 0; y < rows * fine; y++) {
      const [above, line, below] = [-1, 0, 1].map(
        (step) => clamp(top * fine + y + step, 0, height - 1) * stride,
      );
      for (let x = 0; x < width; x++) {
        const own = opacities[line + across[x + 1]];
        const around = own < BLACK ? (blur(above, x) + blur(line, x) + blur(below, x)) / 9 : own;
        data[4 * (y * width + x) + 3] = Math.max(own, around);
      }
    }
    this.context.putImageData(image, (left + 1) * fine, (top + 1) * fine);
  }
}
