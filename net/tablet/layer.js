/** One layer of the screen: a tree of nodes by path, and a widget that lives as long as each. */

import { amend } from "./amendments.js";
import { arrange, find, setAttribute } from "./dom.js";
import { holdKeyboard } from "./keyboard.js";
import { showPalette } from "./theme.js";
import * as widgets from "./widgets/index.js";

/** @import { BoardView } from "./board/view.js" */
/** @import { Taps } from "./taps.js" */
/** @import { Site, Widget } from "./widgets/index.js" */
/** @import { LayerName, Placed, Update } from "./wire.js" */

/** @typedef {{type: string, key: string, widget: Widget<never>, shown?: Placed}} Mounted */

/** @type {Record<string, (site: Site) => Widget<never>>} */
const WIDGETS = widgets;
/** What can do with less height than its content has. */
const YIELDING = ".scroll, .panes, .yields";

export class Layer {
  /** @type {Map<string, Placed>} */
  #nodes = new Map();
  /** @type {Map<string, Mounted>} */
  #mounted = new Map();
  #revision = 0;
  #name;
  #taps;
  #element;

  /**
   * @param {LayerName} name
   * @param {Taps} taps
   */
  constructor(name, taps) {
    this.#name = name;
    this.#taps = taps;
    this.#element = find(name, HTMLElement);
  }

  get isEmpty() {
    return !this.#nodes.size;
  }

  /** Whether the root is a column with a board as one of its children. */
  get isAroundBoard() {
    return this.#element.querySelector(":scope > .column > .board") !== null;
  }

  /** Whether it has tabs or panes, which take the whole width of the screen. */
  get isWide() {
    return this.#element.querySelector(".tabs, .panes") !== null;
  }

  get isMagnified() {
    return this.#element.querySelector(".magnify") !== null;
  }

  /** Its root's, which is the whole page's. */
  get palette() {
    return this.#nodes.get("")?.node.palette ?? "";
  }

  /** The board on which cues play. */
  get board() {
    return [...this.#mounted.values()].find(({ widget }) => widget.board)?.widget.board;
  }

  /** @param {string} key */
  elementWithKey(key) {
    return [...this.#mounted.values()].find((mounted) => mounted.key === key)?.widget.element;
  }

  /** A new connection counts revisions afresh, so the old number could name another screen. */
  expire() {
    this.#revision = 0;
  }

  /** @param {Update} update */
  apply({ revision, whole, nodes = {}, dropped = [], amended = {} }) {
    this.#revision = revision;
    if (whole) this.#nodes.clear();
    for (const path of dropped) this.#nodes.delete(path);
    for (const [path, placed] of Object.entries(nodes)) this.#nodes.set(path, placed);
    for (const [path, change] of Object.entries(amended)) {
      this.#nodes.set(path, amend(this.#placed(path), change));
    }
    this.#unmountStale();
    this.#fill(this.#element, this.isEmpty ? [] : [""], undefined);
  }

  /** Tell the widgets that an update is in place, and that the page is laid out for it. */
  settle() {
    for (const { widget } of this.#mounted.values()) widget.settle?.();
  }

  /** @param {string} path */
  #placed(path) {
    const placed = this.#nodes.get(path);
    if (!placed) throw new Error(`The host sent no node for "${path}".`);
    return placed;
  }

  /** Remove the widgets whose nodes are gone or of another type, with all that they hold. */
  #unmountStale() {
    const stale = new Set();
    for (const [path, { type, widget }] of this.#mounted) {
      const parent = path.slice(0, path.lastIndexOf("/"));
      if (this.#nodes.get(path)?.node.type === type && !stale.has(parent)) continue;
      stale.add(path);
      this.#mounted.delete(path);
      holdKeyboard(widget.element);
      widget.element.remove();
      widget.remove?.();
    }
  }

  /**
   * @param {HTMLElement} slot
   * @param {string[]} paths
   * @param {BoardView | undefined} board
   */
  #fill(slot, paths, board) {
    const children = paths.map((path) => this.#show(path, board));
    const inFlow = children.filter(({ widget }) => !widget.floats);
    const elements = inFlow.map(({ widget }) => widget.element);
    arrange(slot, elements);
    // Style sheets read this, because Safari 15 cannot select an element by its children.
    const holds = [...new Set(inFlow.map(({ type }) => type))].join(" ");
    if (slot.dataset.holds !== holds) setAttribute(slot, "data-holds", holds);
  }

  /**
   * @param {string} path
   * @param {BoardView | undefined} board
   */
  #show(path, board) {
    const placed = this.#placed(path);
    const mounted = this.#mounted.get(path) ?? this.#mount(path, placed.node.type, board);
    const { widget } = mounted;
    if (mounted.shown !== placed) {
      mounted.shown = placed;
      widget.element.classList.toggle("grow", placed.node.grow ?? false);
      showPalette(widget.element, placed.node.palette ?? "");
      widget.show(/** @type {never} */ (placed.node));
    }
    const children = (placed.children ?? []).map((key) => `${path}/${key}`);
    if (widget.slot) this.#fill(widget.slot, children, widget.board ?? board);
    if (widget.slot && !widget.board) {
      const holdsList = [...widget.slot.children].some((child) => child.matches(YIELDING));
      for (const box of [widget.element, widget.slot]) box.classList.toggle("yields", holdsList);
    }
    return mounted;
  }

  /**
   * @param {string} path
   * @param {string} type
   * @param {BoardView | undefined} board
   */
  #mount(path, type, board) {
    const layer = this.#name;
    const key = path.slice(path.lastIndexOf("/") + 1);
    /** @type {Site["tap"]} */
    const tap = (input) => this.#taps.send({ layer, revision: this.#revision, path, ...input });
    /** @type {Mounted} */
    const mounted = { type, key, widget: WIDGETS[type]({ layer, path, key, board, tap }) };
    this.#mounted.set(path, mounted);
    return mounted;
  }
}
