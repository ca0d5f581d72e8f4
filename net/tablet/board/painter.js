/** The picture of a board: still ground, coarse fog, and all that lies over the pins. */

import { preferences } from "../preferences.js";
import { theme } from "../theme.js";
import { middleOf } from "./camera.js";
import { paintCrowd } from "./crowd.js";
import { paintGrid, paintPatches, paintRegion, paintSegments } from "./features.js";
import { FogPainter } from "./fog.js";
import { GroundPainter } from "./ground.js";
import { Sheet } from "./sheet.js";
import { SurfacePainter } from "./surfaces.js";

/** @import { Cell } from "../wire.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Camera, Shot } from "./camera.js" */
/** @import { Carry } from "./carry.js" */
/** @import { Cast } from "./cast.js" */
/** @import { CrowdNode } from "./crowd.js" */
/** @import { PatchNode, RegionNode, SegmentsNode } from "./features.js" */
/** @import { GroundNode } from "./ground.js" */
/** @import { Highlights } from "./highlights.js" */
/** @import { Shades } from "./shade.js" */
/** @import { Stack } from "./stack.js" */

/**
 * @typedef {object} Scene
 * @property {boolean} roams
 * @property {boolean} hasGrid
 * @property {Stack<PatchNode>} patches
 * @property {GroundNode | undefined} ground
 * @property {Stack<RegionNode>} regions
 * @property {Stack<SegmentsNode>} segments
 * @property {Stack<CrowdNode>} crowds
 * @property {Shades} shades
 * @property {Set<Highlights>} highlights
 * @property {Cast} cast
 * @property {Map<number, Carry>} carries
 * @property {Brush} brush
 * @property {Cell | undefined} aim The cell under a finger, if a tap there would do something.
 */

export class Painter {
  /** @type {{shot: Shot, ground: GroundNode | undefined} | undefined} */
  #painted;
  #bottom;
  #ground;
  #surfaces;
  #fog;
  #top;

  /** @param {Camera} camera */
  constructor(camera) {
    const sheets = [new Sheet(camera, 2), new Sheet(camera, 0.5), new Sheet(camera, 2)];
    this.canvases = sheets.map(({ context }) => context.canvas);
    this.#bottom = sheets[0];
    this.#ground = new GroundPainter(sheets[0]);
    this.#surfaces = new SurfacePainter(sheets[0]);
    this.#fog = new FogPainter(sheets[1]);
    this.#top = sheets[2];
  }

  /** Whether the ground needs another frame. */
  get isBehind() {
    return !this.#painted;
  }

  /** Have the ground painted again, although neither it nor the camera has changed. */
  forgetGround() {
    this.#painted = undefined;
  }

  dispose() {
    this.#surfaces.dispose();
    for (const canvas of this.canvases) canvas.width = 0;
  }

  /**
   * @param {Scene} scene
   * @param {number} now
   * @returns {boolean} Whether anything in view drifts or shimmers.
   */
  paint(scene, now) {
    const { ground, regions, segments, shades, highlights, cast, carries, brush, aim } = scene;
    const sheet = this.#top;
    const { shot } = sheet.camera;
    const time = preferences.reducedMotion ? 0 : now;
    if (this.#painted?.shot !== shot || this.#painted.ground !== ground) {
      this.#painted = this.#paintBottom(scene) ? { shot, ground } : undefined;
    }
    const drifts = this.#fog.paint(ground, time);

    sheet.begin();
    const shimmers = cast.paintPieces(sheet, time, "flat");
    for (const crowd of scene.crowds.nodes) paintCrowd(sheet, crowd);
    for (const region of regions.nodes) paintRegion(sheet, region);
    paintSegments(sheet, segments.nodes);
    shades.paint(sheet);
    for (const marks of highlights) marks.paintTiles(sheet);
    if (aim) this.#paintAim(aim);
    for (const carry of carries.values()) carry.paintTrail(sheet);
    const pulses = cast.paintPieces(sheet, time, "standing");
    const occupied = new Set(highlights.size ? cast.figures.map(({ rest }) => String(rest)) : []);
    for (const marks of highlights) marks.paintLabels(sheet, occupied);
    cast.paintPieces(sheet, time, "held");
    for (const carry of carries.values()) carry.paintLength(sheet);
    brush.paint(sheet);
    cast.paintEffects(sheet, now);
    return drifts || shimmers || pulses;
  }

  /**
   * @param {Scene} scene
   * @returns {boolean} Whether it is finished.
   */
  #paintBottom({ roams, hasGrid, patches, ground }) {
    const sheet = this.#bottom;
    sheet.begin();
    paintPatches(sheet, patches.nodes);
    if (ground && !roams) this.#ground.paint(ground);
    const isFinished = !ground || !roams || this.#surfaces.paint(ground);
    if (hasGrid) paintGrid(sheet);
    return isFinished;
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
