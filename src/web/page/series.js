// Play again: a series of games between the same people, whose pages all move on together.

import { distinctName } from "./words.js";

/** @import {State} from "./protocol.js" */
/** @import {Session} from "./session.js" */

/** A token keeps its secret through a series, after the id of each game. @param {Session} session @param {string} id */
const routeTo = (session, id) => `#game/${id}${session.token.slice(id.length)}`;

/** Goes to the next game, which it begins if nobody has. Back then returns here, and stays. @param {Session} session */
export async function playAgain(session) {
  const id = session.state.next || (await session.ask("again")).next;
  if (!location.hash.endsWith(session.token)) return; // the news came first
  history.replaceState(null, "", `#past/${session.token}`);
  location.hash = routeTo(session, id);
}

/** Follows the others, though not away from a position that is being studied. @param {Session} session */
export function followSeries(session) {
  if (location.hash.startsWith("#past/")) return;
  if (session.state.next) return location.replace(routeTo(session, session.state.next));
  session.onChange(() => session.state.next && session.live && playAgain(session));
}

/** Empty in the first game. @param {State} state */
export function scoreText(state) {
  const { earlierGames, result, seats } = state;
  if (earlierGames === 0) return "";
  const games = earlierGames + (result ? 1 : 0);
  const scores = seats.map(({ wins }, index) => {
    return `${distinctName(state, index + 1)} ${wins + (result?.winners.includes(index + 1) ? 1 : 0)}`;
  });
  return `Wins after ${games} ${games === 1 ? "game" : "games"}: ${scores.join(", ")}`;
}
