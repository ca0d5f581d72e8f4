/** The frame of a screen that has many pages: a bar of tabs, and two panes. */

import { make } from "../dom.js";

/** @import { Widget } from "./index.js" */

/** @returns {Widget<{share?: number, magnify?: boolean, flows?: boolean}>} */
export function Panes() {
  const element = make("div", "panes");
  return {
    element,
    slot: element,
    show({ share = 36, magnify = false, flows = false }) {
      element.style.setProperty("--second", `${share}%`);
      element.classList.toggle("magnify", magnify);
      element.classList.toggle("flows", flows);
    },
  };
}

/** @returns {Widget<{}>} */
export function Tabs() {
  const element = make("nav", "tabs");
  const sizes = new ResizeObserver(fitLabels);

  /** Either every label fits, or none shows. Hidden ones keep their width, to be measured. */
  function fitLabels() {
    const isTight = [...element.children].some(
      (tab) => (tab.querySelector(".button-label")?.scrollWidth ?? 0) > tab.clientWidth - 4,
    );
    element.classList.toggle("tight", isTight);
  }

  sizes.observe(element);
  document.fonts.addEventListener("loadingdone", fitLabels);
  return {
    element,
    slot: element,
    show() {},
    settle: fitLabels,
    remove() {
      sizes.disconnect();
      document.fonts.removeEventListener("loadingdone", fitLabels);
    },
  };
}
