// Finds where a game went wrong, from what a study of it knows.

/** @import {Session} from "./session.js" */
/** @import {Study} from "./study.js" */

/**
 * @typedef {object} Slip A move after which its player stood worse.
 * @property {number} ply The position after it.
 * @property {number} seat
 * @property {number} from The seat's share before it.
 * @property {number} to
 * @property {boolean} proved
 * @property {boolean} unlucky Whether the drop spans a chance move too.
 */

/** A short search's estimates waver by about this much. */
const leastDrop = 0.05;

/** @param {Session} session @param {Study} study @returns {Slip[]} */
export function slipsOf({ moves }, study) {
  return moves.flatMap(({ mover: seat }, index) => {
    const before = typeof seat === "number" && study.outlook(index, seat);
    if (!before) return [];
    // With secrets or many seats, only the seat's own turns have an outlook.
    let next = index + 1;
    while (next < moves.length && !study.outlook(next, seat)) next++;
    const after = study.outlook(next, seat);
    if (!after || after.share > before.share - leastDrop) return [];
    const proved = next === index + 1 && Boolean(before.proof && after.proof);
    const unlucky = moves.slice(index, next).some(({ mover }) => mover === "chance");
    return [{ ply: index + 1, seat, from: before.share, to: after.share, proved, unlucky }];
  });
}

/** The seat and its share, if the start is proved to be worth just what the latest position is. @param {Session} session @param {Study} study */
export function foregoneOf({ moves, state }, study) {
  const subject = state.viewer ?? 1;
  const [start, end] = [state.firstPly, moves.length].map((ply) => study.outlook(ply, subject));
  if (!start?.proof || !end?.proof || start.share !== end.share) return undefined;
  return start.share === 1 && state.seats.length === 2
    ? { seat: 3 - subject, share: 0 }
    : { seat: subject, share: start.share };
}

/** The last proved mistake. Failing that, the largest estimated drop of the loser, or of this page's seats. @param {Session} session @param {Study} study */
export function turningPointOf(session, study) {
  const { own, result, seats } = session.state;
  if (seats.length === 1) return undefined;
  const slips = slipsOf(session, study);
  const mistake = slips.findLast(({ proved }) => proved);
  if (mistake || study.pending().length > 0 || foregoneOf(session, study)) return mistake;
  /** @param {Slip} slip */
  const matters = ({ seat }) =>
    seats.length === 2 && result?.winners.length === 1
      ? seat !== result.winners[0]
      : own.length === 0 || own.includes(seat);
  return slips
    .filter(matters)
    .sort((one, other) => other.from - other.to - (one.from - one.to))
    .at(0);
}
