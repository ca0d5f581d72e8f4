/** What the page says while it is not in: looking for the table, turned away, or cut off. */

import { find } from "./dom.js";

const reason = find("gate-reason", HTMLElement);
const lost = find("lost", HTMLElement);
const { dataset } = document.body;

export function showJoined() {
  dataset.link = "joined";
  lost.textContent = "";
}

/** @param {string} why */
export function showDenied(why) {
  dataset.link = "denied";
  reason.textContent = why;
  lost.textContent = "";
}

/** @param {string} why The table has no room for now, and the page keeps trying. */
export function showWaiting(why) {
  (dataset.link === "lost" ? lost : reason).textContent = `${why} Still trying…`;
}

export function showLost() {
  if (dataset.link === "joined") {
    dataset.link = "lost";
    lost.textContent = "Lost the table. Reconnecting…";
  } else if (dataset.link !== "lost") {
    dataset.link = "connecting";
    reason.textContent = "The table does not answer. Are you on its Wi-Fi? Still trying…";
  }
}

/** @param {(code: string) => void} tryCode */
export function onCodeTyped(tryCode) {
  const field = find("gate-code", HTMLInputElement);
  find("gate-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    reason.textContent = "Trying that code…";
    tryCode(field.value.trim());
  });
}
