/** What a map has besides ground and pieces: imported pictures, a grid, regions and walls. */

import { paint, theme } from "../theme.js";
import { clamp } from "./camera.js";
import { overlap } from "./cells.js";

/** @import { Cutout } from "../media.js" */
/** @import { Area } from "../wire.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {{area: Area, cutout: Cutout}} PatchNode
 * @typedef {{area: Area, color: string, label?: string, shows?: string}} RegionNode
 * @typedef {{lines: [number, number, number, number][], color?: string, width?: number,
 *   dashed?: boolean}} SegmentsNode
 */

/** Between these sizes of a cell, in pixels, the grid fades in. */
const GRID = { unseen: 5, full: 18 };

/**
 * Lay the patches that are in view, and tell each how large it shows.
 * @param {Sheet} sheet
 * @param {PatchNode[]} patches
 */
export function paintPatches(sheet, patches) {
  const { visible, goal, isMoving } = sheet.camera;
  for (const { area, cutout } of patches) {
    const isInView = overlap(area, visible);
    if (!isInView) cutout.need(0);
    else if (!isMoving || !cutout.isInView) cutout.need(area.columns * goal.zoom * sheet.density);
    if (isInView && cutout.canvas) sheet.lay(cutout.canvas, area);
  }
}

/**
 * A dark line beside a light one, so that it shows on any picture.
 * @param {Sheet} sheet
 */
export function paintGrid({ context, camera, pixel, density }) {
  const { top, left, rows, columns } = camera.visible;
  const strength = clamp((camera.shot.zoom - GRID.unseen) / (GRID.full - GRID.unseen), 0, 1);
  const corner = camera.toScreen({ x: 0, y: 0 });
  const scale = camera.shot.zoom * density;
  const xOf = (/** @type {number} */ column) => Math.round(corner.x * density + column * scale);
  const yOf = (/** @type {number} */ row) => Math.round(corner.y * density + row * scale);
  context.save();
  context.lineWidth = pixel;
  context.strokeStyle = theme.colors.line;
  context.strokeRect(0, 0, camera.columns, camera.rows);
  context.resetTransform();
  context.globalAlpha = strength;
  (strength ? ["#00000048", "#ffffff24"] : []).forEach((color, shift) => {
    context.fillStyle = color;
    for (let row = top + 1; row < top + rows; row++) {
      context.fillRect(xOf(left), yOf(row) + shift - 1, columns * scale, 1);
    }
    for (let column = left + 1; column < left + columns; column++) {
      context.fillRect(xOf(column) + shift - 1, yOf(top), 1, rows * scale);
    }
  });
  context.restore();
}

/**
 * @param {Sheet} sheet
 * @param {RegionNode} node
 */
export function paintRegion(sheet, { area, color, label = "", shows = "wash" }) {
  const { context, camera, pixel } = sheet;
  if (!overlap(area, camera.visible)) return;
  const { top, left, rows, columns } = area;
  context.save();
  context.fillStyle = context.strokeStyle = paint(color);
  context.lineWidth = 2 * pixel;
  if (shows !== "label") context.strokeRect(left, top, columns, rows);
  context.globalAlpha = 0.18;
  if (shows === "wash") context.fillRect(left, top, columns, rows);
  context.globalAlpha = 1;
  const height = theme.text.caption * pixel;
  // A name may overhang a small region, since half of one would say nothing.
  if (label && columns > 3 * height && rows > 1.2 * height) {
    const inset = Math.max(height / 2, 0.2); // Clear of a wall along its edge.
    sheet.write(label, left + inset, top + inset + height / 2, height, paint(color), "left");
  }
  context.restore();
}

/**
 * Every outline goes under every line, so that lines of different nodes join cleanly.
 * @param {Sheet} sheet
 * @param {SegmentsNode[]} nodes
 */
export function paintSegments({ context, camera, pixel }, nodes) {
  const { visible } = camera;
  const paths = nodes.map(({ lines }) => pathOf(lines, visible));
  context.save();
  for (const isOutline of [true, false]) {
    nodes.forEach(({ color = "plain", width = 14, dashed = false }, index) => {
      const thickness = Math.max(width / 100, pixel);
      const isHairline = width / 100 < pixel;
      if (isOutline && isHairline) return;
      context.setLineDash(dashed && !isHairline ? [1.2 * thickness, 2.4 * thickness] : []);
      context.lineCap = isHairline ? "butt" : "round";
      context.lineWidth = thickness + (isOutline ? Math.max(0.06, 1.5 * pixel) : 0);
      context.strokeStyle = isOutline ? theme.colors.ground : paint(color);
      context.stroke(paths[index]);
    });
  }
  context.restore();
}

/**
 * @param {SegmentsNode["lines"]} lines
 * @param {Area} visible
 */
function pathOf(lines, { top, left, rows, columns }) {
  const path = new Path2D();
  for (const [x, y, toX, toY] of lines) {
    if (Math.max(x, toX) < left || Math.min(x, toX) > left + columns) continue;
    if (Math.max(y, toY) < top || Math.min(y, toY) > top + rows) continue;
    path.moveTo(x, y);
    path.lineTo(toX, toY);
  }
  return path;
}
