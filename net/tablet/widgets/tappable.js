/** What all nodes that can be tapped have in common. */

import { setAttribute } from "../dom.js";
import { allowDragging } from "../drag.js";
import { catchers } from "../drop.js";
import { notify } from "../notices.js";

/** @import { Load } from "../drag.js" */
/** @import { Input, Tappable } from "../wire.js" */
/** @import { Site } from "./index.js" */

/**
 * Whether a tap does anything, if only to say why it cannot.
 * @param {Tappable} node
 */
export function responds(node) {
  return Boolean(node.action || node.why_not);
}

/** @param {Tappable} node */
export function isUsable(node) {
  return Boolean(node.action && !node.why_not);
}

/**
 * Tap a node, or say why not.
 * @param {Site} site
 * @param {Tappable} node
 * @param {Input} [input]
 * @returns {Promise<boolean>} Whether the host accepted it.
 */
export async function press(site, node, input) {
  if (node.why_not) notify(node.why_not, "danger");
  return isUsable(node) && site.tap(input);
}

/**
 * Make a button tap and drag a node.
 * @param {HTMLButtonElement} button
 * @param {Site} site
 * @returns A function to call with each version of the node.
 */
export function bindButton(button, site) {
  /** @type {Tappable & Omit<Load, "tap">} */
  let current = { label: "" };
  const tap = () => press(site, current);
  const canDrag = () => Boolean(current.draggable) && isUsable(current);
  const name = `${site.layer} ${site.path}`;
  button.type = "button";
  button.addEventListener("click", tap);
  allowDragging(button, () => (canDrag() ? { ...current, tap, name } : undefined));
  return (/** @type {typeof current} */ node) => {
    current = node;
    button.classList.toggle("draggable", canDrag());
    if (node.draggable && responds(node)) catchers.set(button, { name, tap });
    else catchers.delete(button);
    showUsable(button, node);
  };
}

/**
 * Dim a button that cannot be used. It is not `disabled`: it keeps the focus, and explains itself.
 * @param {HTMLButtonElement} button
 * @param {Tappable} node
 */
export function showUsable(button, node) {
  setAttribute(button, "aria-disabled", !isUsable(node));
  setAttribute(button, "title", node.why_not);
}
