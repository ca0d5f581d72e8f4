/** Fields to type in. Their text is this page's own until the host accepts it. */

import { make, setAttribute } from "../dom.js";
import { press, showUsable } from "./tappable.js";

/** @import { Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/**
 * @typedef {Tappable & {fields: {label: string, limit: number}[], submit: string,
 *   keys?: boolean}} FormNode
 */

/** A quick answer whose form has been away for longer than this was meant for another question. */
const QUICK_DRAFT_LASTS = 20_000;

/**
 * Half-typed text by the name of its input. It outlasts a form that leaves the screen for a while.
 * @type {Map<string, string>}
 */
const drafts = new Map();
/** @type {Map<string, number>} */
const expiries = new Map();

/**
 * @param {Site} site
 * @returns {Widget<FormNode>}
 */
export function Form(site) {
  const button = make("button", "button");
  const element = make("form", "form", button);
  /** @type {ReturnType<typeof makeField>[]} */
  const fields = [];
  /** @type {FormNode} */
  let current = { fields: [], submit: "" };
  let isSending = false;
  let hasAnother = false;

  async function send() {
    const { keys } = current;
    const sent = fields.map(({ input }) => ({ name: input.name, text: input.value }));
    if (keys && !sent.some(({ text }) => text.trim())) return;
    isSending = true;
    const accepted = await press(site, current, { texts: sent.map(({ text }) => text) });
    isSending = false;
    for (const { name, text } of sent) {
      const draft = drafts.get(name) ?? "";
      const isTaken = keys ? draft.startsWith(text) : draft === text;
      if (accepted && isTaken) setDraft(name, draft.slice(text.length));
    }
    // The next answer then replaces the one that was refused.
    if (keys && !accepted && fields[0]?.input.value === sent[0].text) fields[0].input.select();
    const sendsAgain = keys && accepted && hasAnother;
    hasAnother = false;
    if (sendsAgain) send();
  }

  button.dataset.style = "primary";
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (current.keys) fields[0]?.input.focus();
    if (isSending) hasAnother = true;
    else send();
  });

  return {
    element,
    show(node) {
      const { keys = false } = node;
      current = node;
      button.textContent = node.submit;
      showUsable(button, node);
      element.classList.toggle("quick", keys);
      for (const surplus of fields.splice(node.fields.length)) surplus.element.remove();
      node.fields.forEach(({ label, limit }, index) => {
        if (!fields[index]) button.before((fields[index] = makeField()).element);
        const { caption, input } = fields[index];
        // A quick answer follows its form's key, wherever on the screen that moves.
        const where = keys ? site.key.replace(/^#.*/, "") : `${site.path} ${label}`;
        const name = `${site.layer} ${index} ${where}`;
        caption.textContent = label;
        input.maxLength = limit;
        if (keys !== input.hasAttribute("data-quick")) setQuick(input, keys);
        if (input.name !== name) Object.assign(input, { name, value: drafts.get(name) ?? "" });
        clearTimeout(expiries.get(name));
      });
    },
    remove() {
      for (const { name } of current.keys ? fields.map(({ input }) => input) : []) {
        expiries.set(name, setTimeout(() => drafts.delete(name), QUICK_DRAFT_LASTS));
      }
    },
  };
}

/**
 * The answer may have moved the form, so this finds its field afresh.
 * @param {string} name
 * @param {string} text
 */
function setDraft(name, text) {
  if (text) drafts.set(name, text);
  else drafts.delete(name);
  for (const input of document.getElementsByName(name)) {
    if (input instanceof HTMLInputElement) input.value = text;
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {boolean} isQuick
 */
function setQuick(input, isQuick) {
  const attributes = {
    "data-quick": "true",
    "data-fresh": "true",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
  };
  for (const [name, value] of Object.entries(attributes)) {
    setAttribute(input, name, isQuick && value);
  }
}

function makeField() {
  const caption = make("span", "");
  const input = make("input", "");
  input.autocomplete = "off";
  input.addEventListener("input", () => drafts.set(input.name, input.value));
  return { element: make("label", "field", caption, input), caption, input };
}
