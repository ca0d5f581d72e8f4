/** Taps that wait for their reply. Each is sent at most once, and one that fails says why. */

import { notify } from "./notices.js";

/** @import { Connection } from "./connection.js" */
/** @import { Reply, Touch } from "./wire.js" */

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
    if (!this.#connection.send({ type: "Tap", id, ...touch })) {
      notify("That was not sent: the table is out of reach.", "danger");
      return false;
    }
    document.body.toggleAttribute("data-waiting", true);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** @param {Reply} reply */
  answer({ tap, refusal }) {
    if (refusal) notify(refusal, "danger");
    this.#settle(tap, !refusal);
  }

  /**
   * Settle the taps whose replies were lost with a connection.
   * @param {number} lastTap The last one that the host dealt with.
   * @param {string} lastRefusal Why that one was refused, if it was.
   */
  recover(lastTap, lastRefusal) {
    for (const tap of [...this.#waiting.keys()]) {
      const lost = tap > lastTap ? "Your last tap did not reach the table. Try it again." : "";
      this.answer({ type: "Reply", tap, refusal: tap === lastTap ? lastRefusal : lost });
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
