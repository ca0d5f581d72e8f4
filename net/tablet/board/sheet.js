/** One of the canvases that are stacked to make a board's picture. It is drawn on in cells. */

import { makeCanvas } from "../dom.js";
import { theme } from "../theme.js";

/** @import { Bitmap } from "../art.js" */
/** @import { Area } from "../wire.js" */
/** @import { Camera } from "./camera.js" */

/** Canvases draw fonts of under a pixel badly, so words are set at this size and scaled. */
const FONT_SIZE = 20;

export class Sheet {
  context = makeCanvas(1, 1);
  /** Pixels of the canvas to a CSS pixel. */
  density = 1;
  #densest;

  /**
   * @param {Camera} camera
   * @param {number} densest
   */
  constructor(camera, densest) {
    this.camera = camera;
    this.#densest = densest;
    this.context.canvas.setAttribute("aria-hidden", "true");
  }

  /** The length of a CSS pixel, in cells. */
  get pixel() {
    return 1 / this.camera.shot.zoom;
  }

  /** Wipe it, and line it up with the camera. */
  begin() {
    const { context, camera } = this;
    const { canvas } = context;
    this.density = Math.min(devicePixelRatio, this.#densest);
    const width = Math.ceil(camera.width * this.density);
    const height = Math.ceil(camera.height * this.density);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const corner = camera.toScreen({ x: 0, y: 0 });
    const scale = camera.shot.zoom * this.density;
    context.setTransform(scale, 0, 0, scale, corner.x * this.density, corner.y * this.density);
    context.lineJoin = context.lineCap = "round";
  }

  /**
   * Draw a square picture by its middle, if it has arrived.
   * @param {Bitmap | undefined} bitmap
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  stamp(bitmap, x, y, size) {
    if (!bitmap) return;
    const isShrunkFar = (size * this.density) / this.pixel < bitmap.width / 2;
    this.context.imageSmoothingQuality = isShrunkFar ? "medium" : "low";
    this.context.drawImage(bitmap, x - size / 2, y - size / 2, size, size);
  }

  /**
   * Stretch a picture over an area. It is laid on whole pixels, or hairlines would show beside it.
   * @param {Bitmap} bitmap
   * @param {Area} area
   */
  lay(bitmap, { top, left, rows, columns }) {
    const { context, camera, density } = this;
    const near = camera.toScreen({ x: left, y: top });
    const far = camera.toScreen({ x: left + columns, y: top + rows });
    const [x, y, right, bottom] = [near.x, near.y, far.x, far.y].map((edge) =>
      Math.round(edge * density),
    );
    context.save();
    context.resetTransform();
    context.imageSmoothingQuality = "low";
    context.drawImage(bitmap, x, y, right - x, bottom - y);
    context.restore();
  }

  /**
   * Begin a path with a circle.
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  circle(x, y, radius) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /**
   * Add to the path a square with rounded corners.
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  addTile(x, y, size) {
    const { context } = this;
    const half = size / 2;
    const radius = size * 0.18;
    context.moveTo(x, y - half);
    context.arcTo(x + half, y - half, x + half, y + half, radius);
    context.arcTo(x + half, y + half, x - half, y + half, radius);
    context.arcTo(x - half, y + half, x - half, y - half, radius);
    context.arcTo(x - half, y - half, x + half, y - half, radius);
    context.closePath();
  }

  /**
   * Write bold words by their middle, with a dark edge that sets them off from any ground.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} height
   * @param {string} color
   * @param {CanvasTextAlign} align
   */
  write(text, x, y, height, color, align = "center") {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(height / FONT_SIZE, height / FONT_SIZE);
    context.font = `700 ${FONT_SIZE}px Inter, sans-serif`;
    context.textAlign = align;
    context.textBaseline = "middle";
    context.lineWidth = FONT_SIZE / 4;
    context.strokeStyle = theme.colors.ground;
    context.strokeText(text, 0, 0);
    context.fillStyle = color;
    context.fillText(text, 0, 0);
    context.restore();
  }
}
