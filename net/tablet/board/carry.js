/** A piece in a finger's hold, and the trail that it leaves. */

import { theme } from "../theme.js";
import { middleOf } from "./camera.js";
import { cellNear, cellsCrossed, isSame, stepsBetween } from "./cells.js";

/** @import { Cell } from "../wire.js" */
/** @import { Camera, Point } from "./camera.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Sheet } from "./sheet.js" */

/** The length is written this many pixels above the finger, clear of it. */
const CLEARANCE = 52;

export class Carry {
  /** @type {Cell[]} */
  #trail;
  #hasLeft = false;
  #place;
  #figure;
  #camera;

  /**
   * @param {Figure} figure
   * @param {Camera} camera
   */
  constructor(figure, camera) {
    this.#figure = figure;
    this.#camera = camera;
    this.#trail = [figure.node.cell];
    this.#place = middleOf(figure.node.cell);
    figure.holdAt(this.#place);
  }

  get #end() {
    return this.#trail[this.#trail.length - 1];
  }

  /** @param {Point} place In cells. */
  moveTo(place) {
    this.#place = place;
    this.#figure.holdAt(place);
    const cell = cellNear(place, this.#camera);
    for (const next of cellsCrossed(middleOf(this.#end), middleOf(cell))) this.#step(next);
    this.#hasLeft ||= this.#trail.length > 1;
  }

  /** A piece that never left its cell was tapped, and one that was brought back stays. */
  async putDown() {
    if (this.#trail.length > 1) {
      await this.#figure.putDown(this.#end);
      return;
    }
    this.cancel();
    if (!this.#hasLeft) await this.#figure.press();
  }

  cancel() {
    this.#figure.holdAt(undefined);
  }

  /** @param {Sheet} sheet */
  paintTrail(sheet) {
    const { context, pixel } = sheet;
    const places = this.#trail.map(middleOf);
    context.save();
    context.lineWidth = Math.max(0.08, 2 * pixel);
    places.forEach(({ x, y }, steps) => {
      const color = this.#colorAfter(steps);
      context.beginPath();
      sheet.addTile(x, y, 0.9);
      context.fillStyle = `${color}55`;
      context.fill();
      if (!steps) return;
      context.beginPath();
      context.moveTo(places[steps - 1].x, places[steps - 1].y);
      context.lineTo(x, y);
      context.strokeStyle = color;
      context.stroke();
    });
    context.restore();
  }

  /** @param {Sheet} sheet */
  paintLength(sheet) {
    const { pixel, camera } = sheet;
    const { reach } = this.#figure.node;
    const steps = this.#trail.length - 1;
    const { x, y } = this.#place;
    const rise = Math.max(CLEARANCE * pixel, 0.6 + theme.text.heading * pixel);
    const hasRoomAbove = camera.toScreen({ x, y: y - rise }).y > theme.text.heading;
    const text = reach ? `${steps} / ${reach}` : String(steps);
    const height = theme.text.title * pixel;
    sheet.write(text, x, hasRoomAbove ? y - rise : y + rise, height, this.#colorAfter(steps));
  }

  /**
   * Go on to a cell from the earliest one beside it, which cuts corners and undoes a way back.
   * @param {Cell} cell
   */
  #step(cell) {
    const from = this.#trail.findIndex((other) => stepsBetween(other, cell) <= 1);
    this.#trail.length = from + 1;
    if (!isSame(this.#end, cell)) this.#trail.push(cell);
  }

  /** @param {number} steps */
  #colorAfter(steps) {
    const { reach } = this.#figure.node;
    return reach && steps > reach ? theme.tones.danger : theme.tones.good;
  }
}
