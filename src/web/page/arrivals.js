// Tells of people who come, go or are replaced.

import { toast } from "./dom.js";
import { distinctName } from "./words.js";

/** @import {State} from "./protocol.js" */
/** @import {Session} from "./session.js" */

export const replacedText =
  "The host has given your seat to another player or a new invitation, so you are watching. " +
  "Whoever takes it sees all that you saw.";

/** @param {State} before @param {State} now @param {number} seat @param {boolean} settled */
function newsOf(before, now, seat, settled) {
  const [was, is] = [before.seats[seat - 1], now.seats[seat - 1]];
  const [former, name] = [distinctName(before, seat), distinctName(now, seat)];
  if (before.own.includes(seat) || now.own.includes(seat)) return "";
  if (was.kind === "invited" && is.kind === "guest") return `${name} has joined.`;
  if (was.kind === is.kind && was.away !== is.away && settled)
    return `${name} is ${is.away ? "away" : "here"}.`;
  if (now.may.pace) return ""; // the rest is the host's own doing
  if (was.kind === is.kind && (is.kind !== "other" || was.name === is.name)) return "";
  if (is.kind === "invited") return `The seat of ${former} is open to a new invitation.`;
  return `${is.kind === "host" ? "The host" : name} has taken over from ${former}.`;
}

/** @param {Session} session */
export function announceArrivals(session) {
  let before = session.state;
  // Pages take a moment to connect after a guest joins, a game begins or the server comes back.
  let unsettled = performance.now();
  session.onChange(() => {
    const now = session.state;
    if (!session.online || before.seats.some(({ kind }) => kind === "invited")) unsettled = performance.now();
    const settled = performance.now() - unsettled > 2000;
    const news = now.seats.map((_, index) => newsOf(before, now, index + 1, settled)).filter(Boolean);
    if (now.replaced && !before.replaced) news.push(replacedText);
    if (news.length > 0) toast(news.join("\n"));
    before = now;
  });
}
