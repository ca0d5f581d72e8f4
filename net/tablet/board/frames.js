/** Draws as seldom as the picture allows. A hidden page gets no frames at all. */

import { preferences } from "../preferences.js";

const AMBIENT_PAUSE = 110;
/** Fog and shimmer come to rest once nothing has happened for this long. */
const AMBIENT_SPAN = 60_000;

/** @typedef {"moving" | "ambient" | "still"} Pace */

export class Frames {
  #frame = 0;
  #pause = 0;
  #wokenAt = 0;
  #drawnAt = 0;
  #isStopped = false;
  #draw;

  /** @param {(now: number, elapsed: number) => Pace} draw Says how soon it needs calling again. */
  constructor(draw) {
    this.#draw = draw;
  }

  /** Something has changed. */
  wake() {
    this.#wokenAt = performance.now();
    if (!this.#frame) this.#drawnAt = this.#wokenAt;
    this.#request();
  }

  stop() {
    this.#isStopped = true;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#pause);
  }

  /** Draw before the browser next paints. */
  drawNow() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#pause);
    const now = performance.now();
    this.#frame = 0;
    const pace = this.#draw(now, now - this.#drawnAt);
    this.#drawnAt = now;
    if (pace === "moving") {
      this.#request();
    } else if (
      pace === "ambient" &&
      !preferences.reducedMotion &&
      now - this.#wokenAt < AMBIENT_SPAN
    ) {
      this.#pause = setTimeout(() => this.#request(), AMBIENT_PAUSE);
    }
  }

  #request() {
    if (!this.#isStopped) this.#frame ||= requestAnimationFrame(() => this.drawNow());
  }
}
