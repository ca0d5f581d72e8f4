/** A button that opens the file picker, sends the file to the host, and shows how far it is. */

import { showIcon } from "../art.js";
import { hello } from "../credentials.js";
import { make, setAttribute } from "../dom.js";
import { notify } from "../notices.js";
import { isUsable, showUsable } from "./tappable.js";

/** @import { Tappable } from "../wire.js" */
/** @import { Site, Widget } from "./index.js" */

/** @typedef {Tappable & {label: string, limit?: number}} UploadNode */

const MEGABYTE = 1024 * 1024;
const USUAL_LIMIT = 64 * MEGABYTE;
const LOST = "The file did not reach the table. Try again.";

/**
 * @param {Site} site
 * @returns {Widget<UploadNode>}
 */
export function Upload(site) {
  const symbol = make("span", "icon");
  const words = make("span", "button-label");
  const button = make("button", "button", symbol, words);
  const picker = Object.assign(make("input", ""), { type: "file", hidden: true });
  const progress = make("span", "bar");
  const element = make("div", "upload", button, progress, picker);
  /** @type {UploadNode} */
  let current = { label: "" };
  /** @type {XMLHttpRequest | undefined} */
  let sending;

  /** @param {number} [share] How much has gone, while a file is being sent. */
  function showProgress(share) {
    const percent = Math.floor(100 * (share ?? 0));
    words.textContent = sending ? `Sending, ${percent}%. Tap to stop` : current.label;
    showIcon(symbol, sending ? "close" : "plus");
    progress.hidden = !sending;
    progress.style.setProperty("--share", String(share ?? 0));
    setAttribute(progress, "aria-valuenow", String(percent));
  }

  /** @param {File} file */
  function send(file) {
    // Unlike `fetch`, this tells how much has been sent.
    const request = new XMLHttpRequest();
    const query = new URLSearchParams({ layer: site.layer, path: site.path, name: file.name });
    request.open("POST", `/upload?${query}`);
    request.setRequestHeader("Authorization", `Bearer ${hello().token}`);
    request.upload.onprogress = ({ loaded, total }) => showProgress(total && loaded / total);
    request.onload = () => request.status < 300 || notify(request.responseText || LOST, "danger");
    request.onerror = () => notify(LOST, "danger");
    request.onloadend = () => {
      sending = undefined;
      picker.value = ""; // Or the same file, once mended, could not be chosen again.
      showProgress();
    };
    sending = request;
    showProgress();
    request.send(file);
  }

  button.type = "button";
  button.dataset.style = "primary";
  progress.setAttribute("role", "progressbar");
  progress.setAttribute("aria-label", "Sent so far");
  button.addEventListener("click", () => {
    if (sending) sending.abort();
    else if (isUsable(current)) picker.click();
    else if (current.why_not) notify(current.why_not, "danger");
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    const limit = current.limit ?? USUAL_LIMIT;
    if (file && file.size <= limit) return send(file);
    if (file) notify(`That file is larger than ${+(limit / MEGABYTE).toPrecision(3)} MB.`, "danger");
    picker.value = "";
  });

  return {
    element,
    show(node) {
      current = node;
      showUsable(button, node);
      if (!sending) showProgress();
    },
  };
}
