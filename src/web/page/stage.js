// The felt: the status line, the table, and the buttons that belong to the move in hand.

import { Board } from "./board.js";
import { ClickQueue } from "./click_queue.js";
import { Cursor } from "./cursor.js";
import { attempt, button, byId, fill, make, refill } from "./dom.js";
import { swatch } from "./pieces.js";
import { colorOf } from "./seats.js";
import { playAgain } from "./series.js";
import { connectSwipes } from "./swipes.js";
import { distinctName, isMe, nameOf, sentence, statusText } from "./words.js";

/** @import {Advice, View} from "./protocol.js" */
/** @import {Session} from "./session.js" */

export class Stage {
  #session;
  #board;
  #cursor;
  #felt = byId("felt");
  #buttons = byId("buttons");
  #curtain = byId("curtain");
  /** @type {(Advice & {version: number}) | null} */
  #hint = null;
  /** The seat whose secrets were last uncovered, where several share the screen. @type {number | null} */
  #uncovered = null;
  /** What the buttons were drawn for. @type {{view: View, hint: Advice | null} | null} */
  #buttonsFor = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const clicks = (this.clicks = new ClickQueue(session));
    this.#board = new Board(byId("board"), byId("zoom-out"), (spot) => attempt(() => clicks.clickCell(spot)));
    this.#cursor = new Cursor(this.#felt, () => session.playing);
    this.#curtain.onclick = () => {
      this.#uncovered = session.state.viewer;
      this.#draw();
    };
    session.onChange(() => this.#draw());
    connectSwipes(session, byId("board"));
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
    this.#cursor.keepThrough(() => this.#drawFelt(), this.#session.drafting);
  }

  #drawFelt() {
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
    this.#curtain.textContent = `${nameOf(state, state.viewer)}: press here when nobody else is looking`;
    this.#felt.classList.toggle("covered", covered);

    this.#drawStatus();
    this.#drawLastMove();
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
  }

  #drawStatus() {
    const session = this.#session;
    const { state } = session;
    const status = byId("status");
    const seat = state.result ? state.result.winners[0] : state.turn;
    if (!session.online) fill(status, "Connection lost. Trying again…");
    else if (!session.live)
      fill(status, session.ply === 0 ? "The start" : `After move ${session.ply} of ${session.moves.length}`);
    else refill(status, typeof seat === "number" && swatch(colorOf(session, seat)), statusText(state));
    status.classList.toggle("yours", session.onTurn);

    refill(
      byId("offer"),
      !session.live && button("Back to the game", "", () => session.goTo(Infinity)),
      session.live &&
        (state.may.again || state.next !== "") &&
        button(state.next ? "Next game" : "Play again", "primary", () => playAgain(session)),
    );
  }

  /** A pass or a take leaves no mark on the table, and on a phone the list of moves is out of sight. */
  #drawLastMove() {
    const { state, moves, ply } = this.#session;
    const line = byId("last-move");
    const move = moves.slice(0, ply).findLast(({ mover }) => mover !== "chance");
    line.hidden = state.seats.length === 1;
    if (typeof move?.mover !== "number") return fill(line);
    const mine = isMe(state, move.mover);
    const who = mine ? "You" : distinctName(state, move.mover);
    if (/^\?+$/.test(move.text)) return refill(line, `${who} made a secret move`);
    const text = make("b", "", move.text);
    if (mine || !move.words) refill(line, `${who} played `, text);
    else refill(line, `${who}: `, text, ` — ${move.words}`);
  }

  /** @param {Advice | null} hint */
  #drawButtons(hint) {
    const session = this.#session;
    if (this.#buttonsFor?.view === session.view && this.#buttonsFor.hint === hint) return;
    this.#buttonsFor = { view: session.view, hint };
    const buttons = session.view.buttons.map(({ label, click }) => {
      const element = button(label, click?.move ? "move" : "", () => this.clicks.clickButton(label));
      element.disabled = !click;
      element.classList.toggle("suggested", Boolean(hint) && click?.move === hint?.move);
      if (click?.move) element.dataset.move = click.move;
      return element;
    });
    if (hint && !buttons.some((element) => element.dataset.move === hint.move))
      buttons.push(button(`Play ${hint.notation}`, "move suggested", () => session.play(hint.move)));
    if (session.drafting && !session.view.buttons.some(({ click }) => click?.draft === ""))
      buttons.push(button("Start over", "", () => this.clicks.takeBack(Infinity)));
    fill(this.#buttons, ...buttons);
  }
}
