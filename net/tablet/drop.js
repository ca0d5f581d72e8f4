/** The buttons on which a dragged button can be dropped. */

/** @typedef {{name: string, tap: () => Promise<boolean>}} Catcher Named by layer and path. */

/** A list scrolls while a drag is within this many pixels of its top or its foot. */
const EDGE = 48;
const FASTEST_PIXELS_PER_MILLISECOND = 0.7;

/** @type {WeakMap<Element, Catcher>} */
export const catchers = new WeakMap();

/** Lights up the button under one drag, and scrolls the list that the drag is at the edge of. */
export class DropFinder {
  /** @type {Element | undefined} */
  #lit;
  #point = { x: -1, y: -1 };
  #frame = 0;
  #source;

  /** @param {string} source The name of the button that is dragged. */
  constructor(source) {
    this.#source = source;
    this.#watch(performance.now());
  }

  /** @param {{x: number, y: number}} point Of the window. */
  moveTo({ x, y }) {
    this.#point = { x, y };
    this.#light(this.#buttonUnder());
  }

  /** Stop, and give what the drag is over. */
  finish() {
    const button = this.#buttonUnder();
    cancelAnimationFrame(this.#frame);
    this.#light(undefined);
    return button && catchers.get(button);
  }

  /**
   * Scrolling and updates change what is under a finger that stays still.
   * @param {number} before
   */
  #watch(before) {
    this.#frame = requestAnimationFrame((now) => {
      this.#scroll(Math.min(Math.max(now - before, 0), 50));
      this.#light(this.#buttonUnder());
      this.#watch(now);
    });
  }

  /** @param {number} elapsed */
  #scroll(elapsed) {
    const { x, y } = this.#point;
    const list = document.elementFromPoint(x, y)?.closest(".scroll");
    if (!list) return;
    const { top, bottom } = list.getBoundingClientRect();
    const depth = Math.max(y - (bottom - EDGE), 0) - Math.max(top + EDGE - y, 0);
    list.scrollTop += Math.round((depth / EDGE) * FASTEST_PIXELS_PER_MILLISECOND * elapsed);
  }

  #buttonUnder() {
    const button = document.elementFromPoint(this.#point.x, this.#point.y)?.closest("button");
    const catcher = button && catchers.get(button);
    return catcher && catcher.name !== this.#source ? button : undefined;
  }

  /** @param {Element | undefined} button */
  #light(button) {
    if (button === this.#lit) return;
    this.#lit?.classList.remove("catching");
    button?.classList.add("catching");
    this.#lit = button;
  }
}
