/** Which of the things in a scene a finger meant. */

/** @import { Point } from "../wire.js" */

/**
 * @typedef {object} Target Something that responds to a tap. Lengths are in the scene's units.
 * @property {Point} at
 * @property {number} size
 * @property {(point: Point) => number} gap How far a point is outside its outline, or 0.
 * @property {(point: Point) => boolean} covers Whether it can be seen at a point.
 * @property {() => void} press
 */

/** Half of a fingertip, in pixels. */
const REACH = 22;

/** @type {WeakMap<Element, Target>} */
export const targets = new WeakMap();

/**
 * The top thing under a finger, unless the finger just missed something that lies over that.
 * Over nothing, the nearest small thing within reach.
 * @param {Element} slot What holds the scene's children.
 * @param {Point} point
 * @param {number} unit The pixels in one of the scene's units.
 * @returns {Target | undefined}
 */
export function targetAt(slot, point, unit) {
  const reach = REACH / unit;
  const fromTop = [...slot.children].flatMap((child) => targets.get(child) ?? []).reverse();
  /** @param {Target} target */
  const offCentre = ({ at }) => Math.hypot(at[0] - point[0], at[1] - point[1]);

  const hit = fromTop.findIndex((target) => target.covers(point));
  if (hit >= 0) {
    const near = fromTop.slice(0, hit + 1).filter((target) => offCentre(target) <= reach);
    return near.sort((one, other) => offCentre(one) - offCentre(other))[0] ?? fromTop[hit];
  }
  const [nearest] = fromTop
    .filter((target) => target.gap(point) <= (target.size < 2 * reach ? reach : 0))
    .sort((one, other) => one.gap(point) - other.gap(point) || offCentre(one) - offCentre(other));
  return nearest;
}
