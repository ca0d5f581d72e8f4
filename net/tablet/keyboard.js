/** Keeping the on-screen keyboard open while someone gives quick answers, or searches. */

import { make } from "./dom.js";

const QUICK = "input[data-quick]";
const LIVE = "input[data-live]";

/** An iPhone closes its keyboard unless the focus goes straight from one field to another. */
const standIn = make("input", "stand-in");
/**
 * The search box that this update took away from under someone's fingers.
 * @type {HTMLInputElement | undefined}
 */
let lostSearch;

// A tap on a button would take the focus from the field.
addEventListener("mousedown", (event) => {
  const isOnField = isField(event.target);
  if (document.activeElement?.matches(QUICK) && !isOnField) event.preventDefault();
});

// Safari leaves the focus in a field when a button is tapped, as if the typing went on.
addEventListener("click", ({ target, detail: presses }) => {
  const focused = document.activeElement;
  const button = target instanceof Element && target.closest("button");
  if (!presses || !button || !isField(focused) || focused.matches(QUICK)) return;
  if (button.form !== focused.form) focused.blur();
});

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * Hold the focus until `settleKeyboard`, if it is in a quick or a live field that is about to go.
 * @param {Element} leaving
 */
export function holdKeyboard(leaving) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLInputElement) || !leaving.contains(focused)) return;
  if (focused.matches(LIVE)) lostSearch = focused;
  else if (!focused.matches(QUICK)) return;
  document.body.append(standIn);
  standIn.focus({ preventScroll: true });
}

/** After an update, give the focus to a new quick field, unless it is in use elsewhere. */
export function settleKeyboard() {
  if (lostSearch) resumeSearch(lostSearch);
  lostSearch = undefined;
  const fresh = document.querySelector(`${QUICK}[data-fresh]`);
  const isFree = document.activeElement === document.body || document.activeElement === standIn;
  fresh?.removeAttribute("data-fresh");
  if (fresh instanceof HTMLElement && isFree) fresh.focus();
  standIn.remove();
}

/**
 * Carry on in the search box with the same label, if the update only moved it.
 * @param {HTMLInputElement} lost
 */
function resumeSearch({ placeholder, value, selectionStart, selectionEnd }) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const boxes = document.querySelectorAll(LIVE);
  const box = [...boxes].find((other) => other.placeholder === placeholder);
  if (!box) return;
  box.focus({ preventScroll: true });
  if (box.value !== value) {
    box.value = value;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  box.setSelectionRange(selectionStart, selectionEnd);
}
