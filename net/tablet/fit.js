/** Things that keep their shape, each as large as its screen has room for. */

/**
 * @typedef {object} Shape
 * @property {number} width In units of its own.
 * @property {number} height
 * @property {number} least It is no use at fewer pixels high than this.
 * @property {boolean} [spreads] It may be wider than the screen's lines of text.
 */

/** What a thing that spreads leaves free on each side, as a share of the screen's width. */
const MARGIN = 0.015;
/** On a screen that scrolls anyway, a thing takes at most this share of its height. */
const MOST_WHEN_SCROLLING = 0.85;
const SCROLLERS = ".scroll, .panes > *, .layer > *, .layer";

/**
 * Frames, which are given a height, and `--unit`: the length of one of the shape's units.
 * @type {Map<HTMLElement, Shape>}
 */
export const shapes = new Map();

addEventListener("resize", fitShapes);
document.fonts.addEventListener("loadingdone", fitShapes);

/** Size every frame by its width, then take off what would make its screen scroll. */
export function fitShapes() {
  const fits = [...shapes].map(([frame, shape]) => {
    const scroller = frame.parentElement?.closest(SCROLLERS) ?? document.body;
    const spreads = shape.spreads && standsAlone(frame, scroller);
    const width = spreads ? scroller.clientWidth * (1 - 2 * MARGIN) : frame.clientWidth;
    return { frame, shape, scroller, width, height: (width * shape.height) / shape.width };
  });
  for (const { frame, shape, width, height } of fits) {
    frame.style.height = `${height}px`;
    frame.style.setProperty("--unit", `${width / shape.width}px`);
  }

  const heights = fits.map(({ shape, scroller, height }) => {
    const rivals = fits.filter((fit) => fit.scroller === scroller);
    const total = rivals.reduce((sum, fit) => sum + fit.height, 0);
    const excess = scroller.scrollHeight - scroller.clientHeight;
    const fitting = excess > 0 ? height * (1 - (excess + 1) / total) : height;
    if (fitting >= shape.least) return fitting;
    return Math.min(height, Math.max(shape.least, scroller.clientHeight * MOST_WHEN_SCROLLING));
  });
  fits.forEach(({ frame }, index) => (frame.style.height = `${heights[index]}px`));

  const units = fits.map(({ frame, shape, width }) =>
    Math.min(width / shape.width, frame.clientHeight / shape.height),
  );
  fits.forEach(({ frame }, index) => frame.style.setProperty("--unit", `${units[index]}px`));
}

/**
 * Whether there are only plain columns between a frame and the root, and so nothing beside it.
 * @param {Element} frame
 * @param {Element} root
 */
function standsAlone(frame, root) {
  for (let holder = frame.parentElement; holder?.matches(".column"); ) {
    if (holder === root) return !holder.matches(".scroll");
    holder = holder.parentElement;
  }
  return false;
}
