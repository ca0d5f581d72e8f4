/** Imported pictures: fetched a few at a time while in view, and kept only as large as needed. */

import { hello } from "./credentials.js";
import { makeCanvas } from "./dom.js";

const AT_ONCE = 4;
const MOST_FILE_BYTES = 48 * 2 ** 20;
/** Pictures that are out of view are let go once all of them have more pixels than this. */
const MOST_PIXELS = 16 * 2 ** 20;
const NARROWEST = 32;
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 30_000;

/**
 * Files by stamp. In this and the next, what was used longest ago comes first.
 * @type {Map<string, Blob>}
 */
const files = new Map();
/** @type {Set<Cutout>} */
const cutouts = new Set();
let loading = 0;
let isPumpDue = false;
let downloads = new AbortController();

/** The picture of one node. It shows the last stamp that arrived until the next has. */
export class Cutout {
  /** @type {HTMLCanvasElement | undefined} */
  canvas;
  #stamp = "";
  /** How many pixels wide it is on screen, rounded up to a power of two; 0 when out of view. */
  #width = 0;
  #held = { stamp: "", width: 0, isWhole: false };
  /** Counts the times that it was cleared, so that a late arrival is not shown. */
  #clearings = 0;
  #isLoading = false;
  #hasFailed = false;
  #failures = 0;
  #retry = 0;
  #onChange;

  /** @param {() => void} onChange Called when `canvas` is another. */
  constructor(onChange) {
    this.#onChange = onChange;
    cutouts.add(this);
  }

  get isInView() {
    return this.#width > 0;
  }

  get isLacking() {
    if (!this.#stamp || !this.isInView || this.#isLoading || this.#hasFailed) return false;
    const { stamp, width, isWhole } = this.#held;
    const isTooSmall = width < this.#width && !isWhole;
    return stamp !== this.#stamp || isTooSmall || width >= 4 * this.#width;
  }

  /** @param {string} stamp */
  want(stamp) {
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    if (!stamp) this.clear();
    this.tryAgain();
  }

  /** @param {number} pixels How wide it is on screen, or 0 if it is out of view. */
  need(pixels) {
    const width = pixels && Math.max(2 ** Math.ceil(Math.log2(pixels)), NARROWEST);
    if (width === this.#width) return;
    this.#width = width;
    if (cutouts.delete(this)) cutouts.add(this);
    requestPump();
  }

  tryAgain() {
    clearTimeout(this.#retry);
    this.#hasFailed = false;
    requestPump();
  }

  clear() {
    this.#clearings++;
    this.#held = { stamp: "", width: 0, isWhole: false };
    this.#replace(undefined);
    requestPump();
  }

  dispose() {
    clearTimeout(this.#retry);
    cutouts.delete(this);
    this.clear();
  }

  async load() {
    const stamp = this.#stamp;
    const clearings = this.#clearings;
    this.#isLoading = true;
    try {
      const file = await fileOf(stamp);
      const image = file && (await decode(file));
      this.#failures = 0;
      if (!image) this.#hasFailed = stamp === this.#stamp;
      else if (clearings === this.#clearings && this.isInView) this.#take(stamp, image);
    } catch {
      this.#hasFailed = stamp === this.#stamp;
      const pause = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
      this.#retry = setTimeout(() => this.tryAgain(), pause);
    } finally {
      this.#isLoading = false;
    }
  }

  /**
   * @param {string} stamp
   * @param {HTMLImageElement} image
   */
  #take(stamp, image) {
    const width = Math.min(this.#width, image.width);
    const height = Math.ceil((image.height * width) / image.width);
    const context = makeCanvas(width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    this.#held = { stamp, width, isWhole: width === image.width };
    this.#replace(context.canvas);
  }

  /** @param {HTMLCanvasElement | undefined} canvas */
  #replace(canvas) {
    if (canvas === this.canvas) return;
    if (this.canvas) this.canvas.width = 0; // Safari is slow to free a canvas by itself.
    this.canvas = canvas;
    this.#onChange();
  }
}

/** Ask again for what was lost with the connection. */
export function retryCutouts() {
  downloads.abort();
  downloads = new AbortController();
  for (const cutout of cutouts) cutout.tryAgain();
}

function requestPump() {
  if (!isPumpDue) queueMicrotask(pump);
  isPumpDue = true;
}

function pump() {
  isPumpDue = false;
  for (const cutout of cutouts) {
    if (loading >= AT_ONCE) break;
    if (!cutout.isLacking) continue;
    loading++;
    cutout.load().then(() => {
      loading--;
      trimPictures();
      requestPump();
    });
  }
  document.body.toggleAttribute("data-fetching", loading > 0);
}

function trimPictures() {
  /** @type {(cutout: Cutout) => number} */
  const pixelsOf = ({ canvas }) => (canvas ? canvas.width * canvas.height : 0);
  let excess = [...cutouts].reduce((sum, cutout) => sum + pixelsOf(cutout), -MOST_PIXELS);
  for (const cutout of cutouts) {
    if (excess <= 0) return;
    if (cutout.isInView || !cutout.canvas) continue;
    excess -= pixelsOf(cutout);
    cutout.clear();
  }
}

/**
 * The file with a stamp, or nothing if the host says that it is no longer on this screen.
 * @param {string} stamp
 */
async function fileOf(stamp) {
  const file = files.get(stamp) ?? (await download(stamp));
  if (!file) return undefined;
  files.delete(stamp);
  files.set(stamp, file);
  let excess = [...files.values()].reduce((sum, { size }) => sum + size, -MOST_FILE_BYTES);
  for (const [oldest, { size }] of files) {
    if (excess <= 0) break;
    files.delete(oldest);
    excess -= size;
  }
  return file;
}

/** @param {string} stamp */
async function download(stamp) {
  const headers = { Authorization: `Bearer ${hello().token}` };
  const { signal } = downloads;
  const response = await fetch(`/media/${encodeURIComponent(stamp)}`, { headers, signal });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  return response.blob();
}

/** @param {Blob} file */
async function decode(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
