/** The other end of `ecs/match/screens/amendments.py`. */

/** @import { Amendment, Placed, Retouch } from "./wire.js" */

/**
 * @param {Placed} old
 * @param {Amendment} change
 * @returns {Placed}
 */
export function amend(old, { node = old.node, children = [], cells, fog }) {
  const keys = [...(old.children ?? [])];
  for (const [start, end, added] of [...children].reverse()) {
    keys.splice(start, end - start, ...added);
  }
  if (!cells && !fog) return { node, children: keys };
  const ground = /** @type {Placed["node"] & {cells: string, fog?: string}} */ ({ ...node });
  if (cells) ground.cells = retouch(ground.cells, cells);
  if (fog) ground.fog = retouch(ground.fog ?? "", fog);
  return { node: ground, children: keys };
}

/**
 * @param {string} text
 * @param {Retouch[]} splices
 */
function retouch(text, splices) {
  let done = 0;
  const pieces = splices.map(([start, end, added]) => {
    const kept = text.slice(done, start);
    done = end;
    return kept + added;
  });
  return pieces.join("") + text.slice(done);
}
