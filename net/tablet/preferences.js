/** This device's own settings. Style sheets read them from attributes of the root. */

import { recall, remember } from "./storage.js";

/** @typedef {keyof typeof preferences} Preference */

const systemIsStill = matchMedia("(prefers-reduced-motion: reduce)");

export const preferences = { largerText: false, reducedMotion: false, sound: true };

/**
 * @param {Preference} name
 * @param {boolean} isOn
 */
export function prefer(name, isOn) {
  remember(name, String(isOn));
  apply();
}

/** Until someone chooses, motion is as the system has it. */
function apply() {
  preferences.largerText = chosen("largerText") ?? false;
  preferences.reducedMotion = chosen("reducedMotion") ?? systemIsStill.matches;
  preferences.sound = chosen("sound") ?? true;
  const root = document.documentElement;
  root.toggleAttribute("data-larger-text", preferences.largerText);
  root.toggleAttribute("data-reduced-motion", preferences.reducedMotion);
}

/** @param {Preference} name */
function chosen(name) {
  const stored = recall(name);
  return stored ? stored === "true" : undefined;
}

systemIsStill.addEventListener("change", apply);
apply();
