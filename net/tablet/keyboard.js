/** Keeping the on-screen keyboard open while someone gives quick answers. */

import { make } from "./dom.js";

const QUICK = "input[data-quick]";

/** An iPhone closes its keyboard unless the focus goes straight from one field to another. */
const standIn = make("input", "stand-in");

// A tap on a button would take the focus from the field.
addEventListener("mousedown", (event) => {
  const isOnField = event.target instanceof HTMLInputElement;
  if (document.activeElement?.matches(QUICK) && !isOnField) event.preventDefault();
});

/**
 * Hold the focus until `settleKeyboard`, if it is in a quick field that is about to go.
 * @param {Element} leaving
 */
export function holdKeyboard(leaving) {
  const focused = document.activeElement;
  if (!focused?.matches(QUICK) || !leaving.contains(focused)) return;
  document.body.append(standIn);
  standIn.focus({ preventScroll: true });
}

/** After an update, give the focus to a new quick field, unless it is in use elsewhere. */
export function settleKeyboard() {
  const fresh = document.querySelector(`${QUICK}[data-fresh]`);
  const isFree = document.activeElement === document.body || document.activeElement === standIn;
  fresh?.removeAttribute("data-fresh");
  if (fresh instanceof HTMLElement && isFree) fresh.focus();
  standIn.remove();
}
