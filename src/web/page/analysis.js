// The analysis panel: the graph, where the game went wrong, and the value of each move.

import { attempt, button, byId, fill, make, refill, toast } from "./dom.js";
import { Graph } from "./graph.js";
import { ask } from "./protocol.js";
import { Study } from "./study.js";
import { foregoneOf, slipsOf, turningPointOf } from "./turning_point.js";
import { distinctName, isMe, sentence } from "./words.js";

/** @import {Advice, Estimate, State} from "./protocol.js" */
/** @import {Session} from "./session.js" */
/** @import {Slip} from "./turning_point.js" */

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {State} state @param {number} seat */
const whom = (state, seat) => (isMe(state, seat) ? "you" : distinctName(state, seat));

/** Goes on from an earlier position in a copy of the game. @param {Session} session @param {number} ply @param {string} move */
async function tryInstead(session, ply, move) {
  const saved = JSON.parse(await session.saved());
  const file = JSON.stringify({ ...saved, moves: [...saved.moves.slice(0, ply), move], result: null });
  const { token, notes } = await ask("open", { file, pace: session.state.pace }, { signal: session.signal });
  location.hash = `game/${token}`;
  toast(["This is a copy. Your browser’s Back returns to the game as it was played.", ...notes].join("\n"));
}

export class AnalysisPanel {
  #session;
  #study;
  #graph;
  #markMistakes;
  #pane = byId("pane-analysis");
  #legend = make("small");
  #verdict = byId("verdict");
  #values = byId("values");

  /** @param {Session} session @param {(plies: number[]) => void} markMistakes */
  constructor(session, markMistakes) {
    this.#session = session;
    this.#study = new Study(session);
    this.#graph = new Graph((ply) => attempt(() => session.goTo(ply)));
    this.#markMistakes = markMistakes;
    fill(byId("graph"), this.#graph.element, this.#legend);
    session.onChange(() => this.refresh());
  }

  refresh() {
    if (this.#pane.hidden) return;
    void this.#study.work(
      () => !this.#pane.hidden,
      () => this.#draw(),
    );
    this.#draw();
  }

  #draw() {
    const [session, study] = [this.#session, this.#study];
    const { state, ply, moves } = session;
    if (session.signal.aborted) return;
    byId("graph").hidden = this.#verdict.hidden = !state.may.advice || state.seats.length === 1;
    if (!state.may.advice) {
      const why = state.closed
        ? "The program that ran this game has finished."
        : "Analysis opens when the game is over.";
      return fill(this.#values, make("p", "empty", why));
    }

    const subject = state.viewer ?? 1;
    const mistakes = slipsOf(session, study).flatMap((slip) => (slip.proved ? [slip.ply] : []));
    const outlooks = Array.from({ length: moves.length + 1 }, (_, index) => study.outlook(index, subject));
    this.#markMistakes(mistakes);
    this.#graph.draw(outlooks, ply, mistakes);
    this.#legend.textContent = `Chances for ${whom(state, subject)}, move by move`;
    refill(this.#verdict, ...this.#drawVerdict());
    refill(this.#values, ...this.#drawValues(this.#plyToValue()));
  }

  #drawVerdict() {
    const [session, study] = [this.#session, this.#study];
    if (session.moves.length === session.state.firstPly) return [];
    const slip = turningPointOf(session, study);
    if (slip) return this.#drawSlip(slip);
    const { length } = study.pending();
    const working = `Looking for the turning point: ${length} ${length === 1 ? "position" : "positions"} to go…`;
    if (length > 0) return [make("p", "muted", study.problem || working)];
    const foregone = foregoneOf(session, study);
    if (!foregone) return [make("p", "", "No mistake is proved, and no estimate drops by much.")];
    const seat = whom(session.state, foregone.seat);
    const verdicts = [
      `The game was lost from the start for ${seat}. Against best play, no move could save it.`,
      "With best play the game was a draw from the start, and no move changed that.",
      `The game was won from the start for ${seat}, and no move changed that.`,
    ];
    return [make("p", "", verdicts[2 * foregone.share])];
  }

  /** @param {Slip} slip */
  #drawSlip({ ply, seat, from, to, proved, unlucky }) {
    const session = this.#session;
    const { text } = session.moves[ply - 1];
    const what = !proved ? "The largest estimated drop" : to > 0 ? "The win slipped away" : "The losing move";
    const size = proved ? "" : `, from ${percent(from)} to ${percent(to)}${unlucky ? ", luck included" : ""}`;
    const label = `${what}: ${ply}. ${text}, by ${whom(session.state, seat)}${size}`;
    const drawn = [button(label, proved ? "slip proved" : "slip", () => session.goTo(ply - 1))];

    const [best] = this.#study.values(ply - 1);
    if (!best || best.notation === text || best.share <= to || !session.state.may.save) return drawn;
    const retry = button(`Try ${best.notation} instead`, "", () => tryInstead(session, ply - 1, best.move));
    retry.title = `Play on from move ${ply}, in a copy of this game`;
    return [...drawn, retry];
  }

  /** Others may move faster than the analysis, which then shows the latest position that it has weighed. */
  #plyToValue() {
    const { ply, live, onTurn, state } = this.#session;
    if (!live || onTurn || state.result) return ply;
    for (let earlier = ply; earlier >= state.firstPly; earlier--)
      if (this.#study.at(earlier)?.full && this.#study.values(earlier).length > 0) return earlier;
    return ply;
  }

  /** @param {number} ply */
  #drawValues(ply) {
    const { state } = this.#session;
    const behind = ply !== this.#session.ply;
    const findings = this.#study.at(ply);
    const moves = this.#study.values(ply);
    const thinking = this.#study.problem || "Thinking…";
    if (!findings || (!findings.full && moves.length === 0)) return [make("p", "empty", thinking)];
    const { mover, advice, full } = findings;
    if (mover === null) return [make("p", "empty", "The game is over. Step back to see each move’s value.")];
    if (mover === "chance" || (moves.length === 0 && !advice))
      return [make("p", "empty", "There is no move to weigh here.")];

    const choice =
      advice &&
      make(
        "p",
        "",
        "The computer would play ",
        make("b", "", advice.notation),
        ". ",
        advice.note && sentence(advice.note),
      );
    if (moves.length === 0) return [choice];
    const proofs = moves.filter(({ proof }) => proof).length;
    const source =
      proofs === moves.length
        ? "Proved by the solver."
        : `${proofs > 0 ? "Words are proved, and percentages estimated" : "Estimated"} by a short search.`;
    const whose = isMe(state, mover) ? "Your moves" : `Moves for ${distinctName(state, mover)}`;
    return [
      choice,
      make("h3", "", whose, behind && `, at move ${ply + 1}`),
      make("small", "muted", source),
      make("ol", "values", ...moves.map((move) => this.#drawValue(move))),
      !full && make("p", "muted", thinking),
    ];
  }

  /** A click plays the move: in the game itself, or from an earlier position in a copy. @param {Estimate & Advice} move */
  #drawValue({ move, notation, words, share, proof }) {
    const session = this.#session;
    const bar = make("span", `bar ${share > 0.55 ? "good" : share < 0.45 ? "bad" : ""}`);
    bar.style.setProperty("--share", String(share));
    const row = make("button", "", make("b", "", notation), bar, make("span", "", proof ?? percent(share)));
    row.title = session.live ? words : `Try ${notation} in a copy of this game`;
    row.disabled = session.live ? !session.onTurn : !session.state.may.save;
    row.onclick = () =>
      attempt(() => (session.live ? session.play(move) : tryInstead(session, session.ply, move)));
    return make("li", "", row);
  }
}
