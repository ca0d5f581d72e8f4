/** What a scene holds. The scene takes the fingers; the buttons here are for keyboards. */

import { showArt, showIcon } from "../art.js";
import { describePicture, make } from "../dom.js";
import { onKeyboardClick } from "../fingers.js";
import { Curve, inUnits, place } from "../scene/curve.js";
import { hop } from "../scene/hop.js";
import { targets } from "../scene/targets.js";
import { preferences } from "../preferences.js";
import { colorOf, paint, seatLook } from "../theme.js";
import { press, responds, showUsable } from "./tappable.js";

/** @import { Target } from "../scene/targets.js" */
/** @import { Point, Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @typedef {Tappable & {at: Point, glow?: boolean, label?: string}} ThingNode
 * @typedef {ThingNode & {size: number, art?: string, icon?: string, color?: string, seat?: number,
 *   turn?: number, mirrored?: boolean, route?: Point[]}} SpriteNode
 */

/** A pixel of art that is fainter than this, of 255, lets a tap through. */
const LEAST_OPACITY = 40;

/**
 * @param {Site} site
 * @returns {Widget<SpriteNode>}
 */
export function Sprite(site) {
  const picture = make("canvas", "");
  const symbol = make("span", "icon");
  const figure = make("div", "sprite-figure", picture, symbol);
  const element = make("div", "sprite", make("div", "sprite-body", figure));
  const showThing = bindThing(element, site);
  /** @type {Point | undefined} */
  let before;
  return {
    element,
    show(node) {
      const { at, size, art = "", icon = "", color, seat, turn = 0, route = [] } = node;
      const emblem = seat === undefined ? "" : seatLook(seat).emblem;
      showArt(picture, art, seat);
      showIcon(symbol, art ? "" : icon || emblem);
      symbol.style.color = icon ? paint(color ?? "plain") : colorOf("plain", seat);
      figure.style.transform = `rotate(${turn}deg) scaleX(${node.mirrored ? -1 : 1})`;
      showThing(node, { at, size, ...outlineOf(node, picture) });
      const hasMoved = String(before) !== String(at);
      if (before && hasMoved && !preferences.reducedMotion) {
        hop(element, [before, ...route, at], size);
      }
      before = at;
    },
  };
}

/**
 * @param {Site} site
 * @returns {Widget<ThingNode & {radius: number, fill?: string, edge?: string, line?: number}>}
 */
export function Disc(site) {
  const face = make("div", "disc-face");
  const element = make("div", "disc", face);
  const showThing = bindThing(element, site);
  return {
    element,
    show(node) {
      const { at, radius, fill = "", edge = "", line = 4 } = node;
      /** @param {Point} point */
      const gap = ([x, y]) => Math.max(0, Math.hypot(x - at[0], y - at[1]) - radius);
      face.style.background = paint(fill);
      face.style.boxShadow = edge && `inset 0 0 0 ${inUnits(line)} ${paint(edge)}`;
      element.style.color = paint(edge || fill || "accent");
      showThing(node, { at, size: 2 * radius, gap, covers: (point) => gap(point) === 0 });
    },
  };
}

/** @returns {Widget<{points: Point[], width: number, color: string}>} */
export function Line() {
  const curve = new Curve();
  const element = make("div", "", curve.element);
  return { element, show: ({ points, width, color }) => curve.draw(points, width, paint(color)) };
}

/** @returns {Widget<{text: string, at: Point, size: number, color?: string}>} */
export function Label() {
  const words = make("span", "");
  const element = make("div", "scene-label", words);
  return {
    element,
    show({ text, at, size, color = "plain" }) {
      words.textContent = text;
      place(element, at, 0, 0);
      element.style.fontSize = inUnits(size);
      element.style.color = paint(color);
    },
  };
}

/**
 * Place a sprite or a disc, and make it a target while it responds.
 * @param {HTMLElement} element
 * @param {Site} site
 * @returns {(node: ThingNode, shape: Omit<Target, "press">) => void}
 */
function bindThing(element, site) {
  const button = make("button", "scene-target");
  onKeyboardClick(button, () => targets.get(element)?.press());
  element.append(button);
  return (node, shape) => {
    const { label = "", glow = false } = node;
    place(element, shape.at, shape.size, shape.size);
    element.classList.toggle("lively", glow);
    button.hidden = !responds(node);
    button.setAttribute("aria-label", label || "Part of the picture");
    showUsable(button, node);
    describePicture(element, responds(node) ? "" : label);
    if (!responds(node)) return void targets.delete(element);
    element.removeAttribute("aria-hidden");
    targets.set(element, { ...shape, press: () => press(site, node) });
  };
}

/**
 * @param {SpriteNode} node
 * @param {HTMLCanvasElement} picture Its art, which may still be on its way.
 * @returns {Pick<Target, "gap" | "covers">}
 */
function outlineOf({ at, size, art, turn = 0, mirrored }, picture) {
  const [cosine, sine] = [Math.cos, Math.sin].map((ratio) => ratio((turn * Math.PI) / 180));

  /**
   * A point from the middle of the upright art, the art's size, and the units in its pixel.
   * @param {Point} point
   */
  function measure(point) {
    const [right, down] = [point[0] - at[0], point[1] - at[1]];
    const { width, height } = art ? picture : { width: 1, height: 1 };
    const x = (right * cosine + down * sine) * (mirrored ? -1 : 1);
    const y = down * cosine - right * sine;
    return { x, y, width, height, scale: size / Math.max(width, height) };
  }

  /** @param {Point} point */
  function gap(point) {
    const { x, y, width, height, scale } = measure(point);
    const beside = Math.max(0, Math.abs(x) - (width * scale) / 2);
    return Math.hypot(beside, Math.max(0, Math.abs(y) - (height * scale) / 2));
  }

  /** @param {Point} point */
  function covers(point) {
    if (gap(point) > 0) return false;
    const { x, y, width, height, scale } = measure(point);
    if (width === 1) return true;
    const [column, row] = [x / scale + width / 2, y / scale + height / 2].map(Math.floor);
    const pixel = picture.getContext("2d")?.getImageData(column, row, 1, 1);
    return !pixel || pixel.data[3] >= LEAST_OPACITY;
  }

  return { gap, covers };
}
