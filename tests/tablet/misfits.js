/** What does not fit on the page, in words. `faults.py` evaluates this file as one function. */
() => {
  const FINGER = 43.9;
  const SLACK = 1;
  /** Scenes and boards clip what they hold, and find small things by their distance. */
  const PICTURES = ".scene *, .definitions *";
  /** Each of these lies over the rest on purpose. */
  const PLANES = ".scrim, .notice, .board-foot, .ghost, #gate, .button-detail:is(.tabs *)";

  const misfits = new Set();
  const nameOf = (element) =>
    element.getAttribute("aria-label") ?? element.textContent.trim().slice(0, 40);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.matches(PICTURES);

  function checkBox(element) {
    const box = element.getBoundingClientRect();
    // A button is drawn smaller while pressed, and for a moment after a tap.
    const laidOut = { width: element.offsetWidth, height: element.offsetHeight };
    const { width, height } = element.matches(".button:active") ? laidOut : box;
    const isTarget = element.matches("button:not(.black), input, textarea");
    if (isTarget && Math.min(width, height) < FINGER) misfits.add(`too small: ${nameOf(element)}`);
    if (element.closest(".viewport, .confetti")) return;
    if (box.left < -0.5 || box.right > innerWidth + 0.5) {
      misfits.add(`off the side: ${nameOf(element)}`);
    }
    if (element.matches(".text, .button") && element.scrollWidth > width + SLACK) {
      misfits.add(`spills: ${nameOf(element)}`);
    }
  }

  /** The boxes of some text's lines, without the room that a font leaves above and below. */
  function linesOf(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      });
  }

  /** What may clip an element. One that is positioned escapes those of its parents that are not. */
  function holderOf(element) {
    const isPlaced = ["absolute", "fixed"].includes(getComputedStyle(element).position);
    return isPlaced ? element.offsetParent : element.parentElement;
  }

  /** Cut a line down to what shows of it. What cannot be scrolled to is a misfit. */
  function trim(line, element) {
    for (const [overflow, start, end] of [
      ["overflowX", "left", "right"],
      ["overflowY", "top", "bottom"],
    ]) {
      let scrolls = false;
      for (let holder = element; holder; holder = holderOf(holder)) {
        const style = getComputedStyle(holder);
        const box = holder.getBoundingClientRect();
        const isOut = line[start] < box[start] - SLACK || line[end] > box[end] + SLACK;
        if (style[overflow] === "visible") {
          const encloses = holder.matches(".button, .card") && !scrolls;
          if (encloses && isOut) misfits.add(`spills: ${nameOf(element)}`);
          continue;
        }
        scrolls ||= style[overflow] === "auto";
        if (isOut && !scrolls) misfits.add(`clipped: ${nameOf(element)}`);
        line[start] = Math.max(line[start], box[start]);
        line[end] = Math.min(line[end], box[end]);
      }
    }
    return line;
  }

  function checkWords(text) {
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      const isBroken = word.length < 16 && linesOf(text, index, index + word.length).length > 1;
      if (isBroken) misfits.add(`broken: ${word}`);
    }
  }

  function overlap(one, other) {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return one.plane === other.plane && Math.min(across, down) > SLACK;
  }

  /** Words that are there for screen readers alone have no height, or no colour. */
  function isRead(element) {
    const isClear = getComputedStyle(element).color === "rgba(0, 0, 0, 0)";
    return !element.closest(".viewport") && !isClear && element.getBoundingClientRect().height > 0;
  }

  function planeOf(element) {
    const button = element.closest(".button");
    const sticks = button && getComputedStyle(button).position === "sticky";
    return sticks ? button : element.closest(PLANES);
  }

  for (const animation of document.getAnimations()) {
    const isEndless = animation.effect.getComputedTiming().endTime === Infinity;
    isEndless || !animation.playbackRate ? animation.cancel() : animation.finish();
  }
  const lines = [];
  for (const element of [...document.querySelectorAll("body *")].filter(isShown)) {
    checkBox(element);
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    if (!texts.length || !isRead(element)) continue;
    for (const text of texts) {
      const own = linesOf(text);
      if (own.length > 1) checkWords(text);
      const plane = planeOf(element);
      lines.push(...own.map((line) => ({ ...trim(line, element), element, plane })));
    }
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(0, index)) {
      if (one.element === other.element || !overlap(one, other)) continue;
      misfits.add(`overlap: ${nameOf(other.element)} / ${nameOf(one.element)}`);
    }
  });
  return [...misfits];
};
