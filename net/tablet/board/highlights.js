/** The cells of one `Marks` node. */

import { colorOf, theme } from "../theme.js";
import { press } from "../widgets/tappable.js";
import { clamp, contains, middleOf } from "./camera.js";

/** @import { Site } from "../widgets/index.js" */
/** @import { Cell, Tappable, Tone } from "../wire.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {Tappable & {cells: Cell[], labels?: string[], tone?: Tone,
 *   label?: string}} MarksNode
 */

/** Cells of fewer pixels than this have no room for a label. */
const SMALLEST_LABELLED = 20;
/** A few marks are targets, and stand out. More are a region, and let the ground show. */
const FEW = 8;

export class Highlights {
  /** @type {MarksNode} */
  node = { cells: [] };
  /** @type {Set<string>} */
  #cells = new Set();
  #site;

  /**
   * @param {Site} site
   * @param {HTMLElement} element
   */
  constructor(site, element) {
    this.#site = site;
    this.element = element;
  }

  /** @param {MarksNode} node */
  show(node) {
    this.node = node;
    this.#cells = new Set(node.cells.map(String));
  }

  /** @param {Cell} cell */
  has(cell) {
    return this.#cells.has(String(cell));
  }

  /** @param {Cell} cell */
  press(cell) {
    return press(this.#site, this.node, { cells: [cell] });
  }

  /** @param {Sheet} sheet */
  paintTiles(sheet) {
    const { context, camera } = sheet;
    const { visible } = camera;
    const isFaint = this.node.cells.length > FEW && this.node.tone !== "danger";
    const strength = isFaint ? 0.5 : 1;
    context.save();
    context.fillStyle = context.strokeStyle = this.#color;
    context.lineWidth = Math.max(0.03, sheet.pixel);
    for (const place of this.node.cells.map(middleOf)) {
      if (!contains(visible, place)) continue;
      context.beginPath();
      sheet.addTile(place.x, place.y, 0.88);
      context.globalAlpha = 0.26 * strength;
      context.fill();
      context.globalAlpha = 0.9 * strength ** 2;
      context.stroke();
    }
    context.restore();
  }

  /**
   * @param {Sheet} sheet
   * @param {Set<string>} occupied On these cells the label moves up, off the piece's face.
   */
  paintLabels(sheet, occupied) {
    const { visible, shot } = sheet.camera;
    if (shot.zoom < SMALLEST_LABELLED) return;
    const height = clamp(0.24 * shot.zoom, theme.text.caption, theme.text.heading) * sheet.pixel;
    this.node.labels?.forEach((label, index) => {
      const cell = this.node.cells[index];
      if (!cell || !contains(visible, middleOf(cell))) return;
      const { x, y } = middleOf(cell);
      sheet.write(label, x, occupied.has(String(cell)) ? y - 0.32 : y, height, this.#color);
    });
  }

  get #color() {
    return colorOf(this.node.why_not ? "muted" : (this.node.tone ?? "accent"));
  }
}
