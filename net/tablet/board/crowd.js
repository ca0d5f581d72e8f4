/** A crowd of pieces, from packed arrays. From far away each is a dot of its seat's colour. */

import { art } from "../art.js";
import { seatLook, theme } from "../theme.js";

/** @import { Sheet } from "./sheet.js" */

/** @typedef {{arts: string[], cells: string, looks: string, label?: string}} CrowdNode */

const NONE = 255;
/** On cells of fewer pixels than this, a piece is a dot. */
const SMALLEST_PICTURE = 12;
const SMALLEST_DOT = 2;

/** @type {WeakMap<CrowdNode, {cells: DataView, looks: Uint8Array}>} */
const unpacked = new WeakMap();

/**
 * @param {Sheet} sheet
 * @param {CrowdNode} node
 */
export function paintCrowd(sheet, node) {
  const { context, camera, pixel } = sheet;
  const { top, left, rows, columns } = camera.visible;
  const { cells, looks } = unpack(node);
  const isFar = camera.shot.zoom < SMALLEST_PICTURE;
  const dot = Math.max(0.8, SMALLEST_DOT * pixel);
  const count = Math.min(cells.byteLength >> 2, looks.length >> 1);
  let inkedFor = -1;
  for (let piece = 0; piece < count; piece++) {
    const name = node.arts[looks[2 * piece]];
    const seat = looks[2 * piece + 1];
    const y = cells.getUint16(4 * piece, true) + 0.5;
    const x = cells.getUint16(4 * piece + 2, true) + 0.5;
    if (!name || y < top || y > top + rows || x < left || x > left + columns) continue;
    if (!isFar) {
      sheet.stamp(art(name, seat === NONE ? undefined : seat).bitmap, x, y, 1.1);
      continue;
    }
    if (seat !== inkedFor) {
      context.fillStyle = seat === NONE ? theme.tones.plain : seatLook(seat).color;
      inkedFor = seat;
    }
    context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  }
}

/** @param {CrowdNode} node */
function unpack(node) {
  const arrays = unpacked.get(node) ?? {
    cells: new DataView(bytesOf(node.cells).buffer),
    looks: bytesOf(node.looks),
  };
  unpacked.set(node, arrays);
  return arrays;
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
