/** A line for each seat, which ends in the seat's emblem. */

import { showIcon } from "../art.js";
import { describePicture, make } from "../dom.js";
import { seatLook } from "../theme.js";

/** @import { Widget } from "./index.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @returns {Widget<{lines: number[][], most: number, label?: string}>} */
export function Chart() {
  const element = make("div", "chart");
  return {
    element,
    show({ lines, most, label = "" }) {
      const steps = Math.max(2, ...lines.map((line) => line.length)) - 1;
      const drawing = document.createElementNS(SVG, "svg");
      const plot = make("div", "chart-plot", drawing);
      drawing.setAttribute("viewBox", "0 0 100 100");
      drawing.setAttribute("preserveAspectRatio", "none");
      lines.forEach((line, seat) => {
        const points = line.map((value, step) => [
          (100 * step) / steps,
          100 - 100 * Math.min(value / (most || 1), 1),
        ]);
        drawing.append(makeLine(points, seat));
        if (points.length) plot.append(makeEmblem(points[points.length - 1], seat));
      });
      const scale = make("div", "chart-scale", make("span", "", `${most}`), make("span", "", "0"));
      element.replaceChildren(scale, plot, make("div", "chart-label", label));
      const summary = lines.map((line, seat) => `${seatLook(seat).name}: ${line.join(", ")}`);
      describePicture(element, [`Chart by ${label || "step"}`, ...summary].join(". "));
    },
  };
}

/**
 * @param {number[][]} points
 * @param {number} seat
 */
function makeLine(points, seat) {
  const line = document.createElementNS(SVG, "polyline");
  line.setAttribute("points", points.join(" "));
  line.setAttribute("stroke", seatLook(seat).color);
  return line;
}

/**
 * @param {number[]} point
 * @param {number} seat
 */
function makeEmblem([x, y], seat) {
  const emblem = make("span", "icon");
  showIcon(emblem, seatLook(seat).emblem);
  Object.assign(emblem.style, { left: `${x}%`, top: `${y}%`, color: seatLook(seat).color });
  return emblem;
}
