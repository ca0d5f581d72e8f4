/** Nodes that arrange other nodes. */

import { letKeysScroll, make, setAttribute } from "../dom.js";
import { Tail } from "../tail.js";
import { inkOf } from "../theme.js";
import { bindButton, responds } from "./tappable.js";

/** @import { Align, Space, Tappable, Tone } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/** @returns {Widget<{gap?: Space, align?: Align, scroll?: boolean, from_end?: boolean}>} */
export function Column() {
  const element = make("div", "column");
  /** @type {Tail | undefined} */
  let tail;
  return {
    element,
    slot: element,
    show({ gap = "medium", align, scroll = false, from_end = false }) {
      element.style.gap = `var(--space-${gap})`;
      element.classList.toggle("scroll", scroll);
      setAttribute(element, "data-align", align);
      if (!from_end) tail?.stop();
      tail = from_end ? (tail ?? new Tail(element)) : undefined;
    },
    settle() {
      if (element.matches(".scroll")) letKeysScroll(element);
      tail?.follow();
    },
    remove: () => tail?.stop(),
  };
}

/** The table's rim means nothing on a tablet, where these simply stack. */
export { Column as Dock, Column as Facing, Column as Stage };

/**
 * @returns {Widget<{gap?: Space, justify?: Align | "between", wrap?: boolean, even?: boolean}>}
 */
export function Row() {
  const element = make("div", "row");
  return {
    element,
    slot: element,
    show({ gap = "medium", justify = "start", wrap = false, even = false }) {
      element.style.gap = `var(--space-${gap})`;
      element.classList.toggle("wrap", wrap);
      element.classList.toggle("even", even);
      element.dataset.justify = justify;
    },
  };
}

let cards = 0;

/**
 * Its button lies over its children and not around them, as they may be buttons too.
 * @param {Site} site
 * @returns {Widget<Tappable & {gap?: Space, seat?: number, glow?: boolean, label?: string,
 *   tone?: Tone}>}
 */
export function Card(site) {
  const button = make("button", "card-button");
  const slot = make("div", "column");
  const element = make("div", "card", button, slot);
  const showButton = bindButton(button, site);
  slot.id = `card-${++cards}`;
  return {
    element,
    slot,
    show(node) {
      const { gap = "small", seat, glow = false, label = "", tone } = node;
      showButton({ ...node, label });
      button.hidden = !responds(node);
      setAttribute(button, "aria-label", label);
      setAttribute(button, label ? "aria-describedby" : "aria-labelledby", slot.id);
      button.removeAttribute(label ? "aria-labelledby" : "aria-describedby");
      slot.style.gap = `var(--space-${gap})`;
      element.style.setProperty("--edge", inkOf(tone ?? "accent", seat));
      element.style.setProperty("--wash", tone ? `var(--${tone}-rgb)` : "");
      element.classList.toggle("toned", tone !== undefined);
      element.classList.toggle("seated", seat !== undefined);
      element.classList.toggle("glow", glow);
    },
  };
}
