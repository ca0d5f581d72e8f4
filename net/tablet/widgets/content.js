/** Words and pictures. */

import { showArt, showIcon } from "../art.js";
import { describePicture, make, setAttribute } from "../dom.js";
import { inkOf, seatLook } from "../theme.js";

/** @import { Align, Size, Tone } from "../wire.js" */
/** @import { Widget } from "./index.js" */

/** @type {Record<string, string | undefined>} */
const HEADING_LEVELS = { display: "1", title: "2" };

/** @returns {Widget<{text: string, style?: string, tone?: Tone, seat?: number, align?: Align}>} */
export function Text() {
  const element = make("div", "text");
  return {
    element,
    show({ text, style = "body", tone = "plain", seat, align }) {
      element.textContent = text;
      element.dataset.style = style;
      element.style.color = inkOf(tone, seat);
      element.style.textAlign = align ?? "";
      setAttribute(element, "role", HEADING_LEVELS[style] && "heading");
      setAttribute(element, "aria-level", HEADING_LEVELS[style]);
    },
  };
}

/** @returns {Widget<{name?: string, size?: Size, tone?: Tone, seat?: number, label?: string}>} */
export function Icon() {
  const element = make("span", "icon");
  return {
    element,
    show({ name = "", size = "small", tone = "plain", seat, label = "" }) {
      showIcon(element, name || seat === undefined ? name : seatLook(seat).emblem);
      element.style.setProperty("--size", `var(--pictures-${size})`);
      element.style.color = inkOf(tone, seat);
      describePicture(element, label);
    },
  };
}

/** @returns {Widget<{art: string, size?: Size, seat?: number, label?: string}>} */
export function Picture() {
  const canvas = make("canvas", "");
  const element = make("div", "picture", canvas);
  return {
    element,
    show({ art, size = "large", seat, label = "" }) {
      showArt(canvas, art, seat);
      element.style.setProperty("--size", `var(--pictures-${size})`);
      describePicture(element, label);
    },
  };
}

/** Scanners need this many light modules around the code. */
const QUIET_MARGIN = 4;

/** @returns {Widget<{rows: string[], label?: string}>} */
export function QrCode() {
  const element = make("canvas", "qr-code");
  return {
    element,
    show({ rows, label = "" }) {
      element.width = element.height = rows.length + 2 * QUIET_MARGIN;
      const context = element.getContext("2d");
      rows.forEach((modules, row) => {
        [...modules].forEach((module, column) => {
          if (module === "1") context?.fillRect(column + QUIET_MARGIN, row + QUIET_MARGIN, 1, 1);
        });
      });
      describePicture(element, label || "QR code");
    },
  };
}
