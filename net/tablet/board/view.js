/** A board on screen: it joins the camera, the picture and the fingers. */

import { arrivals, showIcon } from "../art.js";
import { make } from "../dom.js";
import { dropZones, isDragging } from "../drag.js";
import { isUsable } from "../widgets/tappable.js";
import { Brush } from "./brush.js";
import { Camera, middleOf } from "./camera.js";
import { Cast } from "./cast.js";
import { Follower } from "./follower.js";
import { Frames } from "./frames.js";
import { Gestures } from "./gestures.js";
import { Painter } from "./painter.js";
import { FINGER, Picker } from "./picker.js";
import { Shades } from "./shade.js";
import { Stack } from "./stack.js";

/** @import { Load } from "../drag.js" */
/** @import { Site } from "../widgets/index.js" */
/** @import { Area, Cell } from "../wire.js" */
/** @import { Point, Shot } from "./camera.js" */
/** @import { Carry } from "./carry.js" */
/** @import { CrowdNode } from "./crowd.js" */
/** @import { PatchNode, RegionNode, SegmentsNode } from "./features.js" */
/** @import { Pace } from "./frames.js" */
/** @import { GroundNode } from "./ground.js" */
/** @import { Highlights } from "./highlights.js" */

/** The pixels of a cell in `world`, before the camera scales it. */
const WORLD_CELL = 40;
const ZOOM_STEP = 1.5;
/** A line of text that comes or goes beside the board is no reason to frame the opening anew. */
const MINOR_GROWTH = 0.25;

export class BoardView {
  /** Holds the elements that move with the camera. */
  world = make("div", "world");
  /** Holds the ring. */
  foot = make("div", "board-foot");
  camera = new Camera();
  cast = new Cast(() => this.repaint());
  follower = new Follower(this.camera, this.foot, () => this.repaint());
  /** @type {Picker} */
  picker = new Picker(this);
  /** @type {Set<Highlights>} */
  highlights = new Set();
  /** @type {GroundNode | undefined} */
  ground;
  /** @type {Cell | undefined} */
  aim;
  /** @type {Stack<PatchNode>} */
  patches = new Stack();
  /** @type {Stack<RegionNode>} */
  regions = new Stack();
  /** @type {Stack<SegmentsNode>} */
  segments = new Stack();
  /** @type {Stack<CrowdNode>} */
  crowds = new Stack();
  shades = new Shades();
  /**
   * By the finger that carries each.
   * @type {Map<number, Carry>}
   */
  carries = new Map();
  roams = false;
  hasGrid = false;

  /** @type {Area | undefined} */
  #opening;
  /** Whether the camera is still where the opening put it. */
  #isAtOpening = true;
  /** @type {Shot | undefined} */
  #worldShot;
  #painter = new Painter(this.camera);
  #frames = new Frames((now, elapsed) => this.#draw(now, elapsed));
  #sizes = new ResizeObserver(() => this.#resize());
  #listening = new AbortController();
  #gestures;
  #pressCells;

  /** @param {(cells: Cell[]) => Promise<boolean>} pressCells Takes strokes and bare taps. */
  constructor(pressCells) {
    const [ground, fog, top] = this.#painter.canvases;
    this.viewport = make("div", "viewport", ground, fog, this.world, top);
    const zoomIn = this.#makeZoomButton("Zoom in", "plus", ZOOM_STEP);
    const zoomOut = this.#makeZoomButton("Zoom out", "minus", 1 / ZOOM_STEP);
    const zoom = make("div", "board-zoom", zoomIn, zoomOut);
    this.element = make("div", "board", this.viewport, this.foot, zoom);
    this.element.setAttribute("role", "group");
    this.world.style.setProperty("--cell", `${WORLD_CELL}px`);
    this.#pressCells = pressCells;
    this.brush = new Brush(this.camera, pressCells, () => this.repaint());
    this.#gestures = new Gestures(this);
    this.#sizes.observe(this.viewport);
    this.#sizes.observe(this.foot);
    dropZones.add(this);

    const { signal } = this.#listening;
    arrivals.addEventListener("load", () => this.repaintAll(), { signal });
    document.addEventListener("visibilitychange", () => this.repaintAll(), { signal });
    this.viewport.addEventListener("focusin", (event) => this.#showFocused(event));
    // Browsers scroll to what has the focus, but here that is the camera's job.
    this.viewport.addEventListener("scroll", () => this.viewport.scrollTo(0, 0));
  }

  dispose() {
    this.#frames.stop();
    this.#sizes.disconnect();
    this.#listening.abort();
    this.#painter.dispose();
    dropZones.delete(this);
  }

  /** Take the order of drawing from the elements, now that an update has placed them. */
  settle() {
    const { cast, patches, regions, segments, crowds } = this;
    for (const things of [cast, patches, regions, segments, crowds]) things.sort();
    this.repaint();
  }

  /** Where the person has taken the camera, if they have. */
  get chosenShot() {
    return this.#isAtOpening ? undefined : this.camera.goal;
  }

  /** @param {Shot} shot */
  returnTo(shot) {
    this.#isAtOpening = false;
    this.camera.shot = this.camera.goal = shot;
  }

  /**
   * @param {number} rows
   * @param {number} columns
   * @param {Area | undefined} opening
   */
  setShape(rows, columns, opening) {
    const hasShrunk = rows < this.camera.rows || columns < this.camera.columns;
    Object.assign(this.camera, { rows, columns });
    if (hasShrunk) this.camera.pan(0, 0); // This brings it back within its limits.
    this.world.style.width = `${columns * WORLD_CELL}px`;
    this.world.style.height = `${rows * WORLD_CELL}px`;
    this.repaintAll();
    const area = opening ?? this.camera.whole;
    if (JSON.stringify(area) === JSON.stringify(this.#opening)) return;
    this.#opening = area;
    this.#isAtOpening = true;
    this.follower.letGo();
    this.camera.frame(area);
  }

  /** @param {GroundNode | undefined} ground */
  setGround(ground) {
    this.ground = ground;
    this.repaint();
  }

  /** The element is marked as stale until the camera has caught up with the change. */
  repaint() {
    this.element.toggleAttribute("data-stale", true);
    this.#frames.wake();
  }

  /**
   * Move the camera at the person's wish.
   * @param {(camera: Camera) => void} move
   */
  steer(move) {
    this.#isAtOpening = false;
    this.follower.letGo();
    move(this.camera);
    this.repaint();
  }

  /**
   * A point of the window, as a point of the viewport.
   * @param {Point} point
   */
  locate({ x, y }) {
    const box = this.viewport.getBoundingClientRect();
    return { x: x - box.x, y: y - box.y };
  }

  /**
   * The middle of a cell, as a point of the window.
   * @param {Cell} cell
   */
  pointOf(cell) {
    const box = this.viewport.getBoundingClientRect();
    const { x, y } = this.camera.toScreen(middleOf(cell));
    return { x: x + box.x, y: y + box.y };
  }

  /** @param {Point} point Of the window. */
  cellUnder(point) {
    const isUncovered = this.viewport.contains(document.elementFromPoint(point.x, point.y));
    return isUncovered ? this.picker.cellMeantBy(this.locate(point)) : undefined;
  }

  /**
   * Light up the cell under a finger, if letting go there would do something.
   * @param {Cell | undefined} cell
   */
  aimAt(cell) {
    const { picker } = this;
    const isLive = cell && (picker.marksOn(cell) || (!isDragging() && picker.pieceOn(cell)));
    this.aim = isLive ? cell : undefined;
    this.repaint();
  }

  /** @param {Point} point */
  tapAt(point) {
    const cell = this.picker.cellMeantBy(point);
    if (!cell) return;
    const target = this.picker.marksOn(cell) ?? this.picker.pieceOn(cell);
    if (target) target.press(cell);
    else this.#pressCells([cell]);
  }

  /**
   * What a drag from a point would carry.
   * @param {Point} point
   * @returns {Load | undefined}
   */
  loadAt(point) {
    const cell = this.picker.cellMeantBy(point);
    const figure = cell && this.picker.pieceOn(cell);
    if (!figure?.node.draggable || !isUsable(figure.node)) return undefined;
    return { ...figure.node, tap: () => figure.press() };
  }

  /** As `repaint`, with the ground too. */
  repaintAll() {
    this.#painter.forgetGround();
    this.repaint();
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.viewport;
    if (!width || !height) return;
    if (this.foot.offsetHeight) this.follower.keep();
    if (width === this.camera.width && height === this.camera.height) return;
    const isFirst = !this.camera.width;
    const growth = Math.abs(height / this.camera.height - 1);
    const isReshaped = width !== this.camera.width || (growth > MINOR_GROWTH && !this.roams);
    this.camera.resize(width, height, this.viewport.getBoundingClientRect().top);
    if (isReshaped) {
      const opens = this.#isAtOpening || (isFirst && !this.roams);
      if (this.#opening && opens) this.camera.frame(this.#opening);
      else this.camera.zoomBy(1); // This brings it back within its limits.
      this.camera.arrive();
    }
    this.repaintAll();
    this.#frames.drawNow();
  }

  /**
   * @param {number} now
   * @param {number} elapsed
   * @returns {Pace}
   */
  #draw(now, elapsed) {
    const { camera } = this;
    if (!camera.width) return "still";
    const isHeld = isDragging() || this.#gestures.isTouching;
    if (!isHeld && this.follower.follow()) this.#isAtOpening = false;
    camera.advance(elapsed);
    this.#moveWorld();
    const isActing = this.cast.advance(now, elapsed);
    const isAlive = this.#painter.paint(this, now);
    const isStale = camera.isMoving || this.#painter.isBehind;
    this.element.toggleAttribute("data-stale", isStale);
    if (isActing || isStale) return "moving";
    return isAlive ? "ambient" : "still";
  }

  #moveWorld() {
    const { shot } = this.camera;
    if (this.#worldShot === shot) return;
    this.#worldShot = shot;
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    const reach = WORLD_CELL * Math.max(1, Math.ceil((4 * FINGER) / shot.zoom) / 4);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${shot.zoom / WORLD_CELL})`;
    this.world.style.setProperty("--reach", `${reach}px`);
  }

  /** @param {FocusEvent} event */
  #showFocused({ target }) {
    if (!(target instanceof HTMLElement) || this.#gestures.isTouching) return;
    const [row, column] = target.dataset.cell?.split(",").map(Number) ?? [];
    if (column !== undefined) this.follower.keep([row, column]);
  }

  /**
   * @param {string} label
   * @param {string} iconName
   * @param {number} factor
   */
  #makeZoomButton(label, iconName, factor) {
    const icon = make("span", "icon");
    const button = make("button", "button", icon);
    showIcon(icon, iconName);
    button.dataset.style = "icon";
    button.setAttribute("aria-label", label);
    button.addEventListener("click", () => this.steer((camera) => camera.zoomBy(factor)));
    return button;
  }
}

/**
 * The board that a widget is on.
 * @param {Site} site
 */
export function boardOf({ board, path }) {
  if (!board) throw new Error(`"${path}" belongs on a board.`);
  return board;
}
