// The analysis panel. While it is open, it asks about the position on show, and then about each other one.

import { attempt, button, byId, explain, fill, make } from "./dom.js";
import { drawGraph } from "./graph.js";
import { distinctName, isMe, sentence } from "./words.js";

/** @import {Advice, Analysis, Estimate, Move} from "./protocol.js" */
/** @import {Session} from "./session.js" */

/** @param {Estimate} estimate */
const valueText = ({ share, proof }) => proof ?? `${Math.round(100 * share)}%`;

export class AnalysisPanel {
  #session;
  #markMistakes;
  #pane = byId("pane-analysis");
  #graph = byId("graph");
  #values = byId("values");
  /** By the move that led to the position, so that an undo forgets it. @type {WeakMap<object, Analysis & {full: boolean, patient: boolean}>} */
  #known = new WeakMap();
  #busy = false;
  #problem = "";

  /** @param {Session} session @param {(plies: number[]) => void} markMistakes */
  constructor(session, markMistakes) {
    this.#session = session;
    this.#markMistakes = markMistakes;
    session.onChange(() => this.refresh());
  }

  refresh() {
    if (this.#pane.hidden) return;
    this.#problem = "";
    this.#draw();
    if (!this.#busy) void this.#work();
  }

  /** @param {number} ply @returns {Move | Session} */
  #key(ply) {
    return this.#session.moves[ply - 1] ?? this.#session;
  }

  /** @param {number} ply */
  #at(ply) {
    const analysis = this.#known.get(this.#key(ply));
    // What one seat was told of a game with secrets is not for the next one at this screen.
    const { hidden, viewer } = this.#session.state;
    return hidden && analysis?.subject !== (viewer ?? 1) ? undefined : analysis;
  }

  /** The next position to ask about, if any. */
  #wanted() {
    const { ply, moves, state, signal } = this.#session;
    if (this.#pane.hidden || signal.aborted || !state.may.advice) return undefined;
    // Proofs get harder towards the start, so the solver gets longer only where the next position was proved.
    const promising = (/** @type {number} */ at) =>
      at < moves.length && Boolean(this.#at(at + 1)?.outlook?.proof);
    if (!this.#at(ply)?.full) return { ply, moves: true, patient: promising(ply) };
    if (state.seats.length === 1) return undefined; // it has no graph
    for (let other = moves.length; other >= state.firstPly; other--) {
      const [known, patient] = [this.#at(other), promising(other)];
      const wanting = !known || (patient && !known.patient && !known.outlook?.proof);
      if (wanting && moves[other]?.mover !== "chance") return { ply: other, moves: other === ply, patient };
    }
    return undefined;
  }

  async #work() {
    this.#busy = true;
    try {
      for (let question; (question = this.#wanted()); this.#draw()) {
        const key = this.#key(question.ply);
        this.#known.set(key, {
          ...(await this.#session.ask("analyze", question)),
          full: question.moves,
          patient: question.patient,
        });
      }
    } catch (error) {
      if (this.#session.signal.aborted) return;
      this.#problem = explain(error);
      this.#draw();
    } finally {
      this.#busy = false;
    }
  }

  /** The plies after each move that provably made things worse for its player. */
  #mistakes() {
    return this.#session.moves.flatMap(({ mover }, index) => {
      const [before, after] = [this.#at(index), this.#at(index + 1)];
      if (!before?.outlook?.proof || !after?.outlook?.proof) return [];
      const change = this.#shareOf(after) - this.#shareOf(before);
      return (mover === 1 ? change < 0 : change > 0) ? [index + 1] : [];
    });
  }

  /** For seat 1. Two seats that share a screen are each the subject in turn. @param {Analysis} analysis */
  #shareOf({ subject, outlook }) {
    const share = outlook?.share ?? 0.5;
    return subject === 1 ? share : 1 - share;
  }

  #draw() {
    const session = this.#session;
    const { state, ply } = session;
    const current = this.#at(ply);
    if (!state.may.advice) {
      const why = state.closed
        ? "The program that ran this game has finished."
        : "Analysis opens when the game is over.";
      fill(this.#graph);
      return fill(this.#values, make("p", "empty", why));
    }

    const subject = state.viewer ?? 1;
    const outlooks = Array.from({ length: session.moves.length + 1 }, (_, index) => {
      const analysis = this.#at(index);
      if (!analysis?.outlook || analysis.subject === subject) return analysis?.outlook;
      return state.seats.length === 2 ? { share: 1 - analysis.outlook.share } : undefined;
    });
    const mistakes = this.#mistakes();
    this.#markMistakes(mistakes);
    const pick = (/** @type {number} */ wanted) => attempt(() => session.goTo(wanted));
    const whose = isMe(state, subject) ? "Your chances" : `Chances for ${distinctName(state, subject)}`;
    if (state.seats.length > 1)
      fill(
        this.#graph,
        drawGraph(outlooks, ply, mistakes, pick),
        make("small", "", `${whose}, move by move`),
      );

    const losing = mistakes.at(-1);
    fill(
      this.#values,
      losing !== undefined && this.#drawLosingMove(losing),
      ...(current?.full ? this.#drawValues(current) : [make("p", "empty", this.#problem || "Thinking…")]),
    );
  }

  /** @param {number} ply */
  #drawLosingMove(ply) {
    const { text } = this.#session.moves[ply - 1];
    const what = this.#at(ply)?.outlook?.share === 0.5 ? "The win slipped away" : "The losing move";
    return button(`${what}: ${ply}. ${text}`, "losing-move", () => this.#session.goTo(ply - 1));
  }

  /** @param {Analysis} analysis */
  #drawValues({ solved, mover, moves, advice }) {
    const { state } = this.#session;
    if (moves.length === 0 && !advice)
      return [
        make(
          "p",
          "empty",
          mover === null
            ? "The game is over. Step back to see each move’s value."
            : "There is no move to weigh here.",
        ),
      ];
    const whose =
      isMe(state, mover) || typeof mover !== "number"
        ? "Your moves"
        : `Moves for ${distinctName(state, mover)}`;
    const rows = moves.toSorted((one, other) => other.share - one.share).map((move) => this.#drawValue(move));
    return [
      advice &&
        make(
          "p",
          "",
          "The computer would play ",
          make("b", "", advice.notation),
          ". ",
          advice.note && sentence(advice.note),
        ),
      rows.length > 0 && make("h3", "", whose),
      rows.length > 0 &&
        make("small", "muted", solved ? "Proved by the solver." : "Estimated by a short search."),
      make("ol", "values", ...rows),
    ];
  }

  /** @param {Estimate & Advice} move */
  #drawValue(move) {
    const bar = make("span", `bar ${move.share > 0.55 ? "good" : move.share < 0.45 ? "bad" : ""}`);
    bar.style.setProperty("--share", String(move.share));
    const row = make("button", "", make("b", "", move.notation), bar, make("span", "", valueText(move)));
    row.title = move.words;
    row.disabled = !this.#session.onTurn;
    row.onclick = () => attempt(() => this.#session.play(move.move));
    return make("li", "", row);
  }
}
