/** A die to tap or flick. With six sides it is a cube with pips. */

import { describePicture, make } from "../dom.js";
import { followFingers, onKeyboardClick } from "../fingers.js";
import { preferences } from "../preferences.js";
import { colorOf } from "../theme.js";
import { isUsable, press, responds, showUsable } from "./tappable.js";

/** @import { Size, Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @typedef {Tappable & {value?: number, sides?: number, throws?: number, size?: Size,
 *   seat?: number, label?: string}} DieNode
 */

const TUMBLE = 850;
/** For each value, the places of its pips in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const BOUNCE = [
  { transform: "none", easing: "ease-out" },
  { transform: "translateY(-22%) scale(0.7)", easing: "ease-in", offset: 0.25 },
  { transform: "scale(0.8)", easing: "ease-out", offset: 0.55 },
  { transform: "translateY(-7%) scale(0.92)", easing: "ease-in", offset: 0.75 },
  { transform: "none" },
];

/**
 * @param {Site} site
 * @returns {Widget<DieNode>}
 */
export function DieFace(site) {
  const body = make("div", "die-body");
  const stage = make("div", "die-stage", body);
  const button = make("button", "die-button");
  const element = make("div", "die", stage, button);
  /** @type {DieNode | undefined} */
  let current;
  const roll = () => current && press(site, current);

  followFingers(button, () => ({ lift: roll }));
  onKeyboardClick(button, roll);
  return {
    element,
    show(node) {
      const { value = 0, sides = 6, throws = 0, size = "huge", seat, label = "Die" } = node;
      const isThrown = current !== undefined && (current.throws ?? 0) !== throws;
      const name = value ? `${label}, showing ${value}` : label;
      const isCube = sides === 6 && value <= 6;
      current = node;
      body.replaceChildren(...(isCube ? makeCube(value) : [makeNumbered(value)]));
      element.style.setProperty("--size", `var(--pictures-${size})`);
      element.style.setProperty("--face", colorOf("plain", seat));
      element.classList.toggle("ready", isUsable(node));
      describePicture(stage, responds(node) ? "" : name);
      button.hidden = !responds(node);
      button.setAttribute("aria-label", name);
      showUsable(button, node);
      if (isThrown) tumble(stage, body, isCube);
    },
  };
}

/**
 * @param {HTMLElement} stage
 * @param {HTMLElement} body
 * @param {boolean} isCube
 */
function tumble(stage, body, isCube) {
  if (preferences.reducedMotion) return void stage.animate({ opacity: [0.3, 1] }, 300);
  const [over, round] = isCube ? [-540, 450] : [0, 0];
  const transform = [
    `rotateX(${over}deg) rotateY(${round}deg) rotateZ(${isCube ? -90 : -720}deg)`,
    "rotateX(0deg) rotateY(0deg) rotateZ(0deg)",
  ];
  body.animate({ transform }, { duration: TUMBLE, easing: "cubic-bezier(0.2, 0.5, 0.4, 1)" });
  stage.animate(BOUNCE, TUMBLE);
  body.querySelector(".die-number")?.animate({ opacity: [0, 0, 0, 1] }, TUMBLE);
}

/**
 * Six faces with `value` in front and opposite ones adding up to seven, and three planes inside
 * that fill the round corners.
 * @param {number} value
 */
function makeCube(value) {
  const front = value || 1;
  const pairs = [front, ...[1, 2, 3].filter((low) => low !== front && low !== 7 - front)];
  const faces = pairs.flatMap((pips) => [pips, 7 - pips]).map(makeFace);
  if (!value) faces[0].replaceChildren(make("span", "die-unknown", "?"));
  return [...faces, ...pairs.map(() => make("div", "die-core"))];
}

/** @param {number} value */
function makeFace(value) {
  const pips = PIPS[value].map((at) => {
    const pip = make("i", "pip");
    pip.style.gridArea = `${Math.floor(at / 3) + 1} / ${(at % 3) + 1}`;
    return pip;
  });
  return make("div", "die-face", ...pips);
}

/** @param {number} value */
function makeNumbered(value) {
  return make("div", "die-gem", make("span", "die-number", String(value || "?")));
}
