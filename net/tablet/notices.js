/** Short notices at the top of the screen, which screen readers read out. */

import { showIcon } from "./art.js";
import { find, make } from "./dom.js";
import { inkOf, seatLook } from "./theme.js";

/** @import { Tone } from "./wire.js" */

const MOST_AT_ONCE = 3;
const TIME_TO_NOTICE = 2500;
const TIME_PER_LETTER = 45;

const notices = find("notices", HTMLElement);

/**
 * @param {string} text
 * @param {Tone} tone
 * @param {number | null} [seat]
 */
export function notify(text, tone, seat) {
  const icon = make("span", "icon");
  const symbol = tone === "danger" ? "warning" : "info";
  showIcon(icon, seat == null ? symbol : seatLook(seat).emblem);
  const notice = make("div", "notice", icon, make("span", "notice-text", text));
  notice.style.color = inkOf(tone, seat);

  for (const shown of [...notices.children]) if (shown.textContent === text) shown.remove();
  if (notices.children.length === MOST_AT_ONCE) notices.children[0].remove();
  notices.append(notice);

  const delay = TIME_TO_NOTICE + TIME_PER_LETTER * text.length;
  setTimeout(() => {
    notice.animate({ opacity: 0 }, 200).onfinish = () => notice.remove();
  }, delay);
}
