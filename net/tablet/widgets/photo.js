/** A picture that is as large as fits. */

import { showArt } from "../art.js";
import { arrange, describePicture, make } from "../dom.js";
import { shapes } from "../fit.js";
import { Cutout } from "../media.js";

/** @import { Widget } from "./index.js" */

const LEAST_HEIGHT = 120;

/**
 * @returns {Widget<{stamp?: string, width?: number, height?: number, art?: string,
 *   label?: string}>}
 */
export function Photo() {
  const drawing = make("canvas", "");
  const element = make("div", "photo");
  const cutout = new Cutout(showCanvas);
  let isInView = false;
  const sights = new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    measure();
  });
  const sizes = new ResizeObserver(measure);

  function measure() {
    cutout.need(isInView ? element.clientWidth * devicePixelRatio : 0);
  }

  function showCanvas() {
    arrange(element, [cutout.canvas ?? drawing]);
  }

  sights.observe(element);
  sizes.observe(element);
  return {
    element,
    show({ stamp = "", width = 3, height = 2, art = "", label = "" }) {
      shapes.set(element, { width, height, least: LEAST_HEIGHT });
      element.style.setProperty("--across", String(width));
      element.style.setProperty("--down", String(height));
      showArt(drawing, stamp ? "" : art);
      cutout.want(stamp);
      showCanvas();
      describePicture(element, label);
    },
    remove() {
      sights.disconnect();
      sizes.disconnect();
      shapes.delete(element);
      cutout.dispose();
    },
  };
}
