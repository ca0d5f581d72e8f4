/** Keeps a list scrolled to its end as it grows, unless the person has scrolled back. */

/** A list that is within this many pixels of its end is at its end. */
const NEAR = 24;

export class Tail {
  #isAtEnd = true;
  #top = 0;
  #sizes = new ResizeObserver(() => this.follow());
  #listening = new AbortController();
  #list;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    this.#sizes.observe(list);
    list.addEventListener("scroll", () => this.#noteScroll(), { signal: this.#listening.signal });
  }

  follow() {
    if (!this.#isAtEnd) return;
    this.#list.scrollTop = this.#list.scrollHeight;
    this.#top = this.#list.scrollTop;
  }

  stop() {
    this.#sizes.disconnect();
    this.#listening.abort();
  }

  #noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#list;
    if (scrollHeight - clientHeight - scrollTop < NEAR) this.#isAtEnd = true;
    else if (scrollTop < this.#top) this.#isAtEnd = false;
    this.#top = scrollTop;
  }
}
