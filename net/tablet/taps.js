/** Taps that wait for their reply. Each is sent at most once, and one that fails says why. */

import { notify } from "./notices.js";

/** @import { Connection } from "./connection.js" */
/** @import { Reply, Touch, Welcome } from "./wire.js" */

/** The host remembers no more refusals than this. */
const MOST_UNANSWERED = 32;
const LOST = "Your last tap did not reach the table. Try it again.";
const UNKNOWN = "The table started again. Look whether your last tap counted before you repeat it.";

export class Taps {
  /** @type {Map<number, (accepted: boolean) => void>} */
  #waiting = new Map();
  #count = 0;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {Touch} touch
   * @returns {Promise<boolean>} Whether the host accepted it. Its updates are on screen by then.
   */
  async send(touch) {
    const id = ++this.#count;
    const isBackedUp = this.#waiting.size >= MOST_UNANSWERED;
    if (isBackedUp || !this.#connection.send({ type: "Tap", id, ...touch })) {
      notify("That was not sent: the table is out of reach.", "danger");
      return false;
    }
    document.body.toggleAttribute("data-waiting", true);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {Reply} reply Replies come in order, so one with no number is for the oldest tap. */
  answer({ tap, refusal }) {
    if (refusal) notify(refusal, "danger");
    this.#settle(tap || Math.min(...this.#waiting.keys()), !refusal);
  }

  /**
   * Settle the taps whose replies were lost with a connection.
   * @param {Welcome} welcome
   */
  recover({ last_tap, refusals, is_remembered }) {
    for (const tap of [...this.#waiting.keys()]) {
      const outcome = tap > last_tap ? LOST : refusals[tap];
      this.answer({ type: "Reply", tap, refusal: is_remembered ? outcome : UNKNOWN });
    }
  }

  /**
   * @param {number} id
   * @param {boolean} accepted
   */
  #settle(id, accepted) {
    this.#waiting.get(id)?.(accepted);
    this.#waiting.delete(id);
    document.body.toggleAttribute("data-waiting", this.#waiting.size > 0);
  }
}
