/** Bars that fill and drain. */

import { describePicture, make } from "../dom.js";
import { inkOf } from "../theme.js";

/** @import { Tone } from "../wire.js" */
/** @import { Widget } from "./index.js" */

const MOST_PIPS = 12;

/** @returns {Widget<{value: number, most: number, tone?: Tone, seat?: number, label?: string}>} */
export function Meter() {
  const element = make("div", "meter");
  return {
    element,
    show({ value, most, tone = "accent", seat, label = "" }) {
      const count = most > 0 && most <= MOST_PIPS ? most : 1;
      if (element.children.length !== count) {
        element.replaceChildren(...Array.from({ length: count }, makeBar));
      }
      const barsFull = most > 0 ? (value / most) * count : 0;
      element.querySelectorAll("span").forEach((bar, index) => fill(bar, barsFull - index));
      element.style.color = inkOf(tone, seat);
      describePicture(element, `${label} ${value} of ${most}`.trim());
    },
  };
}

function makeBar() {
  return make("span", "bar");
}

/**
 * @param {HTMLElement} bar
 * @param {number} share
 */
function fill(bar, share) {
  bar.style.setProperty("--share", String(Math.max(0, Math.min(share, 1))));
}
