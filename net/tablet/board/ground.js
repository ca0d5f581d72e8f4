/** The ground: textures baked in patches, of which only those that changed are baked again. */

import { art } from "../art.js";
import { makeCanvas } from "../dom.js";
import { theme } from "../theme.js";
import { softMask } from "./blend.js";
import { clamp } from "./camera.js";
import { cellsOf } from "./cells.js";

/** @import { Area } from "../wire.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {{texture: string, prop?: string}} Terrain
 * @typedef {{terrains: Terrain[], cells: string, fog?: string, fog_art?: string}} GroundNode
 */

/** The cells along a texture's side, and so along a patch's. */
export const TEXTURE_SPAN = 8;
const PATCH_PIXELS = 512;
export const FIRST_TERRAIN = 48;
const BLEND = { detail: 16, feather: 0.5, wander: 0.24 };
const RIM = { detail: 32, feather: 0.12, wander: 0.1 };
/** @type {Terrain} */
const HOLE = { texture: "" };

export class GroundPainter {
  /** @type {GroundNode | undefined} */
  #node;
  /** @type {Map<string, {recipe: string, node: GroundNode, canvas: HTMLCanvasElement}>} */
  #patches = new Map();
  #sheet;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
  }

  /** @param {GroundNode} node */
  paint(node) {
    this.#node = node;
    const textures = [...new Set(node.terrains.map(({ texture }) => texture))].filter(Boolean);
    const sprites = textures.map((texture) => art(texture));
    const { visible } = this.#sheet.camera;
    if (sprites.every(({ bitmap, failed }) => bitmap || failed)) {
      for (const patch of patchesOver(visible)) {
        this.#sheet.lay(this.#baked(patch, node, textures), patch);
      }
    }
    this.#ruleGrid(visible);
    standProps(this.#sheet, node);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #terrainAt(row, column) {
    return this.#node ? terrainAt(this.#node, this.#sheet.camera, row, column) : HOLE;
  }

  /**
   * @param {Area} patch
   * @param {GroundNode} node
   * @param {string[]} textures
   */
  #baked(patch, node, textures) {
    const key = `${patch.top},${patch.left}`;
    const known = this.#patches.get(key);
    if (known?.node === node) return known.canvas;
    const side = TEXTURE_SPAN + 2;
    const around = { top: patch.top - 1, left: patch.left - 1, rows: side, columns: side };
    const used = [...cellsOf(around)].map(([row, column]) => this.#terrainAt(row, column).texture);
    const recipe = [textures[0], ...used].join();
    const canvas = known?.recipe === recipe ? known.canvas : this.#bake(patch, textures, used);
    this.#patches.set(key, { recipe, node, canvas });
    return canvas;
  }

  /**
   * The first texture lies under all the others, and then the holes are cut.
   * @param {Area} patch
   * @param {string[]} textures
   * @param {string[]} used
   */
  #bake(patch, [base, ...others], used) {
    const context = makeCanvas(PATCH_PIXELS, PATCH_PIXELS);
    /** @type {(texture: string, edge: typeof BLEND) => HTMLCanvasElement} */
    const maskOf = (texture, edge) =>
      softMask(patch, (row, column) => +(this.#terrainAt(row, column).texture === texture), edge);
    const cover = (/** @type {CanvasImageSource | undefined} */ image) =>
      image && context.drawImage(image, 0, 0, PATCH_PIXELS, PATCH_PIXELS);

    // Each texture is poured into the gap that its mask cuts in what is there.
    cover(base ? art(base).bitmap : undefined);
    for (const texture of others.filter((other) => used.includes(other))) {
      context.globalCompositeOperation = "destination-out";
      cover(maskOf(texture, BLEND));
      context.globalCompositeOperation = "destination-over";
      cover(art(texture).bitmap);
    }
    context.globalCompositeOperation = "destination-out";
    if (used.includes("")) cover(maskOf("", RIM));
    return context.canvas;
  }

  /** @param {Area} area */
  #ruleGrid({ top, left, rows, columns }) {
    const { context, pixel } = this.#sheet;
    context.save();
    context.globalCompositeOperation = "source-atop";
    context.globalAlpha = clamp(0.002 / pixel, 0.04, 0.08);
    context.fillStyle = theme.tones.plain;
    for (let row = top + 1; row < top + rows; row++) {
      context.fillRect(left, row - pixel / 2, columns, pixel);
    }
    for (let column = left + 1; column < left + columns; column++) {
      context.fillRect(column - pixel / 2, top, pixel, rows);
    }
    context.restore();
  }
}

/**
 * @param {GroundNode} node
 * @param {{rows: number, columns: number}} board
 * @param {number} row
 * @param {number} column
 */
export function terrainAt({ terrains, cells }, { rows, columns }, row, column) {
  if (row < 0 || row >= rows || column < 0 || column >= columns) return HOLE;
  return terrains[cells.charCodeAt(row * columns + column) - FIRST_TERRAIN] ?? HOLE;
}

/**
 * @param {Sheet} sheet
 * @param {GroundNode} node
 */
export function standProps(sheet, node) {
  if (!node.terrains.some(({ prop }) => prop)) return;
  for (const [row, column] of cellsOf(sheet.camera.visible)) {
    const { prop } = terrainAt(node, sheet.camera, row, column);
    if (prop) sheet.stamp(art(prop).bitmap, column + 0.5, row + 0.5, 1.06);
  }
}

/** @param {Area} area */
export function* patchesOver(area) {
  const span = TEXTURE_SPAN;
  for (let top = area.top - (area.top % span); top < area.top + area.rows; top += span) {
    for (let left = area.left - (area.left % span); left < area.left + area.columns; left += span) {
      yield { top, left, rows: span, columns: span };
    }
  }
}
