/** What lies on a map besides ground and pieces. The board's view paints them. */

import { boardOf } from "../board/view.js";
import { describePicture, make } from "../dom.js";
import { Cutout } from "../media.js";

/** @import { CrowdNode } from "../board/crowd.js" */
/** @import { RegionNode, SegmentsNode } from "../board/features.js" */
/** @import { ShadeNode } from "../board/shade.js" */
/** @import { Area } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @param {Site} site
 * @returns {Widget<{area?: Area, stamp?: string}>}
 */
export function Patch(site) {
  const board = boardOf(site);
  const element = make("div", "");
  const cutout = new Cutout(() => board.repaintAll());
  let where = "";
  return {
    element,
    show({ area = { top: 0, left: 0, rows: 1, columns: 1 }, stamp = "" }) {
      if (where !== JSON.stringify(area)) cutout.clear();
      where = JSON.stringify(area);
      cutout.want(stamp);
      board.patches.set(element, { area, cutout });
      board.repaintAll();
    },
    remove() {
      board.patches.set(element, undefined);
      cutout.dispose();
      board.repaintAll();
    },
  };
}

/**
 * @param {Site} site
 * @returns {Widget<SegmentsNode>}
 */
export function Segments(site) {
  return painted(site, boardOf(site).segments);
}

/**
 * @param {Site} site
 * @returns {Widget<ShadeNode>}
 */
export function Shade(site) {
  return painted(site, boardOf(site).shades);
}

/**
 * @param {Site} site
 * @returns {Widget<RegionNode>}
 */
export function Region(site) {
  return labelled(painted(site, boardOf(site).regions));
}

/**
 * @param {Site} site
 * @returns {Widget<CrowdNode>}
 */
export function Crowd(site) {
  return labelled(painted(site, boardOf(site).crowds));
}

/**
 * @template {{label?: string}} Node
 * @param {Widget<Node>} widget
 * @returns {Widget<Node>}
 */
function labelled(widget) {
  return {
    ...widget,
    show(node) {
      widget.show(node);
      describePicture(widget.element, node.label ?? "");
    },
  };
}

/**
 * A widget that only hands its node to the board.
 * @template Node
 * @param {Site} site
 * @param {{set: (element: Element, node: Node | undefined) => void}} keeper
 * @returns {Widget<Node>}
 */
function painted(site, keeper) {
  const element = make("div", "");
  /** @param {Node} [node] */
  function show(node) {
    keeper.set(element, node);
    boardOf(site).repaint();
  }
  return { element, show, remove: show };
}
