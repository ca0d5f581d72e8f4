/** Keys that sound on this device, and a record that does not. */

import { describePicture, make } from "../dom.js";
import { followFingers, onKeyboardClick } from "../fingers.js";
import { strike, wakeSynth } from "../synth.js";

/** @import { Widget } from "./index.js" */

const NAMES = ["C", "C♯", "D", "D♯", "E", "F", "F♯", "G", "G♯", "A", "A♯", "B"];
/** The middle of each key of an octave, in white keys. */
const MIDDLES = [0.5, 1, 1.5, 2, 2.5, 3.5, 4, 4.5, 5, 5.5, 6, 6.5];
const BLACK_WIDTH = 0.72;
const KEYBOARD_NOTE = 300;

/**
 * Its octaves go one under another where the keys would be too narrow side by side.
 * @returns {Widget<{low?: number, high?: number}>}
 */
export function Piano() {
  const element = make("div", "piano");
  /** @type {Set<{key: HTMLElement, damp: () => void}>} */
  const sounding = new Set();

  /**
   * @param {HTMLElement} key
   * @returns A function that lets it go.
   */
  function play(key) {
    const note = { key, damp: strike(Number(key.dataset.pitch)) };
    sounding.add(note);
    key.classList.add("down");
    return () => {
      note.damp();
      sounding.delete(note);
      key.classList.toggle("down", [...sounding].some((other) => other.key === key));
    };
  }

  followFingers(element, (first) => {
    /** @type {Element | null | undefined} */
    let under;
    /** @type {(() => void) | undefined} */
    let letGo;

    /** @param {PointerEvent} event */
    function move({ x, y }) {
      const key = document.elementFromPoint(x, y)?.closest(".piano-key");
      if (key === under) return;
      under = key;
      letGo?.();
      letGo = key instanceof HTMLElement ? play(key) : undefined;
    }

    move(first);
    return { move, lift: () => letGo?.(), cancel: () => letGo?.() };
  });

  /** @param {number[]} pitches */
  function makeOctave(pitches) {
    const start = edgesOf(pitches[0])[0];
    const width = edgesOf(pitches[pitches.length - 1])[1] - start;
    const keys = pitches.map((pitch) => {
      const name = NAMES[pitch % 12];
      const key = make("button", "piano-key", make("span", "", name));
      const [left, right] = edgesOf(pitch);
      key.dataset.pitch = String(pitch);
      key.classList.toggle("black", isBlack(pitch));
      key.style.left = `${(100 * (left - start)) / width}%`;
      key.style.width = `${(100 * (right - left)) / width}%`;
      key.setAttribute("aria-label", `${name}${Math.floor(pitch / 12) - 1}`);
      onKeyboardClick(key, () => setTimeout(play(key), KEYBOARD_NOTE));
      return key;
    });
    const octave = make("div", "piano-octave", ...keys);
    octave.style.setProperty("--keys", String(width));
    return octave;
  }

  element.setAttribute("role", "group");
  element.setAttribute("aria-label", "Piano");
  element.addEventListener("touchend", wakeSynth);
  return {
    element,
    show({ low = 60, high = 84 }) {
      element.replaceChildren(...octaves(low, high).map(makeOctave));
    },
    remove: () => sounding.forEach(({ damp }) => damp()),
  };
}

/** @returns {Widget<{playing?: boolean}>} */
export function Music() {
  const element = make("div", "record", make("div", "record-disc"), make("div", "record-arm"));
  return {
    element,
    show({ playing = true }) {
      element.classList.toggle("playing", playing);
      describePicture(element, playing ? "A tune is playing on the table" : "The tune has stopped");
    },
  };
}

/**
 * The pitches from each C on. A top C stays with the octave under it.
 * @param {number} low
 * @param {number} high
 */
function octaves(low, high) {
  /** @type {number[][]} */
  const groups = [];
  for (let pitch = low; pitch <= high; pitch++) {
    if (pitch === low || (pitch % 12 === 0 && pitch < high)) groups.push([]);
    groups[groups.length - 1].push(pitch);
  }
  return groups;
}

/** @param {number} pitch */
function isBlack(pitch) {
  return NAMES[pitch % 12].length > 1;
}

/**
 * A key's left and right, in white keys.
 * @param {number} pitch
 */
function edgesOf(pitch) {
  const middle = 7 * Math.floor(pitch / 12) + MIDDLES[pitch % 12];
  const half = (isBlack(pitch) ? BLACK_WIDTH : 1) / 2;
  return [middle - half, middle + half];
}
