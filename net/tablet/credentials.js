/** What gets this page in: the code in its address, and the token from an earlier visit. */

import { recall, remember } from "./storage.js";

/** @import { Hello } from "./wire.js" */

const tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
let token = "";

/** @returns {Hello} */
export function hello() {
  const code = new URLSearchParams(location.search).get("code") ?? "";
  return { type: "Hello", tab, code, token: recall("token") };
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
  remember("token", token);
}
