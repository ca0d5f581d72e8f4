/**
 * The ground of a map, which is too large to bake whole. Only the tiles in view are baked, as
 * finely as they show and a few to a frame. A sketch of one pixel to a cell stands in for the rest.
 */

import { art } from "../art.js";
import { makeCanvas } from "../dom.js";
import { softMask } from "./blend.js";
import { clamp } from "./camera.js";
import { cellsOf, widen } from "./cells.js";
import { FIRST_TERRAIN, patchesOver, standProps, terrainAt, TEXTURE_SPAN } from "./ground.js";

/** @import { Bitmap } from "../art.js" */
/** @import { Area } from "../wire.js" */
/** @import { GroundNode } from "./ground.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Tile
 * @property {GroundNode} node The last one that it was compared with.
 * @property {string} recipe The textures of its cells and of those around, in that node.
 * @property {string} [only] The texture of all of those, if they have just one.
 * @property {{recipe: string, canvas: HTMLCanvasElement}} [baked]
 */

/** On cells of fewer pixels than this, the sketch is as good. */
const SMALLEST_TEXTURED = 8;
const TILE_PIXELS = { least: 64, most: 512 };
/** Tiles that are out of view are let go once all of them have more pixels than this. */
const MOST_PIXELS = 12 * 2 ** 20;
const MILLISECONDS_TO_BAKE = 8;
/** It strays little, since a wall may lie between two surfaces. */
const BLEND = { feather: 0.3, wander: 0.11 };
const NEIGHBOURS = [[0, 0], [-1, 0], [0, -1], [0, 1], [1, 0], [-1, -1], [-1, 1], [1, -1], [1, 1]];

/** @type {Map<string, HTMLCanvasElement>} */
const swatches = new Map();

export class SurfacePainter {
  /**
   * The one that was laid longest ago comes first.
   * @type {Map<string, Tile>}
   */
  #tiles = new Map();
  /** @type {{node: GroundNode, arrived: number, canvas: HTMLCanvasElement} | undefined} */
  #sketch;
  #sheet;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.#sheet = sheet;
  }

  /**
   * @param {GroundNode} node
   * @returns {boolean} Whether it is finished. If not, it needs another frame.
   */
  paint(node) {
    const sheet = this.#sheet;
    const { shot, visible, whole } = sheet.camera;
    if (shot.zoom < SMALLEST_TEXTURED) {
      this.#laySketch(node, whole);
      return true;
    }
    const wanted = 2 ** Math.ceil(Math.log2(0.8 * TEXTURE_SPAN * shot.zoom * sheet.density));
    const pixels = clamp(wanted, TILE_PIXELS.least, TILE_PIXELS.most);
    const areas = [...patchesOver(visible)];
    let timeLeft = MILLISECONDS_TO_BAKE;
    let isFinished = true;
    for (const area of areas) {
      const tile = this.#tileOver(area, node);
      if (tile.only !== undefined) {
        const swatch = tile.only && swatchOf(tile.only, pixels);
        if (swatch) sheet.lay(swatch, area);
        continue;
      }
      if (!isFresh(tile, pixels) && timeLeft > 0) {
        const start = performance.now();
        this.#bake(tile, area, pixels);
        timeLeft -= performance.now() - start;
      } else if (!isFresh(tile, pixels)) {
        isFinished = false;
      }
      if (tile.baked) sheet.lay(tile.baked.canvas, area);
      else this.#laySketch(node, area);
    }
    this.#trim(areas.length);
    standProps(sheet, node);
    return isFinished;
  }

  dispose() {
    for (const tile of this.#tiles.values()) discard(tile);
  }

  /**
   * @param {Area} area
   * @param {GroundNode} node
   */
  #tileOver(area, node) {
    const key = `${area.top},${area.left}`;
    let tile = this.#tiles.get(key);
    if (tile?.node !== node) {
      const textures = this.#texturesIn(widen(area, 2), node);
      const only = textures.every((texture) => texture === textures[0]) ? textures[0] : undefined;
      tile = { node, recipe: only ?? textures.join(), only, baked: tile?.baked };
      if (only !== undefined) discard(tile);
    }
    this.#tiles.delete(key);
    this.#tiles.set(key, tile);
    return tile;
  }

  /**
   * @param {Area} area
   * @param {GroundNode} node
   */
  #texturesIn({ top, left, rows, columns }, node) {
    const { camera } = this.#sheet;
    const textures = [];
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++) {
        textures.push(terrainAt(node, camera, row, column).texture);
      }
    }
    return textures;
  }

  /**
   * Add up the textures, each through its mask, and cut the holes. It waits for any that is late.
   * @param {Tile} tile
   * @param {Area} area
   * @param {number} pixels
   */
  #bake(tile, area, pixels) {
    const around = widen(area, 2);
    const textures = this.#texturesIn(around, tile.node);
    /** @type {(row: number, column: number) => string} */
    const textureAt = (row, column) =>
      textures[(row - around.top) * around.columns + column - around.left];
    /**
     * A hole blends as its neighbour does, so that ground is whole up to the hole's border.
     * @type {(row: number, column: number) => string}
     */
    const blendsAs = (row, column) => {
      const step = NEIGHBOURS.find(([down, across]) => textureAt(row + down, column + across));
      return step ? textureAt(row + step[0], column + step[1]) : "";
    };
    const used = [...new Set(textures)].filter(Boolean);
    if (!used.map((name) => art(name)).every(({ bitmap, failed }) => bitmap || failed)) return;

    const context = makeCanvas(pixels, pixels);
    const side = pixels / TEXTURE_SPAN;
    const edge = { ...BLEND, detail: clamp(side / 2, 4, 16) };
    context.globalCompositeOperation = "lighter";
    for (const texture of used) {
      const swatch = swatchOf(texture, pixels);
      if (!swatch) continue;
      if (used.length === 1) {
        context.drawImage(swatch, 0, 0);
        continue;
      }
      const mask = softMask(area, (row, column) => +(blendsAs(row, column) === texture), edge);
      const layer = makeCanvas(pixels, pixels);
      layer.drawImage(mask, 0, 0, pixels, pixels);
      layer.globalCompositeOperation = "source-in";
      layer.drawImage(swatch, 0, 0);
      context.drawImage(layer.canvas, 0, 0);
      mask.width = layer.canvas.width = 0;
    }
    for (const [row, column] of cellsOf(area)) {
      if (textureAt(row, column)) continue;
      context.clearRect((column - area.left) * side, (row - area.top) * side, side, side);
    }
    discard(tile);
    tile.baked = { recipe: tile.recipe, canvas: context.canvas };
  }

  /** @param {number} inView So many of the last tiles are kept, whatever their size. */
  #trim(inView) {
    const tiles = [...this.#tiles.values()];
    const pixelsOf = (/** @type {Tile} */ { baked }) => (baked?.canvas.width ?? 0) ** 2;
    let excess = tiles.reduce((sum, tile) => sum + pixelsOf(tile), -MOST_PIXELS);
    for (let index = 0; excess > 0 && index < tiles.length - inView; index++) {
      excess -= pixelsOf(tiles[index]);
      discard(tiles[index]);
    }
  }

  /**
   * @param {GroundNode} node
   * @param {Area} area
   */
  #laySketch(node, { top, left, rows, columns }) {
    const { context } = this.#sheet;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#sketchOf(node), left, top, columns, rows, left, top, columns, rows);
    context.imageSmoothingEnabled = true;
  }

  /** @param {GroundNode} node */
  #sketchOf(node) {
    const bitmaps = node.terrains.map(({ texture }) => (texture ? art(texture).bitmap : undefined));
    const arrived = bitmaps.filter(Boolean).length;
    if (this.#sketch?.node === node && this.#sketch.arrived === arrived) return this.#sketch.canvas;
    const { rows, columns } = this.#sheet.camera;
    const context = makeCanvas(columns, rows);
    const image = context.createImageData(columns, rows);
    const colors = bitmaps.map((bitmap) => (bitmap ? meanColorOf(bitmap) : 0));
    const cells = new Uint32Array(image.data.buffer);
    for (let at = 0; at < cells.length; at++) {
      cells[at] = colors[node.cells.charCodeAt(at) - FIRST_TERRAIN] ?? 0;
    }
    context.putImageData(image, 0, 0);
    if (this.#sketch) this.#sketch.canvas.width = 0;
    this.#sketch = { node, arrived, canvas: context.canvas };
    return context.canvas;
  }
}

/**
 * @param {Tile} tile
 * @param {number} pixels
 */
function isFresh({ baked, recipe }, pixels) {
  return baked?.recipe === recipe && [pixels, 2 * pixels].includes(baked.canvas.width);
}

/** @param {Tile} tile */
function discard(tile) {
  if (tile.baked) tile.baked.canvas.width = 0; // Safari is slow to free a canvas by itself.
  tile.baked = undefined;
}

/**
 * A texture at the size of a tile, if it has arrived.
 * @param {string} texture
 * @param {number} pixels
 */
function swatchOf(texture, pixels) {
  const key = `${texture} ${pixels}`;
  const { bitmap } = art(texture);
  if (bitmap && !swatches.has(key)) swatches.set(key, shrink(bitmap, pixels).canvas);
  return swatches.get(key);
}

/** @type {WeakMap<Bitmap, number>} */
const meanColors = new WeakMap();

/**
 * As the four bytes of a pixel.
 * @param {Bitmap} bitmap
 */
function meanColorOf(bitmap) {
  let color = meanColors.get(bitmap);
  if (color === undefined) {
    const { data } = shrink(bitmap, 16).getImageData(0, 0, 16, 16);
    const sums = [0, 0, 0, 0];
    data.forEach((level, index) => (sums[index % 4] += level));
    [color] = new Uint32Array(Uint8Array.from(sums, (sum) => sum / 256).buffer);
    meanColors.set(bitmap, color);
  }
  return color;
}

/**
 * @param {Bitmap} bitmap
 * @param {number} pixels
 */
function shrink(bitmap, pixels) {
  const context = makeCanvas(pixels, pixels);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, pixels, pixels);
  return context;
}
