/** A column whose contents can only just be read. `styles/haze.css` says what gets which warp. */

import { make, makeSvg } from "../dom.js";
import { preferences } from "../preferences.js";

/** @import { Widget } from "./index.js" */

/** A warp for each size of text, in pixels: its ripples are in proportion to the letters. */
const SIZES = { tiny: 10, small: 15, medium: 26, large: 42 };
const RIPPLE_LENGTH = 1.3;
const RIPPLE_DEPTH = 0.42;
const TICK = 90;
const DEGREES_PER_MILLISECOND = 0.03;

/** Turning the hue of the noise moves its ripples, and comes round without a jump. */
const turners = Object.entries(SIZES).map(([name, size]) => addWarp(`warp-${name}`, size));

/** @returns {Widget<{}>} */
export function Haze() {
  const element = make("div", "column haze");
  const ticking = setInterval(() => {
    if (document.hidden || preferences.reducedMotion) return;
    const degrees = (performance.now() * DEGREES_PER_MILLISECOND) % 360;
    for (const turner of turners) turner.setAttribute("values", degrees.toFixed(1));
  }, TICK);
  return { element, slot: element, show() {}, remove: () => clearInterval(ticking) };
}

/**
 * @param {string} id
 * @param {number} size
 */
function addWarp(id, size) {
  const baseFrequency = 1 / (size * RIPPLE_LENGTH);
  const noise = makeSvg("feTurbulence", { type: "fractalNoise", baseFrequency, numOctaves: 1 });
  const turner = makeSvg("feColorMatrix", { type: "hueRotate", values: 0 });
  const push = makeSvg("feDisplacementMap", {
    in: "SourceGraphic",
    scale: size * RIPPLE_DEPTH,
    xChannelSelector: "R",
    yChannelSelector: "B",
  });
  const region = { x: "-15%", y: "-25%", width: "130%", height: "150%" };
  const settings = { id, ...region, "color-interpolation-filters": "sRGB" };
  const filter = makeSvg("filter", settings, noise, turner, push);
  document.body.append(makeSvg("svg", { class: "definitions", "aria-hidden": "true" }, filter));
  return turner;
}
