/** Fog: two layers of one texture drift across each other, inside a feathered mask. */

import { art } from "../art.js";
import { softMask } from "./blend.js";
import { clamp } from "./camera.js";
import { TEXTURE_SPAN } from "./ground.js";

/** @import { GroundNode } from "./ground.js" */
/** @import { Sheet } from "./sheet.js" */

/** @type {Record<string, number | undefined>} */
const THICKNESS = { 1: 1, 2: 0.45 };
const EDGE = { detail: 8, feather: 0.95, wander: 0.35 };
const LARGEST_MASK = 1024;
/** The size of each layer's texture in cells, and its drift in cells a second. */
const LAYERS = [
  { span: TEXTURE_SPAN, east: 0.11, south: 0.04, opacity: 1 },
  { span: TEXTURE_SPAN * 1.7, east: -0.07, south: 0.09, opacity: 0.7 },
];

export class FogPainter {
  /** @type {{fog: string, canvas: HTMLCanvasElement} | undefined} */
  #mask;
  #sheet;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
  }

  /**
   * @param {GroundNode | undefined} node
   * @param {number} time
   * @returns {boolean} Whether any fog is in view.
   */
  paint(node, time) {
    const { context, camera } = this.#sheet;
    const { fog = "", fog_art = "" } = node ?? {};
    const texture = fog_art && this.#isInView(fog) ? art(fog_art).bitmap : undefined;
    const pattern = texture && context.createPattern(texture, "repeat");
    context.canvas.hidden = !pattern;
    if (!pattern) return false;

    this.#sheet.begin();
    context.save();
    context.globalCompositeOperation = "lighter";
    for (const { span, east, south, opacity } of LAYERS) {
      const drift = new DOMMatrix().translate((east * time) / 1000, (south * time) / 1000);
      pattern.setTransform(drift.scale(span / texture.width));
      context.fillStyle = pattern;
      context.globalAlpha = opacity;
      context.fillRect(-0.9, -0.9, camera.columns + 1.8, camera.rows + 1.8);
    }
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-in";
    context.drawImage(this.#maskOf(fog), -1, -1, camera.columns + 2, camera.rows + 2);
    context.restore();
    return true;
  }

  /** @param {string} fog */
  #isInView(fog) {
    const { camera } = this.#sheet;
    const { top, left, rows, columns } = camera.visible;
    for (let row = top; row < top + rows; row++) {
      const start = row * camera.columns + left;
      if (/[12]/.test(fog.slice(start, start + columns))) return true;
    }
    return false;
  }

  /** @param {string} fog */
  #maskOf(fog) {
    if (this.#mask?.fog !== fog) {
      const { rows, columns } = this.#sheet.camera;
      /** @type {(row: number, column: number) => number} */
      const thicknessAt = (row, column) =>
        column >= 0 && column < columns ? (THICKNESS[fog[row * columns + column]] ?? 0) : 0;
      const area = { top: -1, left: -1, rows: rows + 2, columns: columns + 2 };
      const detail = clamp(Math.floor(LARGEST_MASK / Math.max(rows, columns)), 1, EDGE.detail);
      this.#mask = { fog, canvas: softMask(area, thicknessAt, { ...EDGE, detail }) };
    }
    return this.#mask.canvas;
  }
}
