/** Turns square cells into patches with soft, wandering edges. */

import { makeCanvas } from "../dom.js";

/** @import { Area } from "../wire.js" */

/**
 * @typedef {object} Edge
 * @property {number} detail Pixels of mask to a cell.
 * @property {number} feather The width of the fade, in cells, up to 1.
 * @property {number} wander How far the edge strays, in cells. Under 0.5.
 */

/**
 * A mask of an area that is as opaque as each cell's weight. It depends only on the area's cells
 * and their neighbours, and the masks of adjoining areas meet without a seam.
 * @param {Area} area
 * @param {(row: number, column: number) => number} weightOf From 0 to 1.
 * @param {Edge} edge
 */
export function softMask({ top, left, rows, columns }, weightOf, { detail, feather, wander }) {
  const stride = columns + 2;
  const weights = Float32Array.from({ length: (rows + 2) * stride }, (_, index) =>
    weightOf(top - 1 + Math.floor(index / stride), left - 1 + (index % stride)),
  );
  const context = makeCanvas(columns * detail, rows * detail);
  const image = context.createImageData(columns * detail, rows * detail);
  const sharpen = (/** @type {number} */ share) => smooth((share - 0.5) / feather + 0.5);

  for (let down = 0; down < image.height; down++) {
    for (let across = 0; across < image.width; across++) {
      const x = (across + 0.5) / detail;
      const y = (down + 0.5) / detail;
      const column = x + 0.5 + wander * ripple(left + x, top + y);
      const row = y + 0.5 + wander * ripple(top + y + 71, left + x + 29);
      const at = Math.floor(row) * stride + Math.floor(column);
      const eastward = sharpen(column % 1);
      const north = mix(weights[at], weights[at + 1], eastward);
      const south = mix(weights[at + stride], weights[at + stride + 1], eastward);
      image.data[4 * (down * image.width + across) + 3] = 255 * mix(north, south, sharpen(row % 1));
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/**
 * A number from 0 to 1 that looks random, and is always the same for the same whole numbers.
 * @param {number} x
 * @param {number} y
 */
export function scatter(x, y) {
  const seed = Math.imul(x + 1013, 0x2c1b3c6d) ^ Math.imul(y + 4099, 0x297a2d39);
  return (Math.imul(seed ^ (seed >>> 15), 0x45d9f3b7) >>> 8) / 2 ** 24;
}

/**
 * Eases from 0 to 1, and stays there beyond them.
 * @param {number} share
 */
export function smooth(share) {
  if (share <= 0) return 0;
  return share >= 1 ? 1 : share * share * (3 - 2 * share);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

/**
 * Smooth noise from −1 to 1, with a coarse and a fine grain.
 * @param {number} x
 * @param {number} y
 */
function ripple(x, y) {
  return 1.3 * noise(x * 1.3, y * 1.3) + 0.7 * noise(x * 3.7, y * 3.7) - 1;
}

/**
 * @param {number} x
 * @param {number} y
 */
function noise(x, y) {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const eastward = smooth(x - left);
  const north = mix(scatter(left, top), scatter(left + 1, top), eastward);
  const south = mix(scatter(left, top + 1), scatter(left + 1, top + 1), eastward);
  return mix(north, south, smooth(y - top));
}
