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
const UNANSWERED = "The table did not answer, but it may have read the file. Look before you retry.";
const TIME_TO_NOTICE = 2000;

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
  const remarks = Object.assign(make("div", "upload-remarks"), { hidden: true });
  const element = make("div", "upload", button, progress, remarks, picker);
  /** @type {UploadNode} */
  let current = { label: "" };
  /** @type {XMLHttpRequest | undefined} */
  let sending;
  let isBeingRead = false;
  /** @type {{text: string, tone: "danger" | "accent", at: number} | undefined} */
  let remarked;

  /**
   * Leave a refusal or the warnings under the button, where there is time to read them.
   * @param {string} text
   * @param {"danger" | "accent"} tone
   */
  function remark(text, tone) {
    if (text && !element.isConnected) return notify(text, tone);
    remarked = text ? { text, tone, at: performance.now() } : undefined;
    remarks.textContent = text;
    remarks.dataset.tone = tone;
    remarks.hidden = !text;
  }

  /** @param {number} [share] How much has gone, while a file is being sent. */
  function showProgress(share) {
    const percent = Math.floor(100 * (share ?? 0));
    const doing = isBeingRead ? "Reading the file…" : `Sending, ${percent}%. Tap to stop`;
    words.textContent = sending ? doing : current.label;
    showIcon(symbol, isBeingRead ? "clock" : sending ? "close" : "plus");
    progress.toggleAttribute("data-reading", isBeingRead);
    progress.hidden = !sending;
    progress.style.setProperty("--share", String(share ?? 0));
    setAttribute(progress, "aria-valuenow", String(percent));
  }

  /** @param {File} file */
  function send(file) {
    // Unlike `fetch`, this tells how much has been sent.
    const request = new XMLHttpRequest();
    const { tab, token } = hello();
    const query = new URLSearchParams({ layer: site.layer, path: site.path, tab, name: file.name });
    request.open("POST", `/upload?${query}`);
    request.setRequestHeader("Authorization", `Bearer ${token}`);
    request.upload.onprogress = ({ loaded, total }) => showProgress(total && loaded / total);
    request.upload.onload = () => {
      isBeingRead = true;
      showProgress(1);
    };
    request.onload = () => {
      if (request.status < 300) remark(request.responseText, "accent");
      else remark(request.responseText || LOST, "danger");
    };
    request.onerror = () => remark(isBeingRead ? UNANSWERED : LOST, "danger");
    request.onloadend = () => {
      isBeingRead = false;
      sending = undefined;
      picker.value = ""; // Or the same file, once mended, could not be chosen again.
      showProgress();
    };
    sending = request;
    remark("", "accent");
    showProgress();
    request.send(file);
  }

  button.type = "button";
  button.dataset.style = "primary";
  progress.setAttribute("role", "progressbar");
  progress.setAttribute("aria-label", "Sent so far");
  remarks.setAttribute("role", "alert");
  button.addEventListener("click", () => {
    if (isBeingRead) return;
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
    remove() {
      // The import may itself have turned the page, before anyone could read its warnings.
      const isUnread = remarked && performance.now() - remarked.at < TIME_TO_NOTICE;
      if (remarked && isUnread) notify(remarked.text, remarked.tone);
    },
  };
}
