/**
 * The board and what is on it. The view paints them; the elements here lie over the picture, so
 * that keyboards and screen readers can reach what a finger can.
 */

import { showArt } from "../art.js";
import { Figure } from "../board/figure.js";
import { Highlights } from "../board/highlights.js";
import { boardOf, BoardView } from "../board/view.js";
import { arrange, describePicture, make, setAttribute } from "../dom.js";
import { colorOf } from "../theme.js";
import { press, responds, showUsable } from "./tappable.js";

/** @import { BrushKind } from "../board/brush.js" */
/** @import { Shot } from "../board/camera.js" */
/** @import { PieceNode } from "../board/figure.js" */
/** @import { GroundNode } from "../board/ground.js" */
/** @import { MarksNode } from "../board/highlights.js" */
/** @import { Area, Cell, Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

const REMEMBERED_MAPS = 16;

/**
 * Where the camera was on the maps that have left the screen, for when they come back.
 * @type {Map<string, Shot>}
 */
const lastShots = new Map();

/**
 * @param {Site} site
 * @returns {Widget<Tappable & {rows?: number, columns?: number, opening?: Area, label?: string,
 *   roams?: boolean, grid?: boolean, brush?: BrushKind}>}
 */
export function Board(site) {
  /** @type {Tappable} */
  let current = {};
  const board = new BoardView((cells) => press(site, current, { cells }));
  let name = "";
  return {
    element: board.element,
    slot: board.world,
    board,
    show(node) {
      const { rows = 1, columns = 1, opening, label = "Board" } = node;
      const { roams = false, grid = false, brush = "" } = node;
      const isNew = !name;
      name = JSON.stringify([site.key.replace(/^#.*/, ""), label, rows, columns, opening]);
      current = node;
      board.element.setAttribute("aria-label", label);
      board.element.classList.toggle("roams", roams);
      board.element.classList.toggle("brushing", brush !== "");
      board.roams = roams;
      board.hasGrid = grid;
      board.brush.kind = brush;
      board.setShape(rows, columns, opening);
      const shot = isNew && roams && lastShots.get(name);
      if (shot) board.returnTo(shot);
    },
    settle: () => board.settle(),
    remove() {
      lastShots.delete(name);
      if (board.roams && board.chosenShot) lastShots.set(name, board.chosenShot);
      if (lastShots.size > REMEMBERED_MAPS) lastShots.delete([...lastShots.keys()][0]);
      board.dispose();
    },
  };
}

/**
 * @param {Site} site
 * @returns {Widget<GroundNode>}
 */
export function Ground(site) {
  const board = boardOf(site);
  return {
    element: make("div", ""),
    show: (node) => board.setGround(node),
    remove: () => board.setGround(undefined),
  };
}

/**
 * @param {Site} site
 * @returns {Widget<PieceNode>}
 */
export function Piece(site) {
  const board = boardOf(site);
  const element = make("div", "spot");
  const button = make("button", "target");
  /** @type {Figure | undefined} */
  let figure;
  button.addEventListener("click", () => board.brush.kind || figure?.press());
  return {
    element,
    show(node) {
      const hasMoved = String(figure?.node.cell) !== String(node.cell);
      if (node.selected && (hasMoved || !figure?.node.selected)) board.follower.keep(node.cell);
      figure ??= board.cast.add(new Figure(site, element, node));
      figure.node = node;
      const label = `${node.label}, ${nameOf(node.cell)}`;
      placeOver(element, node.cell);
      describePicture(element, responds(node) ? "" : label);
      element.removeAttribute("aria-hidden");
      arrange(element, responds(node) ? [button] : []);
      button.dataset.cell = String(node.cell);
      button.setAttribute("aria-label", label);
      setAttribute(button, "aria-pressed", node.selected);
      showUsable(button, node);
      board.repaint();
    },
    remove() {
      if (figure) figure.isLeaving = true;
      board.repaint();
    },
  };
}

/**
 * @param {Site} site
 * @returns {Widget<MarksNode>}
 */
export function Marks(site) {
  const board = boardOf(site);
  const element = make("div", "");
  const highlights = new Highlights(site, element);
  /** @type {Map<string, HTMLElement>} */
  let spots = new Map();

  /** @param {Cell} cell */
  function makeSpot(cell) {
    const button = make("button", "target");
    const spot = make("div", "spot", button);
    button.dataset.cell = String(cell);
    button.addEventListener("click", () => board.brush.kind || highlights.press(cell));
    placeOver(spot, cell);
    return spot;
  }

  board.highlights.add(highlights);
  return {
    element,
    show(node) {
      const { cells, labels = [], label = "Marked cell" } = node;
      if (!board.roams && !cells.some((cell) => highlights.has(cell))) board.follower.find(cells);
      highlights.show(node);
      const before = spots;
      spots = new Map();
      (responds(node) ? cells : []).forEach((cell, index) => {
        const spot = before.get(String(cell)) ?? makeSpot(cell);
        const words = [label, nameOf(cell), labels[index]].filter(Boolean);
        spot.firstElementChild?.setAttribute("aria-label", words.join(", "));
        spots.set(String(cell), spot);
      });
      arrange(element, [...spots.values()]);
      board.repaint();
    },
    remove() {
      board.highlights.delete(highlights);
      board.repaint();
    },
  };
}

/** @returns {Widget<{area?: Area, art?: string, seat?: number, glow?: boolean}>} */
export function Pin() {
  const picture = make("canvas", "");
  const slot = make("div", "column");
  const element = make("div", "pin", picture, slot);
  slot.dataset.align = "center";
  return {
    element,
    slot,
    show({ area = { top: 0, left: 0, rows: 1, columns: 1 }, art = "", seat, glow = false }) {
      showArt(picture, art, seat);
      placeOver(element, [area.top, area.left]);
      element.style.setProperty("--rows", String(area.rows));
      element.style.setProperty("--columns", String(area.columns));
      element.style.setProperty("--edge", colorOf("accent", seat));
      element.classList.toggle("glow", glow);
    },
  };
}

/**
 * @param {Site} site
 * @returns {Widget<{cell?: Cell}>}
 */
export function Ring(site) {
  const board = boardOf(site);
  const element = make("div", "ring");
  let about = "";
  element.setAttribute("role", "toolbar");
  element.setAttribute("aria-label", "Actions");
  board.foot.append(element);
  return {
    element,
    slot: element,
    floats: true,
    show({ cell = [0, 0] }) {
      if (about !== String(cell)) board.follower.keep(cell);
      about = String(cell);
    },
  };
}

/** @param {Cell} cell */
function nameOf([row, column]) {
  return `row ${row}, column ${column}`;
}

/**
 * @param {HTMLElement} element
 * @param {Cell} cell
 */
function placeOver(element, [row, column]) {
  element.style.setProperty("--row", String(row));
  element.style.setProperty("--column", String(column));
}
