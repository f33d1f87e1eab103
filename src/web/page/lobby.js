// The first screen: this browser's games, and a card for each game that the server has.

import { attempt, byId, fill, make, template, toast } from "./dom.js";
import { drawOwnGames } from "./own_games.js";
import { ask } from "./protocol.js";
import { chosenPace } from "./remembered.js";
import { openSetup } from "./setup.js";
import { drawTable, fitUnit } from "./zones.js";

/** @import {Game} from "./protocol.js" */

/** @param {Game} game */
function drawCard(game) {
  const pictured = game.picture?.zones.length ? drawTable(game.picture).table : null;
  const picture = make("div", "picture", pictured ?? make("span", "initial", [...game.title][0]));
  picture.ariaHidden = "true";
  if (pictured) new ResizeObserver(() => fitUnit(picture, 4, 44)).observe(picture);
  const words = make("div", "words", make("h2", "", game.title), make("p", "", game.summary));
  const card = make("button", "card", make("div", "felt", picture), words);
  card.dataset.game = game.name;
  card.onclick = () => openSetup(game);
  return card;
}

/** @param {File} file */
async function openSaved(file) {
  if (file.size > 200_000) return toast("That file is too large to be one saved game.");
  const { token, notes } = await ask("open", { file: await file.text(), pace: chosenPace() });
  location.hash = `game/${token}`;
  if (notes.length > 0) toast(notes.join("\n"));
}

/** @param {AbortSignal} signal */
export async function showLobby(signal) {
  const [{ games }, own] = await Promise.all([ask("games", {}, { signal }), drawOwnGames(signal)]);
  fill(byId("screen"), template("lobby"));
  fill(byId("games"), ...games.map(drawCard));
  byId("games").before(own);

  const chooser = byId("file", HTMLInputElement);
  byId("open").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file) await attempt(() => openSaved(file));
    chooser.value = "";
  };
}
