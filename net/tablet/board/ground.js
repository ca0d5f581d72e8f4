/** The ground: textures baked in patches, of which only those that changed are baked again. */

import { art } from "../art.js";
import { makeCanvas } from "../dom.js";
import { theme } from "../theme.js";
import { softMask } from "./blend.js";
import { clamp } from "./camera.js";

/** @import { Area } from "../wire.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {{texture: string, prop?: string}} Terrain
 * @typedef {{terrains: Terrain[], cells: string, fog?: string, fog_art?: string}} GroundNode
 */

/** The cells along a texture's side, and so along a patch's. */
export const TEXTURE_SPAN = 8;
const PATCH_PIXELS = 512;
const FIRST_TERRAIN = 48;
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

  /** @param {GroundNode | undefined} node */
  paint(node) {
    this.#node = node;
    this.#sheet.begin();
    if (!node) return;
    const textures = [...new Set(node.terrains.map(({ texture }) => texture))].filter(Boolean);
    const sprites = textures.map((texture) => art(texture));
    const { visible } = this.#sheet.camera;
    if (sprites.every(({ bitmap, failed }) => bitmap || failed)) {
      for (const patch of patchesOver(visible)) {
        this.#lay(patch, this.#baked(patch, node, textures));
      }
    }
    this.#ruleGrid(visible);
    this.#standProps(visible);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #terrainAt(row, column) {
    const { rows, columns } = this.#sheet.camera;
    if (!this.#node || row < 0 || row >= rows || column < 0 || column >= columns) return HOLE;
    const code = this.#node.cells.charCodeAt(row * columns + column);
    return this.#node.terrains[code - FIRST_TERRAIN] ?? HOLE;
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

  /**
   * Patches are laid on whole pixels, or hairlines would show between them.
   * @param {Area} patch
   * @param {HTMLCanvasElement} canvas
   */
  #lay({ top, left, rows, columns }, canvas) {
    const { context, camera, density } = this.#sheet;
    const near = camera.toScreen({ x: left, y: top });
    const far = camera.toScreen({ x: left + columns, y: top + rows });
    const [x, y, right, bottom] = [near.x, near.y, far.x, far.y].map((edge) =>
      Math.round(edge * density),
    );
    context.save();
    context.resetTransform();
    context.imageSmoothingQuality = "low";
    context.drawImage(canvas, x, y, right - x, bottom - y);
    context.restore();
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

  /** @param {Area} area */
  #standProps(area) {
    for (const [row, column] of cellsOf(area)) {
      const { prop } = this.#terrainAt(row, column);
      if (prop) this.#sheet.stamp(art(prop).bitmap, column + 0.5, row + 0.5, 1.06);
    }
  }
}

/** @param {Area} area */
function* cellsOf({ top, left, rows, columns }) {
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) yield [row, column];
  }
}

/** @param {Area} area */
function* patchesOver(area) {
  const span = TEXTURE_SPAN;
  for (let top = area.top - (area.top % span); top < area.top + area.rows; top += span) {
    for (let left = area.left - (area.left % span); left < area.left + area.columns; left += span) {
      yield { top, left, rows: span, columns: span };
    }
  }
}
