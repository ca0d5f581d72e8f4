/** The time that is left, as a bar or a dial. */

import { matchTime } from "../clock.js";
import { make, makeSvg } from "../dom.js";

/** @import { Widget } from "./index.js" */

/** @typedef {{due: number, length: number, left?: number, style?: "bar" | "dial"}} CountdownNode */

const TICK = 200;
const URGENT_BELOW = { bar: 5000, dial: 10_000 };

/** @returns {Widget<CountdownNode>} */
export function Countdown() {
  const figures = make("span", "countdown-seconds");
  const bar = make("span", "bar");
  const circle = { cx: 50, cy: 50, r: 45, pathLength: 1 };
  const arc = makeSvg("circle", { ...circle, class: "dial-arc" });
  const ring = makeSvg("svg", { viewBox: "0 0 100 100" }, makeSvg("circle", circle), arc);
  const element = make("div", "countdown");
  /** @type {CountdownNode} */
  let timer = { due: 0, length: 1 };

  function tick() {
    const { due, length, style = "bar" } = timer;
    const running = Math.min(due - (matchTime() ?? due - length), length);
    const left = Math.max(0, timer.left ?? running);
    const seconds = Math.ceil(left / 1000);
    const share = Math.min(left / (length || 1), 1);
    const text = style === "dial" || seconds >= 60 ? inMinutes(seconds) : String(seconds);
    if (figures.textContent !== text) figures.textContent = text;
    element.classList.toggle("urgent", left <= Math.min(URGENT_BELOW[style], length / 2));
    element.classList.toggle("still", timer.left !== undefined || left === 0);
    bar.style.setProperty("--share", String(share));
    arc.style.strokeDashoffset = String(1 - share);
  }

  const ticking = setInterval(() => document.hidden || tick(), TICK);
  element.setAttribute("role", "timer");
  element.setAttribute("aria-label", "Time left");
  return {
    element,
    show(node) {
      const { style = "bar" } = node;
      timer = node;
      tick();
      if (element.dataset.style === style) return;
      element.dataset.style = style;
      element.replaceChildren(figures, style === "dial" ? ring : bar);
    },
    remove: () => clearInterval(ticking),
  };
}

/** @param {number} seconds */
function inMinutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
