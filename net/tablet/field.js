/** One field of a form, and the text in it that the host has not yet accepted. */

import { make, setAttribute } from "./dom.js";
import { isField } from "./keyboard.js";

/**
 * @typedef {{label: string, limit: number, value?: string, lines?: number,
 *   numeric?: boolean}} FieldNode
 * @typedef {"plain" | "quick" | "live"} Manner
 */

/** @type {Record<Manner, Record<string, string>>} */
const ATTRIBUTES = {
  plain: {},
  quick: {
    "data-quick": "true",
    "data-fresh": "true",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
  },
  live: {
    "data-live": "true",
    type: "search",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "search",
  },
};

/**
 * Half-typed text by the name of its input, with the host's value that it was typed over.
 * It outlasts a form that leaves the screen for a while.
 * @type {Map<string, {text: string, over: string}>}
 */
export const drafts = new Map();

export class Field {
  /** What the host last said that it holds. */
  value = "";
  /** Whether a value came while someone was typing, and was held back. */
  #isBehind = false;
  #caption = make("span", "field-caption");
  #shape;
  #manner;

  /**
   * @param {FieldNode} node
   * @param {Manner} manner
   */
  constructor(node, manner) {
    const { lines = 1, numeric = false } = node;
    this.#shape = shapeOf(node, manner);
    this.#manner = manner;
    this.input = make(lines > 1 ? "textarea" : "input", "");
    this.element = make("label", "field", this.#caption, this.input);
    this.input.autocomplete = "off";
    setAttribute(this.input, "inputmode", numeric && "decimal");
    setAttribute(this.input, "rows", lines > 1 && String(lines));
    for (const pair of Object.entries(ATTRIBUTES[manner])) this.input.setAttribute(...pair);
    this.input.addEventListener("input", () => this.#keepDraft());
    if (numeric && lines === 1) this.#addSignButton();
  }

  get name() {
    return this.input.name;
  }

  /**
   * Whether it can show a node. If not, it takes a new field.
   * @param {FieldNode} node
   * @param {Manner} manner
   */
  suits(node, manner) {
    return this.#shape === shapeOf(node, manner);
  }

  /**
   * @param {FieldNode} node
   * @param {string} name Tells it from every other field, and names its draft.
   */
  show({ label, limit, value = "" }, name) {
    const { input } = this;
    const isChanged = value !== this.value;
    this.value = value;
    this.#caption.textContent = label;
    input.setAttribute("aria-label", label);
    setAttribute(input, "placeholder", this.#manner === "live" && label);
    input.maxLength = limit;
    if (input.name !== name) {
      const draft = drafts.get(name);
      input.name = name;
      if (draft?.over === value && this.#manner !== "live") input.value = draft.text;
      else this.#takeValue();
    } else if (isChanged && this.#isBeingTypedIn) {
      this.#isBehind = true;
      if (drafts.has(name)) this.#keepDraft();
    } else if (isChanged) {
      this.#takeValue();
    }
  }

  /**
   * The host has accepted some text. What the host made of it takes its place: a number brought
   * within its limits, say. A search stays as it was typed.
   * @param {string} sent
   */
  keep(sent) {
    if (this.input.value !== sent) return;
    if (this.#manner !== "live" && (this.#isBehind || this.value)) this.#takeValue();
    drafts.delete(this.input.name);
  }

  get #isBeingTypedIn() {
    const hasFocus = document.activeElement === this.input;
    const hasDraft = drafts.has(this.input.name);
    return this.#manner === "live" ? hasFocus || hasDraft : hasFocus && hasDraft;
  }

  #takeValue() {
    this.#isBehind = false;
    drafts.delete(this.input.name);
    if (this.input.value !== this.value) this.input.value = this.value;
  }

  #keepDraft() {
    drafts.set(this.input.name, { text: this.input.value, over: this.value });
  }

  /** An iPhone's number keys have no minus. */
  #addSignButton() {
    const { input } = this;
    const button = make("button", "field-sign", "±");
    button.type = "button";
    button.tabIndex = -1;
    button.setAttribute("aria-hidden", "true");
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => {
      const digits = input.value.replace(/^[+-]/, "");
      input.value = input.value.startsWith("-") ? digits : `-${digits}`;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    this.element.classList.add("numeric");
    this.element.append(button);
  }
}

/**
 * Take accepted text out of a field. The answer may have moved its form, so this finds it afresh.
 * @param {string} name
 * @param {string} sent
 * @param {boolean} keepsRest Whether what was typed after it is the start of another answer.
 */
export function clearSent(name, sent, keepsRest) {
  const draft = drafts.get(name)?.text ?? "";
  if (keepsRest ? !draft.startsWith(sent) : draft !== sent) return;
  const text = draft.slice(sent.length);
  if (text) drafts.set(name, { text, over: "" });
  else drafts.delete(name);
  for (const input of document.getElementsByName(name)) {
    if (isField(input)) input.value = text;
  }
}

/**
 * @param {FieldNode} node
 * @param {Manner} manner
 */
function shapeOf({ lines = 1, numeric = false }, manner) {
  return `${lines} ${numeric} ${manner}`;
}
