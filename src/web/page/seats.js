// The panel of players: who sits where, handing a seat over, and the computer's pace.

import { replacedText } from "./arrivals.js";
import { attempt, button, byId, fill, make, openByKeys, refill } from "./dom.js";
import { colorIn, swatch } from "./pieces.js";
import { ask } from "./protocol.js";
import { rememberPace } from "./remembered.js";
import { scoreText } from "./series.js";
import { computerOnTurn, isMe, nameOf, seatName, titleOf } from "./words.js";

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

/** @param {Session} session */
function nameField(session) {
  const input = make("input", "name");
  Object.assign(input, { placeholder: "You", maxLength: 30 });
  input.ariaLabel = input.title = "Your name";
  input.oninput = () => session.rename(input.value);
  input.onkeydown = ({ key }) => void (key === "Enter" && input.blur());
  return input;
}

/**
 * A seat's row, and what brings it up to date. Its parts stay, since a new one would lose a name that is being
 * typed, or close an open menu.
 * @param {Session} session @param {number} seat @param {() => unknown} share
 */
function seatRow(session, seat, share) {
  const [field, label, details] = [nameField(session), make("b", "name"), make("small")];
  const who = make("div", "who", label, details);
  const mark = make("span", "contents");
  const invite = button("", "primary", async () => {
    if (session.state.seats[seat - 1].kind === "guest") {
      if (!confirm(`${nameOf(session.state, seat)} will need the new invitation to play on. Make one?`))
        return;
      await session.ask("reinvite", { seat });
    }
    share();
  });
  const change = make("span", "contents");
  let offered = "";
  let named = "";

  /** @param {Player[]} players */
  const draw = (players) => {
    const { state } = session;
    const { kind, name, away } = state.seats[seat - 1];
    const title = isMe(state, seat) ? field : label;
    if (!title.isConnected) who.firstElementChild?.replaceWith(title);
    if (name !== named && document.activeElement !== field) field.value = name;
    named = name;
    refill(label, nameOf(state, seat));
    refill(mark, swatch(colorOf(session, seat)));

    const absent = away && !state.own.includes(seat);
    const role = seatName(state.view, seat);
    const detail = kind === "invited" ? "open" : kind === "other" ? name.split(":")[1] : absent && "away";
    refill(details, role && role !== nameOf(state, seat) ? role : `Seat ${seat}`, detail && ` · ${detail}`);

    invite.hidden =
      !state.may.pace || state.next !== "" || !(kind === "invited" || (kind === "guest" && absent));
    refill(invite, kind === "guest" ? "Invite again" : "Invite");
    invite.classList.toggle("primary", kind === "invited");
    if (offered !== (offered = JSON.stringify([state.may.reseat, state.may.invite, players.length])))
      fill(change, state.may.reseat && handOverMenu(session, seat, players));
    element.classList.toggle("on-turn", state.turn === seat);
    element.classList.toggle("winner", Boolean(state.result?.winners.includes(seat)));
  };
  const element = make("li", "", mark, who, invite, change);
  return { element, draw };
}

/** @param {Session} session @param {() => unknown} share */
export async function showSeats(session, share) {
  const rows = session.state.seats.map((_, index) => seatRow(session, index + 1, share));
  fill(byId("seats"), ...rows.map(({ element }) => element));
  const pace = byId("pace", HTMLSelectElement);
  const [pause, step] = ["pause", "step"].map((id) => byId(id));
  pace.onchange = () => {
    rememberPace(Number(pace.value));
    void attempt(() => session.ask("pace", { pace: Number(pace.value) }));
  };
  pause.onclick = () => attempt(() => session.ask("pace", { paused: !session.state.paused }));
  step.onclick = () => attempt(() => session.ask("step"));

  /** @type {Player[]} */
  let players = [];
  const draw = () => {
    const { state } = session;
    for (const row of rows) row.draw(players);
    refill(byId("score"), scoreText(state));
    refill(byId("replaced"), state.replaced && replacedText);
    byId("pacing").hidden = !state.may.pace || !state.seats.some(({ kind }) => kind === "other");
    pace.value = String(state.pace);
    pause.hidden = !state.hosted;
    refill(pause, state.paused ? "Resume" : "Pause");
    step.hidden = !state.paused;
    // Disabling it would take the keyboard's focus away between steps.
    step.ariaDisabled = String(state.stepping || !computerOnTurn(state));
  };
  session.onChange(draw);

  if (!session.state.hosted || !session.state.may.pace) return;
  ({ players } = await ask("choices", { game: session.state.game }, session));
  draw();
}
