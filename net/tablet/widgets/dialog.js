/** A sheet over the dimmed screen. */

import { showIcon } from "../art.js";
import { callAttention } from "../attention.js";
import { find, letKeysScroll, make, setAttribute } from "../dom.js";
import { isField } from "../keyboard.js";
import { press, responds } from "./tappable.js";

/** @import { Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

const STOPS = "button:not([hidden], .field-sign), input, textarea, [tabindex='0']";

const dialogs = find("dialogs", HTMLElement);

/**
 * @param {Site} site
 * @returns {Widget<Tappable & {title?: string}>}
 */
export function Dialog(site) {
  const heading = make("h2", "dialog-title");
  const cross = make("span", "icon");
  const closer = make("button", "button", cross);
  const slot = make("div", "column scroll");
  const sheet = make("div", "dialog", make("header", "", heading, closer), slot);
  const element = make("div", "scrim", sheet);
  const opener = document.activeElement;
  /** @type {Tappable | undefined} */
  let current;
  const close = () => current && press(site, current);

  showIcon(cross, "close");
  closer.dataset.style = "icon";
  closer.setAttribute("aria-label", "Close");
  sheet.setAttribute("role", "dialog");
  sheet.setAttribute("aria-modal", "true");
  sheet.tabIndex = -1;
  element.dataset.layer = site.layer;
  closer.addEventListener("click", close);
  element.addEventListener("click", (event) => event.target === element && close());
  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    if (event.key === "Tab") keepFocusInside(sheet, event);
  });
  dialogs.append(element);

  return {
    element,
    slot,
    floats: true,
    show(node) {
      const { title = "" } = node;
      heading.textContent = title;
      closer.hidden = !responds(node);
      setAttribute(sheet, "aria-label", title);
      if (!current) {
        callAttention(title);
        if (!isField(opener)) sheet.focus({ preventScroll: true });
      }
      current = node;
    },
    settle: () => letKeysScroll(slot),
    remove() {
      const isFocusLost = document.activeElement === document.body;
      if (isFocusLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
  };
}

/**
 * @param {HTMLElement} sheet
 * @param {KeyboardEvent} event
 */
function keepFocusInside(sheet, event) {
  /** @type {NodeListOf<HTMLElement>} */
  const controls = sheet.querySelectorAll(STOPS);
  const stops = event.shiftKey ? [...controls].reverse() : [...controls];
  const isAtEnd = event.target === stops[stops.length - 1] || event.target === sheet;
  if (!isAtEnd) return;
  event.preventDefault();
  stops[0]?.focus();
}
