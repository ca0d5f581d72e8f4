/** The picture of a board: still ground, coarse fog, and what moves, on a canvas each. */

import { reducedMotion, theme } from "../theme.js";
import { middleOf } from "./camera.js";
import { FogPainter } from "./fog.js";
import { GroundPainter } from "./ground.js";
import { Sheet } from "./sheet.js";

/** @import { Cell } from "../wire.js" */
/** @import { Camera, Shot } from "./camera.js" */
/** @import { Cast } from "./cast.js" */
/** @import { GroundNode } from "./ground.js" */
/** @import { Highlights } from "./highlights.js" */

/**
 * @typedef {object} Scene
 * @property {GroundNode | undefined} ground
 * @property {Set<Highlights>} highlights
 * @property {Cast} cast
 * @property {Cell | undefined} aim The cell under a finger, if a tap there would do something.
 */

export class Painter {
  /** @type {{shot: Shot, ground: GroundNode | undefined} | undefined} */
  #painted;
  #ground;
  #fog;
  #top;

  /** @param {Camera} camera */
  constructor(camera) {
    const sheets = [new Sheet(camera, 2), new Sheet(camera, 0.5), new Sheet(camera, 2)];
    this.canvases = sheets.map(({ context }) => context.canvas);
    this.#ground = new GroundPainter(sheets[0]);
    this.#fog = new FogPainter(sheets[1]);
    this.#top = sheets[2];
  }

  /** Have the ground painted again, although neither it nor the camera has changed. */
  forgetGround() {
    this.#painted = undefined;
  }

  /**
   * @param {Scene} scene
   * @param {number} now
   * @returns {boolean} Whether anything in view drifts or shimmers.
   */
  paint({ ground, highlights, cast, aim }, now) {
    const sheet = this.#top;
    const { shot } = sheet.camera;
    const time = reducedMotion.matches ? 0 : now;
    if (this.#painted?.shot !== shot || this.#painted.ground !== ground) this.#ground.paint(ground);
    this.#painted = { shot, ground };
    const drifts = this.#fog.paint(ground, time);

    sheet.begin();
    for (const marks of highlights) marks.paintTiles(sheet);
    if (aim) this.#paintAim(aim);
    const shimmers = cast.paintPieces(sheet, time);
    const occupied = new Set(cast.figures.map(({ rest }) => String(rest)));
    for (const marks of highlights) marks.paintLabels(sheet, occupied);
    cast.paintEffects(sheet, now);
    return drifts || shimmers;
  }

  /**
   * It is larger than its cell, to show around the finger.
   * @param {Cell} cell
   */
  #paintAim(cell) {
    const { context, pixel } = this.#top;
    const { x, y } = middleOf(cell);
    context.beginPath();
    this.#top.addTile(x, y, 1.12);
    context.fillStyle = `${theme.tones.plain}40`;
    context.fill();
    context.lineWidth = 2 * pixel;
    context.strokeStyle = theme.tones.plain;
    context.stroke();
  }
}
