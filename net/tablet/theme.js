/** The theme that the table uses too, as values for canvases and as variables for style sheets. */

/** @import { Tone } from "./wire.js" */

/**
 * @typedef {object} Theme
 * @property {Record<string, string>} colors
 * @property {Record<string, string>} tones
 * @property {Record<string, number>} text
 * @property {Record<string, number>} space
 * @property {Record<string, number>} radius
 * @property {Record<string, number>} pictures
 * @property {{name: string, color: string, emblem: string}[]} seats
 * @property {string[]} tinted The art that has parts in a seat's colour.
 */

/** Filled in by `loadTheme`, before anything is drawn. */
export const theme = /** @type {Theme} */ ({});

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export async function loadTheme() {
  const response = await fetch("/theme.json");
  Object.assign(theme, await response.json());
  const { style } = document.documentElement;
  for (const [name, color] of Object.entries({ ...theme.colors, ...theme.tones })) {
    const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    style.setProperty(`--${name}`, color);
    style.setProperty(`--${name}-rgb`, channels.join(" "));
  }
  for (const group of /** @type {const} */ (["text", "space", "radius", "pictures"])) {
    for (const [name, pixels] of Object.entries(theme[group])) {
      style.setProperty(`--${group}-${name}`, `calc(${pixels}px * var(--scale))`);
    }
  }
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", theme.colors.ground);
}

/** @param {number} seat */
export function seatLook(seat) {
  return theme.seats[seat % theme.seats.length];
}

/**
 * The seat's colour if there is a seat, and otherwise the tone's.
 * @param {Tone} tone
 * @param {number | null} [seat]
 */
export function colorOf(tone, seat) {
  return seat == null ? theme.tones[tone] : seatLook(seat).color;
}

/**
 * A scene's colour, which is a tone's name, "#rrggbb" or empty, for a style.
 * @param {string} color
 */
export function paint(color) {
  return theme.tones[color] ?? color;
}
