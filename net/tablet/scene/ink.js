/** The line that a finger draws, until the host has taken it. */

import { paint } from "../theme.js";
import { Curve } from "./curve.js";

/** @import { Gesture } from "../fingers.js" */
/** @import { Point } from "../wire.js" */

/** @typedef {{color: string, width: number}} Pen */

const MOST_POINTS = 400;
/** How far simplifying may move the line, as a share of the scene's longer side. */
const TOLERANCE = 0.0015;
/** The line is drawn smooth, so a corner survives only if it has points this near. */
const LONGEST_GAP = 0.04;

/**
 * @param {PointerEvent} first
 * @param {Pen} pen
 * @param {object} scene
 * @param {HTMLElement} scene.paper Where the ink goes.
 * @param {number} scene.size Its longer side.
 * @param {(event: PointerEvent) => Point} scene.pointOf
 * @param {(points: Point[]) => Promise<boolean>} scene.send
 * @returns {Gesture}
 */
export function startStroke(first, pen, { paper, size, pointOf, send }) {
  const curve = new Curve();
  const points = [pointOf(first)];
  let frame = 0;

  function draw() {
    frame = 0;
    curve.draw(simplify(points, size), pen.width, paint(pen.color));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const point = pointOf(event);
    if (String(point) === String(points[points.length - 1])) return;
    points.push(point);
    frame ||= requestAnimationFrame(draw);
  }

  async function finish() {
    await Promise.all(inParts(simplify(points, size)).map(send));
    curve.element.remove();
  }

  paper.append(curve.element);
  draw();
  return {
    move,
    lift(event) {
      move(event);
      finish();
    },
    cancel: finish,
  };
}

/**
 * Douglas and Peucker's method, which here also splits any stretch that is too long.
 * @param {Point[]} points
 * @param {number} size
 */
function simplify(points, size) {
  const kept = new Set([0, points.length - 1]);
  const stretches = [[0, points.length - 1]];
  for (const [start, end] of stretches) {
    if (end - start < 2) continue;
    let split = (start + end) >> 1;
    let worst = TOLERANCE * size;
    for (let index = start + 1; index < end; index++) {
      const error = distanceToStretch(points[index], points[start], points[end]);
      if (error > worst) [split, worst] = [index, error];
    }
    const gap = Math.hypot(points[end][0] - points[start][0], points[end][1] - points[start][1]);
    if (worst === TOLERANCE * size && gap <= LONGEST_GAP * size) continue;
    kept.add(split);
    stretches.push([start, split], [split, end]);
  }
  return points.filter((_, index) => kept.has(index));
}

/**
 * @param {Point} point
 * @param {Point} start
 * @param {Point} end
 */
function distanceToStretch([x, y], [startX, startY], [endX, endY]) {
  const [across, down] = [endX - startX, endY - startY];
  const along = ((x - startX) * across + (y - startY) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.max(0, Math.min(along, 1));
  return Math.hypot(startX + share * across - x, startY + share * down - y);
}

/**
 * A line in parts that are short enough to send. Each starts where the last one ended.
 * @param {Point[]} points
 */
function inParts(points) {
  const step = MOST_POINTS - 1;
  const length = Math.max(1, Math.ceil((points.length - 1) / step));
  return Array.from({ length }, (_, part) => points.slice(part * step, part * step + MOST_POINTS));
}
