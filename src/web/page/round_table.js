// Puts things round a table: the viewer's at the bottom, and the other seats' clockwise from there.

import { make } from "./dom.js";

/** The viewer's neighbours have the left and the right, and any others share the top. @param {number} steps @param {number} seats */
function sideOf(steps, seats) {
  if (steps === 0) return "bottom";
  if (seats > 2 && steps === 1) return "left";
  return seats > 2 && steps === seats - 1 ? "right" : "top";
}

/**
 * @param {string} className
 * @param {{owner: unknown, element: HTMLElement}[]} things One that no seat owns goes in the middle.
 * @param {{nearest: number, seats: number}} table
 */
export function drawRound(className, things, { nearest, seats }) {
  const placed = things
    .map(({ owner, element }) => ({
      element,
      steps: typeof owner === "number" ? (owner - nearest + seats) % seats : -1,
    }))
    .sort((one, other) => one.steps - other.steps);
  const sides = ["top", "left", "middle", "right", "bottom"].map((side) => {
    const here = placed.filter(({ steps }) => side === (steps < 0 ? "middle" : sideOf(steps, seats)));
    return here.length > 0 && make("div", `at-${side}`, ...here.map(({ element }) => element));
  });
  return make("div", className, ...sides);
}
