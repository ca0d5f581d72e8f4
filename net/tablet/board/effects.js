/** Passing sights on the board. Each is painted with the share of its time that has gone by. */

import { preferences } from "../preferences.js";
import { theme } from "../theme.js";
import { mix, smooth } from "./blend.js";

/** @import { Point } from "./camera.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {(sheet: Sheet, share: number) => void} Effect */

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Effect}
 */
export function shot(from, to) {
  return ({ context }, share) => {
    const tail = Math.max(share - 0.3, 0);
    context.beginPath();
    context.moveTo(mix(from.x, to.x, tail), mix(from.y, to.y, tail));
    context.lineTo(mix(from.x, to.x, share), mix(from.y, to.y, share));
    context.lineWidth = 0.22;
    context.strokeStyle = `${theme.tones.danger}70`;
    context.stroke();
    context.lineWidth = 0.08;
    context.strokeStyle = theme.tones.plain;
    context.stroke();
  };
}

/**
 * @param {Point} place
 * @returns {Effect}
 */
export function flash({ x, y }) {
  return (sheet, share) => {
    const { context } = sheet;
    const radius = mix(0.55, 0.9, share);
    const light = context.createRadialGradient(x, y, 0, x, y, radius);
    light.addColorStop(0.2, theme.tones.plain);
    light.addColorStop(0.5, `${theme.tones.danger}b0`);
    light.addColorStop(1, `${theme.tones.danger}00`);
    context.globalAlpha = 1 - share;
    context.fillStyle = light;
    sheet.circle(x, y, radius);
    context.fill();
  };
}

/**
 * @param {Point} place
 * @param {string} color
 * @returns {Effect}
 */
export function ripple({ x, y }, color) {
  return (sheet, share) => {
    const { context } = sheet;
    context.globalAlpha = 1 - share;
    context.lineWidth = mix(0.12, 0.02, share);
    context.strokeStyle = color;
    sheet.circle(x, y, preferences.reducedMotion ? 0.55 : mix(0.25, 1, Math.sqrt(share)));
    context.stroke();
  };
}

/**
 * @param {Point} place
 * @param {string} text
 * @param {string} color
 * @returns {Effect}
 */
export function risingWords({ x, y }, text, color) {
  return (sheet, share) => {
    const height = Math.max(0.42, theme.text.heading * sheet.pixel);
    const rise = preferences.reducedMotion ? 1 : 2 * Math.sqrt(share);
    sheet.context.globalAlpha = smooth((1 - share) * 4);
    sheet.write(text, x, y - 0.15 - rise * height, height, color);
  };
}
