/** The animations that come with an update, one after another. Input never waits for them. */

import { showIcon } from "./art.js";
import { callAttention, vibrate } from "./attention.js";
import { throwConfetti } from "./confetti.js";
import { make } from "./dom.js";
import { notify } from "./notices.js";
import { preferences } from "./preferences.js";
import { colorOf } from "./theme.js";

/** @import { Layer } from "./layer.js" */
/** @import { Cue, Fly, Sound } from "./wire.js" */

/** However fast the updates come, the picture lags no further behind them than this. */
const LONGEST_BACKLOG = 1500;
const FLIGHT = 700;
const BETWEEN_FLIGHTS = 140;
/** @type {Record<Sound, number[]>} */
const VIBRATIONS = {
  right: [30, 50, 30],
  wrong: [160],
  buzz: [350],
  start: [70],
  win: [50, 50, 50, 50, 180],
  lose: [220, 90, 320],
  card: [25],
  fanfare: [70, 50, 70, 50, 70, 50, 360],
};

let freeAt = 0;

/**
 * @param {Cue[]} cues
 * @param {Layer} layer
 */
export function playCues(cues, layer) {
  const now = performance.now();
  for (const cue of cues) {
    const start = Math.min(Math.max(now, freeAt), now + LONGEST_BACKLOG);
    freeAt = start + play(cue, layer, start);
  }
}

/**
 * @param {Cue} cue
 * @param {Layer} layer
 * @param {number} start
 * @returns {number} How long the next cue waits.
 */
function play(cue, layer, start) {
  const board = document.hidden ? undefined : layer.board;
  switch (cue.type) {
    case "Glide":
      return board?.cast.glide(cue, start) ?? 0;
    case "Strike":
      return board?.cast.strike(cue, start) ?? 0;
    case "Burst":
      return board?.cast.burst(cue, start) ?? 0;
    case "Fly":
      return fly(cue, layer, start);
    case "Toast":
      callAttention(cue.text);
      setTimeout(() => notify(cue.text, cue.tone ?? "plain", cue.seat), start - performance.now());
      return 0;
    case "Chime":
      setTimeout(() => vibrate(VIBRATIONS[cue.sound]), start - performance.now());
      return 0;
    case "Confetti":
      setTimeout(() => throwConfetti(cue.seat), start - performance.now());
      return 0;
  }
}

/**
 * @param {Fly} cue
 * @param {Layer} layer
 * @param {number} start
 */
function fly({ icon, to, cell, tone = "accent" }, layer, start) {
  const target = layer.elementWithKey(to);
  if (!target || document.hidden || preferences.reducedMotion) return 0;
  const box = target.getBoundingClientRect();
  const from = (cell && layer.board?.pointOf(cell)) ?? { x: innerWidth / 2, y: innerHeight / 2 };
  const flier = make("span", "icon flier");
  showIcon(flier, icon);
  flier.style.color = colorOf(tone);
  document.body.append(flier);

  const at = (/** @type {number} */ x, /** @type {number} */ y) => `translate(${x}px, ${y}px)`;
  const flight = flier.animate(
    [
      { transform: `${at(from.x, from.y)} scale(0.4)`, opacity: 0, easing: "ease-out" },
      { transform: `${at(from.x, from.y - 24)} scale(1.4)`, opacity: 1, easing: "ease-in" },
      { transform: `${at(box.x + box.width / 2, box.y + box.height / 2)} scale(0.7)`, opacity: 1 },
    ],
    { delay: start - performance.now(), duration: FLIGHT },
  );
  flight.onfinish = () => {
    flier.remove();
    target.animate({ transform: ["none", "scale(1.18)", "none"] }, 260);
  };
  return BETWEEN_FLIGHTS;
}
