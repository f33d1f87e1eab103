// The felt: the status line, the table, and the buttons that belong to the move in hand.

import { Board } from "./board.js";
import { attempt, button, byId, fill, make } from "./dom.js";
import { swatch } from "./pieces.js";
import { ask } from "./protocol.js";
import { colorOf } from "./seats.js";
import { distinctName, isMe, nameOf, sentence, statusText } from "./words.js";

/** @import {Advice, State} from "./protocol.js" */
/** @import {Session} from "./session.js" */

/** @param {State} state */
async function playAgain({ game, seats, pace }) {
  const players = seats.map(
    ({ kind, name }) => ({ host: "human", invited: "invite", guest: "invite", other: name })[kind],
  );
  location.hash = `game/${(await ask("start", { game, seats: players, pace })).token}`;
}

export class Stage {
  #session;
  #board;
  #felt = byId("felt");
  #buttons = byId("buttons");
  #curtain = byId("curtain");
  /** @type {(Advice & {version: number}) | null} */
  #hint = null;
  /** The seat whose secrets were last uncovered, where several share the screen. @type {number | null} */
  #uncovered = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#board = new Board(byId("board"), (click) => attempt(() => session.click(click)));
    this.#curtain.onclick = () => {
      this.#uncovered = session.state.viewer;
      this.#draw();
    };
    session.onChange(() => this.#draw());
  }

  async hint() {
    const { version } = this.#session.state;
    this.#felt.classList.add("waiting");
    try {
      this.#hint = { ...(await this.#session.ask("hint")), version };
    } finally {
      this.#felt.classList.remove("waiting");
    }
    this.#draw();
  }

  #draw() {
    const session = this.#session;
    const { state, view } = session;
    const hint = session.onTurn && this.#hint?.version === state.version ? this.#hint : null;
    this.#felt.classList.toggle("past", !session.live);
    this.#felt.classList.toggle(
      "won",
      session.live && Boolean(state.result?.winners.some((seat) => isMe(state, seat))),
    );
    this.#felt.classList.toggle("bare", view.zones.length === 0);

    const covered =
      state.hidden && state.own.length > 1 && state.viewer !== null && state.viewer !== this.#uncovered;
    this.#curtain.hidden = !covered;
    this.#curtain.textContent = `${nameOf(state, state.viewer)}: press here when the others are not looking`;
    byId("board").inert = covered;

    this.#drawStatus();
    const advice = hint && [
      `Try ${hint.notation}${hint.words && `: ${hint.words}`}`,
      hint.proof && `With best play, a ${hint.proof}`,
      hint.note,
    ];
    byId("caption").textContent = advice
      ? advice.map((part) => part && sentence(part)).join(" ")
      : view.caption;
    this.#drawButtons(hint);
    this.#board.show(view, {
      viewer: state.own.length === 1 ? state.viewer : null,
      holder: state.hidden ? state.viewer : null,
      nameOf: (seat) => nameOf(state, seat),
    });
    this.#board.suggest(hint?.move);

    // Once a draft leaves just one move to play, Enter should play it.
    const [only, another] = this.#felt.querySelectorAll("[data-move]");
    const steering = byId("board").contains(document.activeElement);
    if (session.drafting && steering && only instanceof HTMLElement && !another) only.focus();
  }

  #drawStatus() {
    const session = this.#session;
    const { state } = session;
    const status = byId("status");
    const seat = state.result ? state.result.winners[0] : state.turn;
    if (!session.online) fill(status, "Connection lost. Trying again…");
    else if (!session.live)
      fill(status, session.ply === 0 ? "The start" : `After move ${session.ply} of ${session.moves.length}`);
    else
      fill(
        status,
        typeof seat === "number" && swatch(colorOf(session, seat)),
        statusText(state),
        this.#lastMove(),
      );
    status.classList.toggle("yours", session.onTurn);

    fill(
      byId("offer"),
      !session.live && button("Back to the game", "", () => session.goTo(Infinity)),
      session.live &&
        state.result &&
        state.may.pace &&
        button("Play again", "primary", () => playAgain(state)),
    );
  }

  /** For those who cannot see it happen. */
  #lastMove() {
    const move = this.#session.moves.at(-1);
    if (typeof move?.mover !== "number") return null;
    return make(
      "span",
      "spoken",
      ` Last move: ${distinctName(this.#session.state, move.mover)}, ${move.words || move.text}.`,
    );
  }

  /** @param {Advice | null} hint */
  #drawButtons(hint) {
    const session = this.#session;
    const place = [...this.#buttons.children].findIndex((child) => child === document.activeElement);
    const buttons = session.view.buttons.map(({ label, click }) => {
      const element = button(label, click?.move ? "move" : "", () => click && session.click(click));
      element.disabled = !click;
      element.classList.toggle("suggested", Boolean(hint) && click?.move === hint?.move);
      if (click?.move) element.dataset.move = click.move;
      return element;
    });
    if (hint && !buttons.some((element) => element.dataset.move === hint.move))
      buttons.push(button(`Play ${hint.notation}`, "move suggested", () => session.play(hint.move)));
    if (session.drafting && !session.view.buttons.some(({ click }) => click?.draft === ""))
      buttons.push(button("Start over", "", () => session.dropDraft(Infinity)));
    fill(this.#buttons, ...buttons);

    // The keyboard keeps its place, through the opponent's turn too.
    if (place < 0 && document.activeElement !== this.#buttons) return;
    const enabled = buttons.filter((element) => !element.disabled);
    (enabled[place] ?? enabled[0] ?? (session.onTurn ? byId("board") : this.#buttons)).focus({
      preventScroll: true,
    });
  }
}
