/** The socket to the host, which notices when it has died and opens itself again. */

import { hello } from "./credentials.js";

/** @import { FromHost, ToHost } from "./wire.js" */

const PING_EVERY = 3000;
const PATIENCE = 6000;
/** A socket rarely survives a phone's sleep, so after one it gets little time to prove itself. */
const PATIENCE_ON_WAKING = 1500;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #isWelcome = false;
  #isDenied = false;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #onMessage;
  #onLost;

  /**
   * @param {(message: FromHost) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(onMessage, onLost) {
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    setInterval(() => this.#deadline || this.#ping(PATIENCE), PING_EVERY);
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  open() {
    this.#close();
    this.#isDenied = false;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`);
    socket.onopen = () => socket.send(JSON.stringify(hello()));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectAnswer(PATIENCE);
  }

  /**
   * Send a message now or never, and say which.
   * @param {ToHost} message
   */
  send(message) {
    if (!this.#isWelcome || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {FromHost} message */
  #receive(message) {
    this.#stopExpecting();
    if (message.type === "Welcome") {
      this.#isWelcome = true;
      this.#failures = 0;
    } else if (message.type === "Denied" && message.is_passing) {
      this.#lose();
    } else if (message.type === "Denied") {
      this.#isDenied = true;
      this.#close();
    }
    this.#onMessage(message);
  }

  #wake() {
    if (this.#isWelcome) this.#ping(PATIENCE_ON_WAKING);
    else if (!this.#isDenied) this.open();
  }

  /** @param {number} patience */
  #ping(patience) {
    if (this.send({ type: "Ping" })) this.#expectAnswer(patience);
  }

  /** @param {number} patience */
  #expectAnswer(patience) {
    this.#stopExpecting();
    this.#deadline = setTimeout(() => this.#lose(), patience);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #lose() {
    this.#close();
    const pause = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
    this.#retry = setTimeout(() => this.open(), pause);
    this.#onLost();
  }

  #close() {
    this.#stopExpecting();
    clearTimeout(this.#retry);
    this.#isWelcome = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
