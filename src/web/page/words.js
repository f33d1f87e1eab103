// How games, seats and results are put into words.

/** @import {Mover, State, View} from "./protocol.js" */

/** @param {string} text */
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capitalized(text) + (/[.!?]$/.test(text) ? "" : ".");

/** "my_game:rows=5" as "My game". @param {string} game */
export const titleOf = (game) => capitalized(game.split(":")[0].replaceAll("_", " ")) || "Game";

/** Joins the lines that were broken only to fit a terminal, and spaces the paragraphs. @param {string} text */
export const reflowed = (text) =>
  text.replace(/^(\S.{55,}[^.:\n])\n(?=\S)/gm, "$1 ").replace(/\.\n(?=\S)/g, ".\n\n");

/** What the game calls a seat, such as "White". Empty if it has only its number. @param {View} view @param {number} seat */
export const seatName = (view, seat) => view.seatNames[seat - 1];

/** @param {State} state @param {Mover} seat */
export function nameOf(state, seat) {
  if (typeof seat !== "number") return seat ? "Chance" : "";
  const { kind, name } = state.seats[seat - 1];
  if (kind === "other") return capitalized(name.split(":")[0]);
  const nameless = seatName(state.view, seat) || `Player ${seat}`;
  if (state.own.length > 1 && state.own.includes(seat)) return name || nameless;
  return name || (state.own.includes(seat) ? "You" : nameless);
}

/** The name, with the seat wherever two have the same. @param {State} state @param {number} seat */
export function distinctName(state, seat) {
  const name = nameOf(state, seat);
  const shared = state.seats.some((_, index) => index + 1 !== seat && nameOf(state, index + 1) === name);
  return shared ? `${name} (${seatName(state.view, seat) || `seat ${seat}`})` : name;
}

/** @param {State} state @param {Mover} seat */
export const isMe = (state, seat) => state.own.length === 1 && state.own[0] === seat;

/** @param {State} state */
export const computerOnTurn = ({ seats, turn }) =>
  typeof turn === "number" && seats[turn - 1].kind === "other";

/** @param {State} state */
function resultText(state) {
  const { result } = state;
  if (!result?.decided) return sentence(result?.reason || "the game was stopped");
  const reason = result.reason && ` ${sentence(result.reason)}`;
  if (result.score !== null) return `The game ends with a score of ${result.score.toLocaleString("en")}.`;
  if (result.draw) return `It’s a draw.${reason}`;
  const margin = result.margin > 0 ? ` by ${result.margin}` : "";
  if (result.winners.some((seat) => isMe(state, seat))) return `You win${margin}!${reason}`;
  if (result.winners.length === 0) {
    if (state.seats.length > 1) return `The game is lost.${reason}`;
    return `${isMe(state, 1) ? "You lose" : `${distinctName(state, 1)} loses`}.${reason}`;
  }
  const names = new Intl.ListFormat("en").format(result.winners.map((seat) => distinctName(state, seat)));
  return `${names} ${result.winners.length > 1 ? "win" : "wins"}${margin}.${reason}`;
}

/** @param {State} state */
export function statusText(state) {
  const { turn } = state;
  if (state.result) return resultText(state);
  if (state.closed) return "The game was closed.";
  if (typeof turn !== "number") return "Rolling…";
  if (isMe(state, turn)) return "Your move";
  const { kind, away } = state.seats[turn - 1];
  if (kind === "invited") return `Waiting for someone to take seat ${turn}`;
  if (kind !== "other")
    return `${distinctName(state, turn)} ${away && !state.own.includes(turn) ? "is to move, but is away" : "to move"}`;
  return state.paused && !state.stepping ? "Paused" : `${distinctName(state, turn)} is thinking…`;
}
