/** Fields to type in. Their text is this page's own until the host accepts it. */

import { arrange, make } from "../dom.js";
import { clearSent, drafts, Field } from "../field.js";
import { press, showUsable } from "./tappable.js";

/** @import { FieldNode } from "../field.js" */
/** @import { Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @typedef {Tappable & {fields: FieldNode[], submit: string, keys?: boolean,
 *   live?: boolean}} FormNode
 */

/** A quick answer whose form has been away for longer than this was meant for another question. */
const QUICK_DRAFT_LASTS = 20_000;
/** A search is sent once the typing has paused for this long. */
const SEARCH_PAUSE = 160;

/** @type {Map<string, number>} */
const expiries = new Map();

/**
 * @param {Site} site
 * @returns {Widget<FormNode>}
 */
export function Form(site) {
  const button = make("button", "button");
  const element = make("form", "form");
  /** @type {Field[]} */
  let fields = [];
  /** @type {FormNode} */
  let current = { fields: [], submit: "" };
  let isSending = false;
  let hasAnother = false;
  let pause = 0;

  function submit() {
    endPause();
    if (isSending) hasAnother = true;
    else send();
  }

  async function send() {
    const { keys = false, live = false } = current;
    const sent = fields.map((field) => ({ field, name: field.name, text: field.input.value }));
    if (keys && !sent.some(({ text }) => text.trim())) return;
    const wasEditor = fields.some(({ value }) => value);
    isSending = true;
    const accepted = await press(site, current, { texts: sent.map(({ text }) => text) });
    isSending = false;
    const isEditor = wasEditor || fields.some(({ value }) => value);
    for (const { field, name, text } of accepted ? sent : []) {
      if (live || isEditor) field.keep(text);
      else clearSent(name, text, keys);
    }
    // The next answer then replaces the one that was refused.
    if (keys && !accepted && fields[0]?.input.value === sent[0].text) fields[0].input.select();
    const sendsAgain = hasAnother && (live ? element.isConnected : keys && accepted);
    hasAnother = false;
    if (sendsAgain) send();
  }

  function endPause() {
    clearTimeout(pause);
    element.removeAttribute("data-waiting");
  }

  button.dataset.style = "primary";
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (current.keys) fields[0]?.input.focus();
    if (current.live) fields[0]?.input.blur();
    submit();
  });
  element.addEventListener("input", () => {
    if (!current.live) return;
    clearTimeout(pause);
    element.toggleAttribute("data-waiting", true);
    pause = setTimeout(submit, SEARCH_PAUSE);
  });

  return {
    element,
    show(node) {
      const { keys = false, live = false } = node;
      const manner = live ? "live" : keys ? "quick" : "plain";
      current = node;
      button.textContent = node.submit;
      showUsable(button, node);
      element.classList.toggle("quick", keys);
      element.classList.toggle("live", live);
      const lines = node.fields.reduce((sum, asked) => sum + (asked.lines ?? 1), 0);
      element.classList.toggle("single", lines === 1);
      fields = node.fields.map((asked, index) => {
        const old = fields[index];
        const field = old?.suits(asked, manner) ? old : new Field(asked, manner);
        // A quick answer follows its form's key, wherever on the screen that moves.
        const where = keys ? site.key.replace(/^#.*/, "") : `${site.path} ${asked.label}`;
        field.show(asked, `${site.layer} ${index} ${where}`);
        clearTimeout(expiries.get(field.name));
        return field;
      });
      arrange(element, [...fields.map((field) => field.element), ...(live ? [] : [button])]);
    },
    remove() {
      endPause();
      for (const { name } of current.keys ? fields : []) {
        expiries.set(name, setTimeout(() => drafts.delete(name), QUICK_DRAFT_LASTS));
      }
    },
  };
}
