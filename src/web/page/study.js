// What is known about each position of a game. It asks about the one on show, and then about each other one.
// Answers add up: a proof, once had, is never replaced by an estimate.

import { explain, sleep } from "./dom.js";
import { Refusal } from "./protocol.js";
import { turningPointOf } from "./turning_point.js";

/** @import {Analysis, Estimate, Move} from "./protocol.js" */
/** @import {Session} from "./session.js" */
/** @typedef {{ply: number, moves: boolean, patient: boolean}} Question */
/** @typedef {Analysis & {full: boolean, patient: boolean}} Findings `full` once each move has been weighed. */

const busyMilliseconds = 500;

/** @param {number} share @returns {Estimate} */
const proved = (share) => ({ share, proof: ["loss", "draw", "win"][2 * share] });

/** @template {Estimate | undefined} Value @param {Value | undefined} old @param {Value} fresh */
const surer = (old, fresh) => (old?.proof && !fresh?.proof ? old : fresh);

/** Among equal shares, a proved loss comes last and any other proof first. @param {Estimate} estimate */
const rankOf = ({ share, proof }) => share + (proof ? (share > 0 ? 1e-6 : -1e-6) : 0);

export class Study {
  /** Why the last question got no answer, if it got none. */
  problem = "";
  #session;
  /** By the move that led to the position, so that an undo forgets it. @type {WeakMap<object, Findings>} */
  #known = new WeakMap();
  #busy = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Asks until all is known, or nobody is looking. @param {() => boolean} watched @param {() => void} onNews */
  async work(watched, onNews) {
    this.problem = "";
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let question; watched() && (question = this.#nextQuestion()); onNews()) {
        try {
          await this.#ask(question);
          this.problem = "";
        } catch (error) {
          if (!(error instanceof Refusal && error.status === 503)) throw error;
          this.problem = "Waiting for the computer, which is busy with other analyses…";
          await sleep(busyMilliseconds);
        }
      }
    } catch (error) {
      if (this.#session.signal.aborted) return;
      this.problem = explain(error);
      onNews();
    } finally {
      this.#busy = false;
    }
  }

  /** @param {number} ply */
  at(ply) {
    const findings = ply <= this.#session.moves.length ? this.#known.get(this.#key(ply)) : undefined;
    // What one seat was told of a game with secrets is not for the next one at this screen.
    const { hidden, viewer } = this.#session.state;
    return hidden && findings?.subject !== (viewer ?? 1) ? undefined : findings;
  }

  /** A seat's prospects, if they are known. @param {number} ply @param {number} seat */
  outlook(ply, seat) {
    const told = this.#toldTo(seat, this.at(ply));
    const mover = this.#session.moves[ply]?.mover;
    if (told?.proof || typeof mover !== "number") return told;
    // If the move that was played is proved to win, so is the position before it.
    const [movers, next] = [mover, seat].map((one) => this.#toldTo(one, this.at(ply + 1)));
    return movers?.proof && movers.share === 1 && next ? proved(next.share) : told;
  }

  /** The moves of a position, best first, with what the proofs of its neighbours add. @param {number} ply */
  values(ply) {
    const { mover, moves = [] } = this.at(ply) ?? {};
    if (typeof mover !== "number") return [];
    const [best, next] = [this.outlook(ply, mover), this.outlook(ply + 1, mover)];
    const bounded = moves.map((move) => {
      if (move.proof) return move;
      if (next?.proof && move.notation === this.#session.moves[ply].text)
        return { ...move, ...proved(next.share) };
      if (!best?.proof) return move;
      return { ...move, ...(best.share === 0 ? proved(0) : { share: Math.min(move.share, best.share) }) };
    });
    return bounded.sort((one, other) => rankOf(other) - rankOf(one));
  }

  /** The positions that the graph still lacks, or may yet get a proof for, from the last. */
  pending() {
    const { moves, state } = this.#session;
    const plies = Array.from({ length: moves.length + 1 - state.firstPly }, (_, back) => moves.length - back);
    return plies.filter((ply) => {
      if (state.seats.length === 1 || (moves[ply]?.mover === "chance" && !this.#weighsLuck(ply)))
        return false;
      const known = this.at(ply);
      return !known || (this.#promising(ply) && !known.patient && !this.#isProved(ply));
    });
  }

  /** In an open game of two, the position before a roll tells a bad choice from bad luck. @param {number} ply */
  #weighsLuck(ply) {
    const { moves, state } = this.#session;
    return state.seats.length === 2 && !state.hidden && typeof moves[ply - 1]?.mover === "number";
  }

  /** @param {number} ply @returns {Move | Session} */
  #key(ply) {
    return this.#session.moves[ply - 1] ?? this.#session;
  }

  /** Two seats that share a screen are each the subject in turn. @param {number} seat @param {Analysis | undefined} analysis */
  #toldTo(seat, analysis) {
    if (!analysis?.outlook || analysis.subject === seat) return analysis?.outlook;
    if (this.#session.state.seats.length !== 2) return undefined;
    const share = 1 - analysis.outlook.share;
    return analysis.outlook.proof ? proved(share) : { share };
  }

  /** @param {number} ply */
  #isProved(ply) {
    return Boolean(this.outlook(ply, this.#session.state.viewer ?? 1)?.proof);
  }

  /** Proofs get harder towards the start, so the solver gets longer only where the next position was proved. @param {number} ply */
  #promising(ply) {
    return this.#isProved(ply + 1);
  }

  /** @returns {Question | undefined} */
  #nextQuestion() {
    const { ply: shown, state, signal } = this.#session;
    if (signal.aborted || !state.may.advice) return undefined;
    /** @param {number} ply @param {boolean} moves */
    const about = (ply, moves) => ({ ply, moves, patient: this.#promising(ply) });
    if (!this.at(shown)?.full) return about(shown, true);
    const [ply] = this.pending();
    if (ply !== undefined) return about(ply, ply === shown);
    const slip = turningPointOf(this.#session, this);
    return slip && !this.at(slip.ply - 1)?.full ? about(slip.ply - 1, true) : undefined;
  }

  /** @param {Question} question */
  async #ask(question) {
    const [key, old] = [this.#key(question.ply), this.at(question.ply)];
    const fresh = await this.#session.ask("analyze", question);
    const moves = new Map(old?.moves.map((move) => [move.move, move]));
    for (const move of fresh.moves) moves.set(move.move, surer(moves.get(move.move), move));
    this.#known.set(key, {
      ...old,
      ...fresh,
      outlook: surer(this.#toldTo(fresh.subject, old), fresh.outlook),
      moves: [...moves.values()],
      full: question.moves || Boolean(old?.full),
      patient: question.patient || Boolean(old?.patient),
    });
  }
}
