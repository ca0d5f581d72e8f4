/** What this device keeps between visits, or without storage for as long as the page is open. */

/** @type {Map<string, string>} */
const ofThisPage = new Map();

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  ofThisPage.set(name, value);
  try {
    localStorage.setItem(`switchscreen.${name}`, value);
  } catch {
    // A private window may refuse.
  }
}

/**
 * @param {string} name
 * @returns {string} Empty if nothing is kept.
 */
export function recall(name) {
  try {
    return ofThisPage.get(name) ?? localStorage.getItem(`switchscreen.${name}`) ?? "";
  } catch {
    return "";
  }
}
