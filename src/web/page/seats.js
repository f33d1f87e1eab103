// The panel of players: who sits where, handing a seat over, and the computer's pace.

import { attempt, button, byId, fill, make, openByKeys } from "./dom.js";
import { colorIn, swatch } from "./pieces.js";
import { ask } from "./protocol.js";
import { isMe, nameOf, seatName, titleOf } from "./words.js";

/** @import {Mover, Player} from "./protocol.js" */
/** @import {Session} from "./session.js" */

const levels = ["easy", "medium", "hard", "perfect"];

/** @param {Player[]} players @param {boolean} invite */
export function playerMenu(players, invite) {
  /** @param {string} label @param {HTMLOptionElement[]} options */
  const group = (label, options) =>
    options.length > 0 && Object.assign(make("optgroup", "", ...options), { label });
  /** @param {string} name */
  const option = (name) => new Option(titleOf(name), name);
  const names = players.map(({ name }) => name);
  const people = [
    new Option("You, at this screen", "human"),
    ...(invite ? [new Option("A friend, by link", "invite")] : []),
  ];
  return make(
    "select",
    "",
    group("People", people),
    group("Computer", levels.filter((name) => names.includes(name)).map(option)),
    group("Algorithms", names.filter((name) => !levels.includes(name)).map(option)),
  );
}

/** @param {Session} session @param {Mover} seat */
export const colorOf = (session, seat) => colorIn(session.state.view, seat);

/** @param {Session} session @param {number} seat @param {Player[]} players */
function handOverMenu(session, seat, players) {
  const menu = playerMenu(players, session.state.may.invite);
  menu.prepend(Object.assign(new Option("Change", ""), { hidden: true }));
  menu.value = "";
  menu.ariaLabel = `Change who plays seat ${seat}`;
  openByKeys(menu);
  menu.onchange = () =>
    attempt(() => session.ask("seat", { seat, player: menu.value }).finally(() => (menu.value = "")));
  return menu;
}

/** @param {Session} session @param {number} seat */
function nameField(session, seat) {
  const input = make("input", "name");
  Object.assign(input, { value: session.state.seats[seat - 1].name, placeholder: "You", maxLength: 30 });
  input.ariaLabel = input.title = "Your name";
  input.onchange = () => attempt(() => session.ask("name", { name: input.value }));
  return input;
}

/** @param {Session} session @param {number} seat @param {Player[]} players @param {() => unknown} share */
function drawSeat(session, seat, players, share) {
  const { state } = session;
  const { kind, name } = state.seats[seat - 1];
  const detail = kind === "invited" ? "open" : kind === "other" ? name.split(":")[1] : "";
  const title = isMe(state, seat) ? nameField(session, seat) : make("b", "name", nameOf(state, seat));
  const named = seatName(state.view, seat);
  const role = named && named !== nameOf(state, seat) ? named : `Seat ${seat}`;
  return make(
    "li",
    "",
    swatch(colorOf(session, seat)),
    make("div", "who", title, make("small", "", role, detail && ` · ${detail}`)),
    kind === "invited" && state.may.pace && button("Invite", "primary", share),
    state.may.reseat && handOverMenu(session, seat, players),
  );
}

/** @param {Session} session @param {() => unknown} share */
export async function showSeats(session, share) {
  const list = byId("seats");
  const pace = byId("pace", HTMLSelectElement);
  const [pacing, pause, step] = ["pacing", "pause", "step"].map((id) => byId(id));
  pace.onchange = () => attempt(() => session.ask("pace", { pace: Number(pace.value) }));
  pause.onclick = () => attempt(() => session.ask("pace", { paused: !session.state.paused }));
  step.onclick = () => attempt(() => session.ask("step"));

  /** @type {Player[]} */
  let players = [];
  let drawn = "";
  const draw = () => {
    const { state } = session;
    const seats = state.seats.map((_, index) => index + 1);
    // Drawing again would close an open menu, so it waits for a change.
    const colors = seats.map((seat) => colorOf(session, seat));
    const now = JSON.stringify([state.seats, state.own, state.may.reseat, colors, players]);
    if (now !== drawn) fill(list, ...seats.map((seat) => drawSeat(session, seat, players, share)));
    drawn = now;
    for (const seat of seats) {
      list.children[seat - 1].classList.toggle("on-turn", state.turn === seat);
      list.children[seat - 1].classList.toggle("winner", Boolean(state.result?.winners.includes(seat)));
    }
    pacing.hidden = !state.may.pace || !state.seats.some(({ kind }) => kind === "other");
    pace.value = String(state.pace);
    pause.hidden = !state.may.reseat;
    pause.textContent = state.paused ? "Resume" : "Pause";
    step.hidden = !state.paused;
  };
  session.onChange(draw);

  if (!session.state.may.reseat) return;
  ({ players } = await ask("choices", { game: session.state.game }, session));
  draw();
}
