// The dialog that chooses a game's options and its players.

import { byId, explain, fill, make, openDialog } from "./dom.js";
import { colorIn, swatch } from "./pieces.js";
import { ask } from "./protocol.js";
import { chosenPace } from "./remembered.js";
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

/**
 * A player that was chosen stays chosen, even if the options now rule it out.
 * @param {number} seat
 * @param {Choices} choices
 * @param {{menu: HTMLSelectElement, settings: HTMLInputElement} | undefined} old The field that this replaces.
 */
function seatField(seat, choices, old) {
  const menu = playerMenu(choices.players, true);
  const name = seatName(choices.view, seat);
  menu.ariaLabel = `Seat ${seat}`;
  if (name) menu.ariaDescription = name;
  menu.value = old?.menu.value ?? (seat === 1 ? "human" : "medium");
  const unfit = old && !menu.value ? new Option(titleOf(old.menu.value), old.menu.value, true, true) : null;
  if (unfit) menu.prepend(Object.assign(unfit, { disabled: true }));
  if (!menu.value) menu.value = choices.players[0]?.name ?? "human";
  const settings = make("input");
  settings.ariaLabel = `Options for seat ${seat}`;
  const summary = make("small");
  const more = make("label", "field", make("span", "", `Options for seat ${seat}`), settings);
  menu.onchange = () => {
    const player = choices.players.find((choice) => choice.name === menu.value);
    const fault = unfit?.selected
      ? `${unfit.text} cannot play with these options. Choose another player.`
      : "";
    menu.setCustomValidity(fault);
    summary.className = fault && "problem";
    summary.textContent =
      fault || (player?.summary ?? (menu.value === "invite" ? "You will get a link to send" : ""));
    settings.value = "";
    settings.placeholder = player?.options.map((key) => `${key}=…`).join(",") ?? "";
    more.hidden = !player?.options.length;
  };
  menu.dispatchEvent(new Event("change"));
  settings.value = old?.settings.value ?? "";
  const row = make(
    "label",
    "field seat-field",
    make("span", "", swatch(colorIn(choices.view, seat)), name || `Seat ${seat}`),
    menu,
    summary,
  );
  return { row, more, menu, settings, text: () => `${menu.value}:${settings.value}` };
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
    seats = Array.from({ length: choices.seats }, (_, index) => seatField(index + 1, choices, seats[index]));
    fill(byId("players"), ...seats.map(({ row }) => row));
    fill(byId("more"), ...seats.map(({ more }) => more));
  }

  async function start() {
    await loadChoices();
    if (!dialog.open || !seats.every(({ menu }) => menu.reportValidity())) return;
    const { token } = await ask("start", {
      ...request(),
      pace: chosenPace(),
      seats: seats.map(({ text }) => text()),
    });
    dialog.close(); // or a second press of Start would start a second game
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
