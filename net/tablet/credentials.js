/** What gets this page in: the code in its address, and the token from an earlier visit. */

/** @import { Hello } from "./wire.js" */

const TOKEN_KEY = "switchscreen.token";

const tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
let token = "";

/** @returns {Hello} */
export function hello() {
  const code = new URLSearchParams(location.search).get("code") ?? "";
  return { type: "Hello", tab, code, token: token || storedToken() };
}

/** @param {string} code */
export function keepCode(code) {
  history.replaceState(null, "", `?${new URLSearchParams({ code })}`);
}

/** @param {string} granted */
export function isNewToken(granted) {
  return granted !== token;
}

/** @param {string} granted */
export function keepToken(granted) {
  token = granted;
  try {
    localStorage.setItem(TOKEN_KEY, token);
  } catch {
    // Without storage, the seat is kept for as long as the page stays open.
  }
}

function storedToken() {
  try {
    return localStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    return "";
  }
}
