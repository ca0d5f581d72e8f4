/**
 * A widget for each type of node, exported under the type's name. To add one, export a function
 * from any of these modules: it is called once for a node, and `show` whenever the node changes.
 */

/** @import { BoardView } from "../board/view.js" */
/** @import { Input, LayerName } from "../wire.js" */

/**
 * @typedef {object} Site Where a widget is.
 * @property {LayerName} layer
 * @property {string} path
 * @property {string} key
 * @property {BoardView | undefined} board The board that it is on.
 * @property {(input?: Input) => Promise<boolean>} tap Gives whether the host accepted the tap.
 */

/**
 * @template Node
 * @typedef {object} Widget
 * @property {HTMLElement} element
 * @property {(node: Node) => void} show
 * @property {HTMLElement} [slot] Where its children go.
 * @property {boolean} [floats] It puts its element on the page itself, away from its parent.
 * @property {BoardView} [board] The board that its children are on.
 * @property {() => void} [settle] Called after each update, once the whole layer is in place.
 * @property {() => void} [remove]
 */

export * from "./board.js";
export * from "./button.js";
export * from "./chart.js";
export * from "./content.js";
export * from "./countdown.js";
export * from "./dialog.js";
export * from "./die.js";
export * from "./download.js";
export * from "./form.js";
export * from "./haze.js";
export * from "./layout.js";
export * from "./letters.js";
export * from "./maps.js";
export * from "./meters.js";
export * from "./music.js";
export * from "./ordering.js";
export * from "./panes.js";
export * from "./photo.js";
export * from "./preferences.js";
export * from "./printout.js";
export * from "./scene.js";
export * from "./things.js";
export * from "./upload.js";
