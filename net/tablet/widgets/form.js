/** Fields to type in. Their text is this page's own until the host accepts it. */

import { make } from "../dom.js";
import { press, showUsable } from "./tappable.js";

/** @import { Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/** @typedef {Tappable & {fields: {label: string, limit: number}[], submit: string}} FormNode */

/**
 * Half-typed text by the name of its input. It outlasts a form that leaves the screen for a while.
 * @type {Map<string, string>}
 */
const drafts = new Map();

/**
 * @param {Site} site
 * @returns {Widget<FormNode>}
 */
export function Form(site) {
  const button = make("button", "button");
  const element = make("form", "form", button);
  /** @type {ReturnType<typeof makeField>[]} */
  const fields = [];
  /** @type {Tappable} */
  let current = {};
  let isSending = false;

  button.dataset.style = "primary";
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    const sent = fields.map(({ input }) => ({ input, name: input.name, text: input.value }));
    isSending = true;
    const accepted = await press(site, current, { texts: sent.map(({ text }) => text) });
    isSending = false;
    for (const { input, name, text } of accepted ? sent : []) {
      if (drafts.get(name) === text) drafts.delete(name);
      input.value = drafts.get(input.name) ?? "";
    }
  });

  return {
    element,
    show(node) {
      current = node;
      button.textContent = node.submit;
      showUsable(button, node);
      for (const surplus of fields.splice(node.fields.length)) surplus.element.remove();
      node.fields.forEach(({ label, limit }, index) => {
        if (!fields[index]) button.before((fields[index] = makeField()).element);
        const { caption, input } = fields[index];
        const name = `${site.layer}${site.path} ${index} ${label}`;
        caption.textContent = label;
        input.maxLength = limit;
        if (input.name !== name) Object.assign(input, { name, value: drafts.get(name) ?? "" });
      });
    },
  };
}

function makeField() {
  const caption = make("span", "");
  const input = make("input", "");
  input.autocomplete = "off";
  input.addEventListener("input", () => drafts.set(input.name, input.value));
  return { element: make("label", "field", caption, input), caption, input };
}
