// The first screen's list of the games that this browser has opened.

import { button, fill, make } from "./dom.js";
import { ask } from "./protocol.js";
import { forgetGame, visits } from "./remembered.js";
import { titleOf } from "./words.js";

/** @import {Summary} from "./protocol.js" */
/** @typedef {import("./remembered.js").Visit & Summary} OwnGame */

const shownAtFirst = 3;

/** @param {Summary} game */
const awaitsMe = ({ own, turn }) => own.some((seat) => seat === turn);

/** @param {Summary} game @param {number} seat */
function playerName({ seats, own }, seat) {
  const { kind, name } = seats[seat - 1];
  if (kind === "other") return titleOf(name);
  if (own.length === 1 && own[0] === seat) return "You";
  return name || (kind === "invited" ? "Open seat" : `Player ${seat}`);
}

/** @param {Summary} game */
function standing(game) {
  const { result, turn } = game;
  if (awaitsMe(game)) return "Your move";
  if (!result) return typeof turn === "number" ? `${playerName(game, turn)} to move` : "Under way";
  if (result.draw) return "Drawn";
  if (result.winners.length === 0) return "Finished";
  return `${new Intl.ListFormat("en").format(result.winners.map((seat) => playerName(game, seat)))} won`;
}

/** @param {OwnGame} game */
function drawGame(game) {
  const players = game.seats.map((_, index) => playerName(game, index + 1)).join(", ");
  const day = new Date(game.opened).toLocaleDateString("en", { day: "numeric", month: "short" });
  const link = make(
    "a",
    "",
    make("b", "", game.title),
    make("span", awaitsMe(game) ? "standing yours" : "standing", standing(game)),
    make("small", "", `${players} · ${day}`),
  );
  link.href = `#${game.next ? "past" : "game"}/${game.token}`;
  const remove = button("×", "quiet", () => {
    if (!game.result && !confirm("Remove this unfinished game? Only its link will open it again.")) return;
    forgetGame(game.token);
    row.remove();
  });
  remove.ariaLabel = remove.title = `Remove ${game.title} from this list`;
  const row = make("li", "", link, remove);
  return row;
}

/** Empty if there are none. Those that wait for this browser's move come first. @param {AbortSignal} signal */
export async function drawOwnGames(signal) {
  const section = make("section", "own-games");
  const opened = visits();
  if (opened.length === 0) return section;
  const summaries = (await ask("summaries", { tokens: opened.map(({ token }) => token) }, { signal })).games;
  const games = summaries.flatMap((summary, index) => (summary ? [{ ...summary, ...opened[index] }] : []));
  if (games.length === 0) return section;

  const urgency = (/** @type {Summary} */ game) => Number(awaitsMe(game)) + Number(!game.result);
  const rows = games.sort((one, other) => urgency(other) - urgency(one)).map(drawGame);
  const rest = rows.splice(shownAtFirst);
  fill(
    section,
    make("h2", "", "Your games"),
    make("ul", "", ...rows),
    rest.length > 0 &&
      make("details", "", make("summary", "", `${rest.length} more`), make("ul", "", ...rest)),
  );
  return section;
}
