/** The theme that the table uses too, as values for canvases and as variables for style sheets. */

/** @import { Tone } from "./wire.js" */

/**
 * @typedef {object} Theme
 * @property {Record<string, string>} colors
 * @property {Record<string, string>} tones
 * @property {Record<string, Record<string, string> | undefined>} palettes
 * @property {Record<string, number>} text
 * @property {Record<string, number>} space
 * @property {Record<string, number>} radius
 * @property {Record<string, number>} pictures
 * @property {{name: string, color: string, emblem: string}[]} seats
 * @property {string[]} tinted The art that has parts in a seat's colour.
 */

/** Filled in by `loadTheme`, before anything is drawn. */
export const theme = /** @type {Theme} */ ({});

export async function loadTheme() {
  const response = await fetch("/theme.json");
  Object.assign(theme, await response.json());
  const { style } = document.documentElement;
  setColors(style, "");
  for (const group of /** @type {const} */ (["text", "space", "radius", "pictures"])) {
    for (const [name, pixels] of Object.entries(theme[group])) {
      const size = group === "text" ? `(${pixels}px + var(--enlargement))` : `${pixels}px`;
      style.setProperty(`--${group}-${name}`, `calc(${size} * var(--scale))`);
    }
  }
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", theme.colors.ground);
}

/**
 * Give an element and all in it a palette's colours, or with "" those around it.
 * @param {HTMLElement} element
 * @param {string} palette
 */
export function showPalette(element, palette) {
  if ((element.dataset.palette ?? "") === palette) return;
  if (palette) {
    element.dataset.palette = palette;
    setColors(element.style, palette);
    return;
  }
  delete element.dataset.palette;
  for (const name of Object.keys({ ...theme.colors, ...theme.tones })) {
    element.style.removeProperty(`--${name}`);
    element.style.removeProperty(`--${name}-rgb`);
  }
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {string} palette
 */
function setColors(style, palette) {
  const colors = { ...theme.colors, ...theme.tones, ...theme.palettes[palette] };
  for (const [name, color] of Object.entries(colors)) {
    const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    style.setProperty(`--${name}`, color);
    style.setProperty(`--${name}-rgb`, channels.join(" "));
  }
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
 * As `colorOf`, for a style: it follows the palette that its element is in.
 * @param {Tone} tone
 * @param {number | null} [seat]
 */
export function inkOf(tone, seat) {
  return seat == null ? `var(--${tone})` : seatLook(seat).color;
}

/**
 * A scene's colour, which is a tone's name, "#rrggbb" or empty, for a style.
 * @param {string} color
 */
export function paint(color) {
  return theme.tones[color] ?? color;
}
