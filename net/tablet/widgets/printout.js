/** A button that prints its children, which wait unseen at the end of the page. */

import { showIcon } from "../art.js";
import { make } from "../dom.js";

/** @import { Widget } from "./index.js" */

/**
 * The sheet that was last asked for. It stays chosen after `print` returns, because a phone lays
 * the page out later, and again whenever its owner picks another paper.
 * @type {HTMLElement | undefined}
 */
let chosen;

/** @param {HTMLElement | undefined} sheet */
function choose(sheet) {
  chosen?.classList.remove("chosen");
  chosen = sheet;
  chosen?.classList.add("chosen");
  document.documentElement.classList.toggle("printing", chosen !== undefined);
}

/** @returns {Widget<{label: string}>} */
export function Printout() {
  const symbol = make("span", "icon");
  const words = make("span", "button-label");
  const button = make("button", "button", symbol, words);
  const sheet = make("div", "printout");

  showIcon(symbol, "print");
  button.type = "button";
  button.addEventListener("click", () => {
    choose(sheet);
    window.print();
  });
  document.body.append(sheet);

  return {
    element: button,
    slot: sheet,
    show({ label }) {
      words.textContent = label;
    },
    remove() {
      if (chosen === sheet) choose(undefined);
      sheet.remove();
    },
  };
}
