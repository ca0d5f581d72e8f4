/** Bars that fill and drain. */

import { matchTime } from "../clock.js";
import { describePicture, make } from "../dom.js";
import { colorOf } from "../theme.js";

/** @import { Tone } from "../wire.js" */
/** @import { Widget } from "./index.js" */

const MOST_PIPS = 12;
const TICK = 200;
const URGENT_BELOW = 5000;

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
      element.style.color = colorOf(tone, seat);
      describePicture(element, `${label} ${value} of ${most}`.trim());
    },
  };
}

/** @returns {Widget<{due: number, length: number}>} */
export function Countdown() {
  const seconds = make("span", "countdown-seconds");
  const bar = makeBar();
  const element = make("div", "countdown", seconds, bar);
  let timer = { due: 0, length: 1 };

  function tick() {
    const now = matchTime() ?? timer.due - timer.length;
    const left = Math.max(0, Math.min(timer.due - now, timer.length));
    seconds.textContent = String(Math.ceil(left / 1000));
    element.classList.toggle("urgent", left < Math.min(URGENT_BELOW, timer.length / 2));
    fill(bar, left / timer.length);
  }

  const ticking = setInterval(() => document.hidden || tick(), TICK);
  element.setAttribute("role", "timer");
  element.setAttribute("aria-label", "Seconds left");
  return {
    element,
    show(node) {
      timer = node;
      tick();
    },
    remove: () => clearInterval(ticking),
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
