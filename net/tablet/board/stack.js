/** Nodes of one kind on a board, in the order in which they are drawn. */

import { byPlaceInTree } from "./cast.js";

/** @template Node */
export class Stack {
  /** @type {Map<Element, Node>} */
  #byElement = new Map();
  /** @type {Node[]} */
  nodes = [];

  /**
   * @param {Element} element Its place on the page gives the node's.
   * @param {Node | undefined} node Nothing takes it away.
   */
  set(element, node) {
    if (node) this.#byElement.set(element, node);
    else this.#byElement.delete(element);
  }

  /** Bring `nodes` up to date, once the elements are in their places. */
  sort() {
    const entries = [...this.#byElement].map(([element, node]) => ({ element, node }));
    this.nodes = entries.sort(byPlaceInTree).map(({ node }) => node);
  }
}
