/** A sprite's way from one place to another. */

/** @import { Point } from "../wire.js" */

const ONE_HOP = 260;
const LONGEST_TRIP = 1800;
/** How high a hop goes, as a share of the sprite's size. */
const HEIGHT = 0.45;
const FRAMES_PER_HOP = 6;

/**
 * Hop an element, which is already at the last stop, along all of them.
 * @param {HTMLElement} element
 * @param {Point[]} way
 * @param {number} size The element's, in the scene's units.
 */
export function hop(element, way, size) {
  const stops = way.filter((stop, index) => String(stop) !== String(way[index - 1]));
  const hops = stops.length - 1;
  const [endX, endY] = stops[hops];
  const transform = Array.from({ length: hops * FRAMES_PER_HOP + 1 }, (_, frame) => {
    const done = Math.floor(frame / FRAMES_PER_HOP);
    const share = frame / FRAMES_PER_HOP - done;
    const [fromX, fromY] = stops[done];
    const [toX, toY] = stops[done + 1] ?? stops[done];
    const lift = 4 * share * (1 - share);
    const right = (fromX + (toX - fromX) * share - endX) / size;
    const down = (fromY + (toY - fromY) * share - endY) / size - lift * HEIGHT;
    return `translate(${100 * right}%, ${100 * down}%) scale(${1 + 0.15 * lift})`;
  });
  element.animate({ transform }, Math.min(hops * ONE_HOP, LONGEST_TRIP));
}
