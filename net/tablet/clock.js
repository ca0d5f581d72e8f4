/** The match's clock, which runs on between the host's reports of it. */

/** @import { Time } from "./wire.js" */

/** @type {(Time & {heardAt: number}) | undefined} */
let latest;

/** @param {Time} time */
export function setClock(time) {
  latest = { ...time, heardAt: performance.now() };
}

/** Milliseconds of match time, once the host has told them. */
export function matchTime() {
  if (!latest) return undefined;
  return latest.now + (latest.running ? performance.now() - latest.heardAt : 0);
}
