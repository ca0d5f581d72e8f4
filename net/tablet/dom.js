/** Making and arranging elements. Words only ever enter the page as text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * An element of `index.html`.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return element;
}

/**
 * Set an attribute, or remove it if the value is empty.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value) element.setAttribute(name, String(value));
  else element.removeAttribute(name);
}

/**
 * Give a picture a name for screen readers, or hide it from them if it has none.
 * @param {Element} element
 * @param {string} label
 */
export function describePicture(element, label) {
  setAttribute(element, "role", label && "img");
  setAttribute(element, "aria-label", label);
  setAttribute(element, "aria-hidden", !label);
}

/**
 * Put a list in the order of the Tab key, unless a keyboard can scroll it by a control inside.
 * @param {Element} list
 */
export function letKeysScroll(list) {
  const hasControl = list.querySelector("button:not([hidden]), input, textarea") !== null;
  setAttribute(list, "tabindex", !hasControl && "0");
}

/**
 * Make `children` the children of `parent`. The one that holds the focus is never moved, because
 * moving it would close the keyboard.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (child.parentNode === parent && child.contains(document.activeElement)) {
      while (parent.children[index] !== child) parent.children[index].remove();
    } else if (parent.children[index] !== child) {
      parent.insertBefore(child, parent.children[index] ?? null);
    }
  });
}

/**
 * The drawing context of a new canvas.
 * @param {number} width
 * @param {number} height
 */
export function makeCanvas(width, height) {
  const context = Object.assign(make("canvas", ""), { width, height }).getContext("2d");
  if (!context) throw new Error("The browser has no room for another canvas.");
  return context;
}
