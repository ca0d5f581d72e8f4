/** A picture of things at free places, which takes taps or ink. */

import { showArt } from "../art.js";
import { make, setAttribute } from "../dom.js";
import { followFingers } from "../fingers.js";
import { shapes } from "../fit.js";
import { inUnits, place } from "../scene/curve.js";
import { startStroke } from "../scene/ink.js";
import { targetAt } from "../scene/targets.js";
import { preferences } from "../preferences.js";
import { paint } from "../theme.js";
import { isUsable, press, responds } from "./tappable.js";

/** @import { Pen } from "../scene/ink.js" */
/** @import { Point, Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @typedef {Tappable & {width?: number, height?: number, art?: string, paper?: string, pen?: Pen,
 *   label?: string, grow?: boolean}} SceneNode
 */

const LEAST_HEIGHT = 170;

/**
 * @param {Site} site
 * @returns {Widget<SceneNode>}
 */
export function Scene(site) {
  const backdrop = make("canvas", "scene-art");
  const slot = make("div", "scene-things");
  const ink = make("div", "scene-ink");
  const sheet = make("div", "scene", backdrop, slot, ink);
  const element = make("div", "frame", sheet);
  /** @type {SceneNode & {width: number, height: number}} */
  let current = { width: 1, height: 1 };

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  function pointOf({ x, y }) {
    const { left, top, width, height } = sheet.getBoundingClientRect();
    /** @type {(share: number, length: number) => number} */
    const along = (share, length) => Math.round(Math.max(0, Math.min(share || 0, 1)) * length);
    return [along((x - left) / width, current.width), along((y - top) / height, current.height)];
  }

  followFingers(sheet, (first) => {
    const point = pointOf(first);
    const aim = () => targetAt(slot, point, sheet.offsetWidth / current.width);
    const send = (/** @type {Point[]} */ cells) => press(site, current, { cells });
    if (current.pen && isUsable(current) && !aim()?.covers(point)) {
      const size = Math.max(current.width, current.height);
      return startStroke(first, current.pen, { paper: ink, size, pointOf, send });
    }
    return {
      lift(_, hasMoved) {
        const target = aim();
        if (hasMoved || !(target || responds(current))) return;
        ripple(ink, point);
        if (target) target.press();
        else send([point]);
      },
    };
  });

  sheet.setAttribute("role", "group");
  backdrop.setAttribute("aria-hidden", "true");
  return {
    element,
    slot,
    show(node) {
      const { width = 1000, height = 1000, art = "", paper = "", pen, label = "" } = node;
      current = { ...node, width, height };
      shapes.set(element, { width, height, least: LEAST_HEIGHT, spreads: node.grow });
      showArt(backdrop, art);
      sheet.style.width = inUnits(width);
      sheet.style.height = inUnits(height);
      sheet.style.background = paint(paper);
      sheet.dataset.size = `${width},${height}`;
      sheet.classList.toggle("solid", Boolean(art || paper));
      sheet.classList.toggle("drawable", Boolean(pen) && isUsable(node));
      setAttribute(sheet, "aria-label", label);
    },
    remove: () => shapes.delete(element),
  };
}

/**
 * @param {HTMLElement} paper
 * @param {Point} point
 */
function ripple(paper, point) {
  const ring = make("span", "scene-ripple");
  const transform = preferences.reducedMotion ? "none" : ["scale(0.3)", "none"];
  place(ring, point, 0, 0);
  paper.append(ring);
  const timing = { duration: 380, easing: "ease-out" };
  ring.animate({ transform, opacity: [1, 0] }, timing).onfinish = () => ring.remove();
}
