/** Pictures and icons, each fetched and tinted once. */

import { makeCanvas } from "./dom.js";
import { seatLook, theme } from "./theme.js";

/** @typedef {HTMLImageElement | HTMLCanvasElement} Bitmap */

/** Fires "load" whenever a sprite becomes ready. */
export const arrivals = new EventTarget();

/** A bitmap that may still be on its way. */
class Sprite {
  /** @type {Bitmap | undefined} */
  bitmap;
  failed = false;

  /** @param {Promise<Bitmap>} loading */
  constructor(loading) {
    this.ready = loading.then(
      (bitmap) => {
        this.bitmap = bitmap;
        arrivals.dispatchEvent(new Event("load"));
      },
      () => {
        this.failed = true;
      },
    );
  }
}

/** @type {Map<string, Sprite>} */
const sprites = new Map();

/**
 * `assets/art/NAME.png`, with its tinted parts in the seat's colour.
 * @param {string} name
 * @param {number} [seat]
 */
export function art(name, seat) {
  if (seat === undefined || !theme.tinted.includes(name)) {
    return remember(`art/${name}`, () => fetchImage(`art/${name}`));
  }
  return remember(`art/${name} ${seat}`, async () => {
    const [base, tint] = await Promise.all([
      fetchImage(`art/${name}`),
      fetchImage(`art/${name}.tint`),
    ]);
    const context = multiply(tint, seatLook(seat).color);
    context.globalCompositeOperation = "destination-over";
    context.drawImage(base, 0, 0);
    return context.canvas;
  });
}

/**
 * `assets/icons/NAME.png` in a colour, for a canvas.
 * @param {string} name
 * @param {string} color
 */
export function icon(name, color) {
  return remember(
    `icons/${name} ${color}`,
    async () => multiply(await fetchImage(`icons/${name}`), color).canvas,
  );
}

/**
 * Show an icon in an element of the class "icon", which hides itself if the name is empty.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function showIcon(element, name) {
  element.hidden = !name;
  element.style.setProperty("--icon", name && `url("${addressOf(`icons/${name}`)}")`);
}

/**
 * Show art in a canvas, which hides itself if the name is empty.
 * @param {HTMLCanvasElement} canvas
 * @param {string} name
 * @param {number} [seat]
 */
export async function showArt(canvas, name, seat) {
  const wanted = `${name} ${seat ?? ""}`;
  canvas.hidden = !name;
  if (!name || canvas.dataset.art === wanted) return;
  canvas.dataset.art = wanted;
  canvas.width = canvas.height = 1;
  const sprite = art(name, seat);
  await sprite.ready;
  if (!sprite.bitmap || canvas.dataset.art !== wanted) return;
  canvas.width = sprite.bitmap.width;
  canvas.height = sprite.bitmap.height;
  canvas.getContext("2d")?.drawImage(sprite.bitmap, 0, 0);
}

/** Let what was lost with the connection be fetched again. */
export function forgetFailures() {
  for (const [key, sprite] of sprites) if (sprite.failed) sprites.delete(key);
}

/**
 * @param {string} key
 * @param {() => Promise<Bitmap>} load
 */
function remember(key, load) {
  const sprite = sprites.get(key) ?? new Sprite(load());
  sprites.set(key, sprite);
  return sprite;
}

/** @param {string} asset */
function addressOf(asset) {
  return `/assets/${encodeURI(asset)}.png`;
}

/**
 * @param {string} asset
 * @returns {Promise<HTMLImageElement>}
 */
function fetchImage(asset) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = addressOf(asset);
  });
}

/**
 * @param {HTMLImageElement} image
 * @param {string} color
 */
function multiply(image, color) {
  const context = makeCanvas(image.width, image.height);
  context.fillStyle = color;
  context.fillRect(0, 0, image.width, image.height);
  context.globalCompositeOperation = "multiply";
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = "destination-in";
  context.drawImage(image, 0, 0);
  return context;
}
