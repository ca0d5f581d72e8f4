/** The switches for this device's own settings. The host never hears of them. */

import { vibrate } from "../attention.js";
import { make } from "../dom.js";
import { prefer, preferences } from "../preferences.js";

/** @import { Preference } from "../preferences.js" */
/** @import { Widget } from "./index.js" */

/** @returns {Widget<{}>} */
export function Preferences() {
  const switches = [
    makeSwitch("largerText", "Larger text"),
    makeSwitch("reducedMotion", "Reduced motion"),
    makeSwitch("sound", "Sound and vibration"),
  ];
  return { element: make("div", "column switches", ...switches), show() {} };
}

/**
 * @param {Preference} name
 * @param {string} label
 */
function makeSwitch(name, label) {
  const button = make("button", "button", make("span", "words", label), make("span", "switch"));
  const show = () => button.setAttribute("aria-checked", String(preferences[name]));
  button.type = "button";
  button.setAttribute("role", "switch");
  button.addEventListener("click", () => {
    prefer(name, !preferences[name]);
    show();
    if (name === "sound") vibrate([40]);
    // Whatever is sized by script measures itself again.
    if (name === "largerText") dispatchEvent(new Event("resize"));
  });
  show();
  return button;
}
