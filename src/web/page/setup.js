// The dialog that chooses a game's options and its players.

import { byId, explain, fill, make, openDialog } from "./dom.js";
import { colorIn, swatch } from "./pieces.js";
import { ask } from "./protocol.js";
import { playerMenu } from "./seats.js";
import { reflowed, seatName, titleOf } from "./words.js";

/** @import {Choices, Game, GameOption} from "./protocol.js" */

/** @param {GameOption} option */
function optionField({ name, help, fallback, low, high }) {
  const input = make("input");
  Object.assign(input, { name, placeholder: fallback, autocomplete: "off" });
  if (low !== undefined)
    Object.assign(input, { type: "number", min: low, max: high, defaultValue: fallback });
  const label = make("label", "field", make("span", "", titleOf(name)), input, make("small", "", help));
  return { input, label };
}

/** The GAME text. An option that was left alone is left out, since a position may imply another value. */
function gameText(/** @type {Game} */ game, /** @type {HTMLInputElement[]} */ inputs) {
  const given = inputs.filter((input) => input.value.trim() && input.value !== input.defaultValue);
  return `${game.name}:${given.map(({ name, value }) => `${name}="${value.replaceAll('"', '""')}"`)}`;
}

/** @param {number} seat @param {Choices} choices @param {string} chosen */
function seatField(seat, choices, chosen) {
  const menu = playerMenu(choices.players, true);
  const name = seatName(choices.view, seat);
  menu.ariaLabel = `Seat ${seat}`;
  if (name) menu.ariaDescription = name;
  menu.value = chosen;
  if (!menu.value) menu.value = choices.players[0]?.name ?? "human";
  const settings = make("input");
  settings.ariaLabel = `Options for seat ${seat}`;
  const summary = make("small");
  const more = make("label", "field", make("span", "", `Options for seat ${seat}`), settings);
  menu.onchange = () => {
    const player = choices.players.find((choice) => choice.name === menu.value);
    summary.textContent = player?.summary ?? (menu.value === "invite" ? "You will get a link to send" : "");
    settings.value = "";
    settings.placeholder = player?.options.map((key) => `${key}=…`).join(",") ?? "";
    more.hidden = !player?.options.length;
  };
  menu.dispatchEvent(new Event("change"));
  const row = make(
    "label",
    "field seat-field",
    make("span", "", swatch(colorIn(choices.view, seat)), name || `Seat ${seat}`),
    menu,
    summary,
  );
  return { row, more, menu, text: () => `${menu.value}:${settings.value}` };
}

/** @param {Game} game */
export function openSetup(game) {
  const dialog = openDialog("setup");
  const options = game.options.map(optionField);
  const position = byId("position", HTMLInputElement);
  const problem = byId("problem");
  byId("setup-title").textContent = game.title;
  byId("summary").textContent = game.summary;
  fill(byId("options"), ...options.map(({ label }) => label));
  byId("cancel").onclick = () => dialog.close();

  const request = () => ({
    game: gameText(
      game,
      options.map(({ input }) => input),
    ),
    position: position.value.trim() || null,
  });
  /** @type {ReturnType<typeof seatField>[]} */
  let seats = [];
  let offered = "";

  /** The number of seats, and which players can play, depend on the options. */
  async function loadChoices() {
    const choices = await ask("choices", request());
    if (!dialog.open) return;
    byId("rules").textContent = reflowed(choices.description);
    if (offered === (offered = JSON.stringify([choices.seats, choices.players]))) return;
    seats = Array.from({ length: choices.seats }, (_, index) =>
      seatField(index + 1, choices, seats[index]?.menu.value ?? (index === 0 ? "human" : "medium")),
    );
    fill(byId("players"), ...seats.map(({ row }) => row));
    fill(byId("more"), ...seats.map(({ more }) => more));
  }

  async function start() {
    await loadChoices();
    const { token } = await ask("start", { ...request(), seats: seats.map(({ text }) => text()) });
    location.hash = `game/${token}`;
  }

  let queue = Promise.resolve();
  /** One at a time, so that the last answer is to the last question. @param {() => Promise<void>} step */
  const enqueue = (step) => {
    queue = queue.then(step).then(
      () => fill(problem),
      (error) => fill(problem, explain(error)),
    );
  };
  for (const input of [position, ...options.map((option) => option.input)])
    input.onchange = () => input.checkValidity() && enqueue(loadChoices);
  dialog.onsubmit = (event) => {
    event.preventDefault();
    enqueue(start);
  };
  enqueue(loadChoices);
}
