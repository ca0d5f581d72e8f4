/** A shower of paper over the whole screen. */

import { make } from "./dom.js";
import { preferences } from "./preferences.js";
import { colorOf } from "./theme.js";

/** @type {import("./wire.js").Tone[]} */
const TONES = ["orange", "yellow", "green", "blue", "violet", "pink"];
const PIECES = 90;
const SEAT_SHARE = 0.6;

/** @param {number | null} [seat] Most of it is in this seat's colour. */
export function throwConfetti(seat) {
  if (document.hidden || preferences.reducedMotion) return;
  const shower = make("div", "confetti");
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = make("i", "");
    const isSeats = index < PIECES * SEAT_SHARE;
    piece.style.background = colorOf(TONES[index % TONES.length], isSeats ? seat : null);
    piece.style.left = `${between(0, 100)}%`;
    shower.append(piece);
    return fall(piece).finished;
  });
  document.body.append(shower);
  Promise.allSettled(falls).then(() => shower.remove());
}

/** @param {HTMLElement} piece */
function fall(piece) {
  const axis = [between(-1, 1), between(-1, 1), 0.4].join();
  const size = `scale(${between(0.7, 1.3)})`;
  const drift = `${between(-18, 18)}vw, 110vh`;
  const transform = [
    `translate(0, 0) rotate3d(${axis}, 0turn) ${size}`,
    `translate(${drift}) rotate3d(${axis}, ${between(2, 6)}turn) ${size}`,
  ];
  const easing = "cubic-bezier(0.3, 0.3, 0.7, 0.6)";
  const timing = { delay: between(0, 700), duration: between(1500, 2600), easing };
  return piece.animate({ transform }, timing);
}

/**
 * @param {number} least
 * @param {number} most
 */
function between(least, most) {
  return least + Math.random() * (most - least);
}
