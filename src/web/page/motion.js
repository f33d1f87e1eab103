// Animates the change from one view to the next. Views do not say which piece went where, so this pairs them
// up. Among equal pieces, the one that was clicked is the one that leaves.

/** @import {Spot} from "./zones.js" */
/** @typedef {Spot & {box: DOMRect}} Trace Where a piece was. */

const timing = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };

/** @param {Spot[]} spots @returns {Trace[]} */
export const trace = (spots) =>
  spots
    .filter(({ cell }) => cell.piece)
    .map((spot) => ({ ...spot, box: spot.element.getBoundingClientRect() }));

/** @typedef {(was: Spot, now: Spot) => boolean} Likeness */

/** @type {Likeness} */
const sameShape = (was, now) => was.cell.piece?.shape === now.cell.piece?.shape;
/** @type {Likeness} */
const sameFace = (was, now) => sameShape(was, now) && was.cell.piece?.label === now.cell.piece?.label;
/** @type {Likeness} */
const samePlace = (was, now) =>
  was.zoneIndex === now.zoneIndex && (now.zone.layout !== "grid" || was.index === now.index);
/** @type {Likeness} */
const sameOwner = (was, now) => was.cell.piece?.owner === now.cell.piece?.owner;
/** A figure or a tile that replaces another came from elsewhere. @type {Likeness} */
const turnsOver = (was, now) =>
  sameShape(was, now) && !["figure", "tile"].includes(now.cell.piece?.shape ?? "");
/** Buttons stay where they are put, and tiles slide in straight lines. @type {Likeness} */
function mayTravel(was, now) {
  const { columns } = now.zone;
  if (now.cell.piece?.shape !== "tile" || now.zone.layout !== "grid")
    return now.cell.piece?.shape !== "button";
  return (
    (was.index - now.index) % columns === 0 ||
    Math.floor(was.index / columns) === Math.floor(now.index / columns)
  );
}

/** @param {Spot} spot @param {Keyframe} from */
function arrive(spot, from) {
  const piece = spot.element.firstElementChild;
  piece?.animate([{ ...from, zIndex: 3 }, { zIndex: 3 }], timing);
}

/** @param {Trace} was @param {Spot} now @param {DOMRect} box Where it is now. */
function travel(was, now, box) {
  const [x, y] = [was.box.x - box.x, was.box.y - box.y];
  const turned = !sameFace(was, now);
  if (!turned && Math.hypot(x, y) < 1) return;
  arrive(now, { translate: `${x}px ${y}px`, ...(turned && { rotate: "y 180deg" }) });
}

/** @param {Trace[]} before @param {Spot[]} spots @param {HTMLElement | null} clicked */
export function animateChange(before, spots, clicked) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const chosen = before.find((was) => was.element === clicked);
  const left = new Set(before);
  const after = new Set(trace(spots));

  /** @param {Likeness} alike */
  const pairUp = (alike) => {
    for (const now of after) {
      for (const was of left) {
        if (!alike(was, now)) continue;
        left.delete(was);
        after.delete(now);
        travel(was, now, now.box);
        break;
      }
    }
  };
  pairUp((was, now) => was !== chosen && samePlace(was, now) && sameFace(was, now));
  if (chosen) pairUp((was, now) => was === chosen && samePlace(was, now) && sameFace(was, now));
  pairUp((was, now) => now.zone.layout === "grid" && samePlace(was, now) && turnsOver(was, now));
  pairUp((was, now) => sameFace(was, now) && mayTravel(was, now));
  pairUp((was, now) => was.cell.piece?.shape === "card-back" && was.zone.owner === now.cell.piece?.owner);
  pairUp((was, now) => sameShape(was, now) && sameOwner(was, now) && now.cell.piece?.owner !== undefined);

  for (const now of after) {
    const falls = now.zone.columnLabels.length > 0 && now.zone.rowLabels.length === 0;
    if (chosen && sameFace(chosen, now) && !falls) travel(chosen, now, now.box);
    else if (falls)
      arrive(now, { translate: `0 ${-Math.floor(now.index / now.zone.columns) * now.box.height}px` });
    else arrive(now, { scale: 0.3, opacity: 0 });
  }
}
