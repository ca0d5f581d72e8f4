/** A button that asks the host for the match as one file, and lets the browser download it. */

import { showIcon } from "../art.js";
import { hello } from "../credentials.js";
import { make } from "../dom.js";
import { notify } from "../notices.js";

/** @import { Site, Widget } from "./index.js" */

const LOST = "The table did not answer. Try again.";

/**
 * @param {Site} site
 * @returns {Widget<{label: string}>}
 */
export function Download(site) {
  const symbol = make("span", "icon");
  const words = make("span", "button-label");
  const button = make("button", "button", symbol, words);
  const link = Object.assign(make("a", ""), { download: "", hidden: true });
  let label = "";
  let isPacking = false;

  /** @param {boolean} packing */
  function showPacking(packing) {
    isPacking = packing;
    words.textContent = packing ? "Packing the file…" : label;
    showIcon(symbol, packing ? "clock" : "download");
    button.setAttribute("aria-busy", String(packing));
  }

  async function download() {
    const { tab, token } = hello();
    const query = new URLSearchParams({ layer: site.layer, path: site.path, tab });
    const headers = { Authorization: `Bearer ${token}` };
    const answer = await fetch(`/download?${query}`, { method: "POST", headers });
    const text = await answer.text();
    if (!answer.ok) return notify(text || LOST, "danger");
    // A plain address, and no blob: Safari then streams it to Files, however large it is.
    link.href = text;
    link.click();
  }

  button.type = "button";
  button.addEventListener("click", () => {
    if (isPacking) return;
    showPacking(true);
    download()
      .catch(() => notify(LOST, "danger"))
      .finally(() => showPacking(false));
  });

  return {
    element: make("div", "upload", button, link),
    show(node) {
      label = node.label;
      showPacking(isPacking);
    },
  };
}
