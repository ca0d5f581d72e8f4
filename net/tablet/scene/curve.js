/** Smooth lines, as SVG. */

import { makeSvg } from "../dom.js";

/** @import { Point } from "../wire.js" */

/** A line that is drawn at its place in a scene. */
export class Curve {
  #path = makeSvg("path", {});
  element = makeSvg("svg", { class: "curve", "aria-hidden": "true" }, this.#path);

  /**
   * @param {readonly Point[]} points
   * @param {number} width
   * @param {string} color
   */
  draw(points, width, color) {
    this.#path.setAttribute("d", pathThrough(points));
    this.#path.setAttribute("stroke-width", String(width));
    this.#path.setAttribute("stroke", color);
    if (!points.length) return;
    const [left, across] = extent(points.map(([x]) => x), width);
    const [top, down] = extent(points.map(([, y]) => y), width);
    this.element.setAttribute("viewBox", `${left} ${top} ${across} ${down}`);
    place(this.element, [left + across / 2, top + down / 2], across, down);
  }
}

/**
 * Centre a box on a point of its scene.
 * @param {HTMLElement | SVGElement} element
 * @param {Point} at
 * @param {number} width
 * @param {number} height
 */
export function place({ style }, [x, y], width, height) {
  style.left = inUnits(x - width / 2);
  style.top = inUnits(y - height / 2);
  style.width = inUnits(width);
  style.height = inUnits(height);
}

/** @param {number} length */
export function inUnits(length) {
  return `calc(${length} * var(--unit))`;
}

/**
 * @param {number[]} values
 * @param {number} margin
 */
function extent(values, margin) {
  const least = Math.min(...values) - margin;
  return [least, Math.max(...values) + margin - least];
}

/**
 * Each handle is in proportion to its own stretch, so that uneven points make no loops.
 * @param {readonly Point[]} points
 */
function pathThrough(points) {
  if (points.length < 2) return points.length ? `M${points[0]}h0.01` : "";
  const headings = points.map((point, index) => {
    const [fromX, fromY] = points[index - 1] ?? point;
    const [toX, toY] = points[index + 1] ?? point;
    const length = Math.hypot(toX - fromX, toY - fromY) || 1;
    return [(toX - fromX) / length, (toY - fromY) / length];
  });
  const stretches = points.slice(1).map((end, index) => {
    const start = points[index];
    const reach = Math.hypot(end[0] - start[0], end[1] - start[1]) / 3;
    const out = start.map((value, axis) => (value + headings[index][axis] * reach).toFixed(1));
    const into = end.map((value, axis) => (value - headings[index + 1][axis] * reach).toFixed(1));
    return `C${out} ${into} ${end}`;
  });
  return `M${points[0]}${stretches.join("")}`;
}
