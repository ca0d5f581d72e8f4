/** Items to drag into order. The order is this page's own until it is sent. */

import { arrange, make, setAttribute } from "../dom.js";
import { SLOP } from "../drag.js";
import { followFingers, onKeyboardClick } from "../fingers.js";
import { preferences } from "../preferences.js";
import { press, showUsable } from "./tappable.js";

/** @import { Cell, Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @typedef {Tappable & {items: string[], submit: string}} OrderingNode
 * @typedef {{index: number, text: string, rank: HTMLElement, button: HTMLButtonElement}} Item
 */

const SLIDE = { duration: 180, easing: "ease-out" };
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * An order that has not been sent yet, which outlasts a widget that leaves the screen for a while.
 * @type {{items: string, order: number[]} | undefined}
 */
let draft;

/**
 * @param {Site} site
 * @returns {Widget<OrderingNode>}
 */
export function Ordering(site) {
  const list = make("div", "ordering-items");
  const submit = make("button", "button");
  const element = make("div", "ordering", list, submit);
  /** @type {OrderingNode} */
  let current = { items: [], submit: "" };
  /** @type {Item[]} */
  let order = [];
  /** @type {Item | undefined} */
  let chosen;
  /** @type {Item | undefined} */
  let held;

  /**
   * Put the items in an order, each sliding from where it is seen.
   * @param {Item[]} next
   */
  function settle(next) {
    const buttons = next.map(({ button }) => button);
    const tops = buttons.map((button) => button.isConnected && button.getBoundingClientRect().top);
    order = next;
    draft = { items: JSON.stringify(current.items), order: order.map(({ index }) => index) };
    list.classList.remove("shifting");
    arrange(list, buttons);
    order.forEach((item, place) => {
      const { button, rank, text } = item;
      rank.textContent = String(place + 1);
      button.setAttribute("aria-label", `Place ${place + 1}: ${text}`);
      setAttribute(button, "aria-pressed", item === chosen);
      button.classList.remove("held");
      button.style.transform = "";
      for (const sliding of button.getAnimations()) sliding.cancel();
      const top = tops[place];
      const shift = top === false ? 0 : top - button.getBoundingClientRect().top;
      if (!shift || preferences.reducedMotion) return;
      button.animate({ transform: [`translateY(${shift}px)`, "none"] }, SLIDE);
    });
  }

  /** @type {(item: Item, place: number) => Item[]} */
  function withItemAt(item, place) {
    const others = order.filter((other) => other !== item);
    others.splice(Math.max(0, place), 0, item);
    return others;
  }

  /** @param {Item} item */
  function tap(item) {
    const first = chosen;
    const next = [...order];
    if (first) [next[order.indexOf(first)], next[order.indexOf(item)]] = [item, first];
    chosen = first ? undefined : item;
    settle(next);
  }

  followFingers(list, (first) => {
    const item = order.find(({ button }) => first.composedPath().includes(button));
    if (!item || held) return undefined;
    const from = order.indexOf(item);
    const tops = order.map(({ button }) => button.offsetTop);
    let next = order;
    held = item;

    /** @param {() => void} action */
    function release(action) {
      if (held !== item) return;
      held = undefined;
      action();
    }

    return {
      move({ y }) {
        const isLifted = item.button.classList.contains("held");
        if (held !== item || (!isLifted && Math.abs(y - first.y) <= SLOP)) return;
        const top = Math.max(tops[0], Math.min(tops[from] + y - first.y, tops[tops.length - 1]));
        const distances = tops.map((other) => Math.abs(other - top));
        next = withItemAt(item, distances.indexOf(Math.min(...distances)));
        chosen = undefined;
        list.classList.add("shifting");
        item.button.classList.add("held");
        next.forEach((one, place) => {
          const shift = (one === item ? top : tops[place]) - tops[order.indexOf(one)];
          one.button.style.transform = `translateY(${shift}px)`;
          one.rank.textContent = String(place + 1);
        });
      },
      lift: (_, hasMoved) => release(() => (hasMoved ? settle(next) : tap(item))),
      cancel: () => release(() => settle(order)),
    };
  });

  /** @type {(text: string, index: number) => Item} */
  function makeItem(text, index) {
    const rank = make("span", "ordering-rank");
    const parts = [rank, " ", make("span", "ordering-text", text), make("span", "ordering-grip")];
    const item = { index, text, rank, button: make("button", "button ordering-item", ...parts) };
    onKeyboardClick(item.button, () => tap(item));
    item.button.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      settle(withItemAt(item, order.indexOf(item) + step));
    });
    return item;
  }

  list.setAttribute("role", "group");
  list.setAttribute("aria-label", "Drag these into order, or choose two to swap them.");
  submit.dataset.style = "primary";
  submit.addEventListener("click", async () => {
    const sent = draft;
    const cells = order.map(({ index }) => /** @type {Cell} */ ([index, 0]));
    if ((await press(site, current, { cells })) && draft === sent) draft = undefined;
  });
  return {
    element,
    show(node) {
      const name = JSON.stringify(node.items);
      const isNew = name !== JSON.stringify(current.items);
      current = node;
      submit.textContent = node.submit;
      showUsable(submit, node);
      if (!isNew) return;
      const items = node.items.map(makeItem);
      chosen = held = undefined;
      settle(draft?.items === name ? draft.order.map((index) => items[index]) : items);
    },
  };
}
