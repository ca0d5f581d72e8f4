/** Calling back a person who has looked away. */

import { preferences } from "./preferences.js";

const IDLE_AFTER = 15_000;
const QUIET_BETWEEN_BUZZES = 5000;

const title = document.title;
let lastInput = performance.now();
let lastBuzz = -Infinity;
/** Browsers refuse to vibrate, and complain, until the page has been tapped. */
let mayVibrate = false;

function noteReturn() {
  lastInput = performance.now();
  document.title = title;
}

addEventListener("pointerdown", noteReturn, true);
addEventListener("keydown", noteReturn, true);
addEventListener("pointerup", () => (mayVibrate = true), true);
document.addEventListener("visibilitychange", () => document.hidden || noteReturn());

/**
 * If the page is hidden or idle, buzz and put the news in its title.
 * @param {string} news
 */
export function callAttention(news) {
  const now = performance.now();
  if (!document.hidden && now - lastInput < IDLE_AFTER) return;
  document.title = `● ${news || title}`;
  if (mayVibrate && now - lastBuzz > QUIET_BETWEEN_BUZZES) {
    lastBuzz = now;
    vibrate([60, 60, 60]);
  }
}

/** @param {number[]} pattern Milliseconds on and off, in turn. */
export function vibrate(pattern) {
  if (mayVibrate && preferences.sound) navigator.vibrate?.(pattern);
}
