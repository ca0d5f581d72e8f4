/** Buttons, in their five styles. */

import { showArt, showIcon } from "../art.js";
import { make, setAttribute } from "../dom.js";
import { inkOf } from "../theme.js";
import { bindButton } from "./tappable.js";

/** @import { Tappable, Tone } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @param {Site} site
 * @returns {Widget<Tappable & {label: string, icon?: string, art?: string, detail?: string,
 *   style?: string, tone?: Tone, seat?: number, selected?: boolean, spoken?: string}>}
 */
export function Button(site) {
  const symbol = make("span", "icon");
  const picture = make("canvas", "button-art");
  const name = make("span", "button-label");
  const note = make("span", "button-detail");
  const words = make("span", "words", name, " ", note);
  const element = make("button", "button", symbol, picture, words);
  const showButton = bindButton(element, site);
  picture.setAttribute("aria-hidden", "true");
  return {
    element,
    show(node) {
      const { label, icon = "", art = "", detail = "", style = "plain", tone, seat } = node;
      showButton(node);
      showIcon(symbol, art ? "" : icon);
      showArt(picture, art, seat);
      symbol.style.setProperty("--tone", tone ? inkOf(tone) : "");
      name.textContent = label;
      note.textContent = detail;
      element.dataset.style = style;
      element.classList.toggle("pictured", art !== "");
      const spoken = node.spoken ?? label;
      setAttribute(element, "aria-label", detail ? `${spoken}, ${detail}` : spoken);
      setAttribute(element, "aria-pressed", node.selected);
    },
  };
}
