/** A grid of letters, through which fingers trace words. */

import { make, makeSvg, setAttribute } from "../dom.js";
import { followFingers, onKeyboardClick } from "../fingers.js";
import { shapes } from "../fit.js";
import { preferences } from "../preferences.js";
import { isUsable, press, showUsable } from "./tappable.js";

/** @import { Cell, Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/** @typedef {{cell: Cell, letter: string, button: HTMLButtonElement}} Tile */

/** A finger enters a tile this near its middle, in tiles. A diagonal passes others at 0.7. */
const CORE = 0.42;
/** A fast finger's way is looked at in steps of this many tiles. */
const STEP = 0.1;
/** The height of the line that shows the word, in tiles. */
const WORD_LINE = 0.7;
const LEAST_TILE = 50;
const SHAKE = ["none", "translateX(-6%)", "translateX(6%)", "translateX(-4%)", "none"];
const POP = ["none", "scale(1.12)", "none"];
/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Site} site
 * @returns {Widget<Tappable & {rows: string[]}>}
 */
export function Letters(site) {
  const words = make("div", "letters-words");
  const threads = makeSvg("svg", { "aria-hidden": "true" });
  const grid = make("div", "letters-grid");
  const element = make("div", "frame", make("div", "letters", words, grid));
  /** @type {Tappable & {rows: string[]}} */
  let current = { rows: [] };
  /** @type {Tile[][]} */
  let tiles = [];
  /** @type {Tile[]} The word that is being tapped out. */
  const tapped = [];
  /** That word, and each finger's. */
  const traces = new Set([tapped]);

  function draw() {
    const shown = [...traces].filter((trace) => trace.length);
    for (const tile of tiles.flat()) {
      const isUsed = shown.some((trace) => trace.includes(tile));
      setAttribute(tile.button, "aria-pressed", isUsed);
      tile.button.classList.toggle("last", tile === tapped[tapped.length - 1]);
    }
    threads.replaceChildren(...shown.map(makeThread));
    const spelt = shown.map((trace) => trace.map(({ letter }) => letter).join(""));
    words.replaceChildren(...[...new Set(spelt)].map((word) => make("span", "", word)));
  }

  /** @param {Tile[]} word */
  async function send(word) {
    const accepted = await press(site, current, { cells: word.map(({ cell }) => cell) });
    if (preferences.reducedMotion) return;
    word.forEach(({ button }, index) => {
      const timing = { duration: 260, delay: accepted ? 35 * index : 0 };
      button.animate({ transform: accepted ? POP : SHAKE }, timing);
    });
  }

  /** @param {Tile} tile */
  function tap(tile) {
    const last = tapped[tapped.length - 1];
    if (!isUsable(current)) press(site, current);
    else if (tile === last) send(tapped.splice(0));
    else if (tapped.includes(tile)) tapped.length = tapped.indexOf(tile) + 1;
    else if (last && areNeighbours(last, tile)) tapped.push(tile);
    else tapped.splice(0, tapped.length, tile);
    draw();
  }

  /**
   * Where a finger is, in tiles from the middle of the first.
   * @param {PointerEvent} event
   */
  function placeOf({ x, y }) {
    const { left, top, height } = grid.getBoundingClientRect();
    return [y - top, x - left].map((pixels) => (pixels * tiles.length) / height - 0.5);
  }

  /** @type {(row: number, column: number) => Tile | undefined} */
  const tileAt = (row, column) => tiles[Math.round(row)]?.[Math.round(column)];

  followFingers(grid, (first) => {
    let [row, column] = placeOf(first);
    const start = tileAt(row, column);
    if (!start) return undefined;
    if (!isUsable(current)) return { lift: () => press(site, current) };
    const trace = [start];
    let hasLeft = false;
    traces.add(trace);
    draw();
    return {
      move(event) {
        const [toRow, toColumn] = placeOf(event);
        const steps = Math.ceil(Math.hypot(toRow - row, toColumn - column) / STEP);
        for (let left = steps; left > 0; left--) {
          row += (toRow - row) / left;
          column += (toColumn - column) / left;
          const tile = tileAt(row, column);
          const isInside = tile && Math.hypot(tile.cell[0] - row, tile.cell[1] - column) < CORE;
          if (!isInside || !extend(trace, tile)) continue;
          if (!hasLeft) tapped.length = 0;
          hasLeft = true;
          draw();
        }
      },
      lift() {
        const isOfTheseLetters = traces.delete(trace);
        if (isOfTheseLetters && !hasLeft) tap(start);
        if (isOfTheseLetters && trace.length > 1) send(trace);
        draw();
      },
      cancel() {
        traces.delete(trace);
        draw();
      },
    };
  });

  /** @type {(letter: string, cell: Cell) => Tile} */
  function makeTile(letter, cell) {
    const button = make("button", "letter", make("span", "", letter));
    const tile = { cell, letter, button };
    const [row, column] = cell;
    button.dataset.cell = String(cell);
    button.style.gridArea = `${row + 1} / ${column + 1}`;
    button.setAttribute("aria-label", `${letter}, row ${row + 1}, column ${column + 1}`);
    onKeyboardClick(button, () => tap(tile));
    button.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (arrow) tileAt(row + arrow[0], column + arrow[1])?.button.focus();
      else if (event.key === "Backspace") tapped.pop();
      else if (event.key === "Escape") tapped.length = 0;
      else return;
      event.preventDefault();
      draw();
    });
    return tile;
  }

  /** @param {string[]} rows */
  function layOut(rows) {
    tiles = rows.map((line, row) => [...line].map((letter, at) => makeTile(letter, [row, at])));
    const width = Math.max(1, ...tiles.map((line) => line.length));
    const height = rows.length + WORD_LINE;
    shapes.set(element, { width, height, least: height * LEAST_TILE });
    element.style.setProperty("--rows", String(rows.length));
    element.style.setProperty("--columns", String(width));
    element.style.setProperty("--word-line", String(WORD_LINE));
    threads.setAttribute("viewBox", `-0.5 -0.5 ${width} ${rows.length}`);
    grid.replaceChildren(threads, ...tiles.flat().map(({ button }) => button));
    tapped.length = 0;
    traces.clear();
    traces.add(tapped);
    draw();
  }

  words.setAttribute("role", "status");
  grid.setAttribute("role", "group");
  grid.setAttribute("aria-label", "Letters. Choose them in order, and the last one twice.");
  return {
    element,
    show(node) {
      if (String(node.rows) !== String(current.rows)) layOut(node.rows);
      current = node;
      for (const { button } of tiles.flat()) showUsable(button, node);
    },
    remove: () => shapes.delete(element),
  };
}

/**
 * Take a trace on to a tile, or back to the one before its last, and say whether it changed.
 * @param {Tile[]} trace
 * @param {Tile} tile
 */
function extend(trace, tile) {
  if (tile === trace[trace.length - 2]) trace.pop();
  else if (!trace.includes(tile) && areNeighbours(trace[trace.length - 1], tile)) trace.push(tile);
  else return false;
  return true;
}

/** @type {(one: Tile, other: Tile) => boolean} */
function areNeighbours(one, other) {
  return one.cell.every((value, axis) => Math.abs(value - other.cell[axis]) <= 1);
}

/** @param {Tile[]} trace */
function makeThread(trace) {
  const points = trace.map(({ cell: [row, column] }) => `${column},${row}`).join(" ");
  return makeSvg("polyline", { points });
}
