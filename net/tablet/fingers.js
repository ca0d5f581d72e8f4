/** Following each finger on an element, from when it lands until it lifts. */

import { SLOP } from "./drag.js";

/**
 * @typedef {object} Gesture What one finger does.
 * @property {(event: PointerEvent) => void} [move]
 * @property {(event: PointerEvent, hasMoved: boolean) => void} [lift]
 * @property {() => void} [cancel] The browser took the finger, to scroll for instance.
 */

/**
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => Gesture | undefined} begin Gives nothing to ignore a finger.
 */
export function followFingers(element, begin) {
  /** @type {Map<number, {gesture: Gesture, first: PointerEvent, hasMoved: boolean}>} */
  const fingers = new Map();

  element.addEventListener("pointerdown", (first) => {
    const gesture = first.button === 0 && begin(first);
    if (!gesture) return;
    element.setPointerCapture(first.pointerId);
    fingers.set(first.pointerId, { gesture, first, hasMoved: false });
  });
  element.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    finger.hasMoved ||= Math.hypot(event.x - finger.first.x, event.y - finger.first.y) > SLOP;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) finger.gesture.move?.(sample);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      const finger = fingers.get(event.pointerId);
      fingers.delete(event.pointerId);
      if (type === "pointerup") finger?.gesture.lift?.(event, finger.hasMoved);
      else finger?.gesture.cancel?.();
    });
  }
}

/**
 * Hear the clicks that no finger made: those of a keyboard or a screen reader.
 * @param {HTMLElement} button
 * @param {() => void} listener
 */
export function onKeyboardClick(button, listener) {
  button.addEventListener("click", (event) => event.detail === 0 && listener());
}
