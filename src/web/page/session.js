// One game, as this page knows it. It follows the server, and keeps which position is on show.

import { sleep } from "./dom.js";
import { ask, Refusal } from "./protocol.js";

/** @import {Click, Move, Requests, State, View} from "./protocol.js" */

/** A view that offers nothing to click. @param {View} view @returns {View} */
const inert = (view) => ({
  ...view,
  zones: view.zones.map((zone) => ({
    ...zone,
    cells: zone.cells.map(({ piece, marked }) => ({ piece, marked })),
  })),
  buttons: [],
});

/** Sends "change" whenever there is something new to draw. */
export class Session extends EventTarget {
  /** @type {Move[]} */
  moves = [];
  online = true;
  /** An earlier position that is being looked at. @type {{ply: number, view: View} | null} */
  #past = null;
  /** The position that was last asked for, until its view comes. @type {{ply: number} | null} */
  #sought = null;
  /** The view after each click so far towards a move. @type {View[]} */
  #drafts = [];
  /** Positions that were seen, so that they can be shown after the server has gone. @type {Map<number, View>} */
  #seen = new Map();
  /** Counts what makes an awaited draft out of date. */
  #epoch = 0;
  #moved = false;

  /** @param {string} token @param {State} state @param {AbortSignal} signal Aborted on leaving the game. */
  constructor(token, state, signal) {
    super();
    this.token = token;
    this.state = state;
    this.signal = signal;
    this.moves = [...state.moves];
    this.#seen.set(this.moves.length, inert(state.view));
  }

  get ply() {
    return this.#past?.ply ?? this.moves.length;
  }
  /** The position that is on show or on its way. Steps count from here, so that quick ones add up. */
  get soughtPly() {
    return this.#sought?.ply ?? this.ply;
  }
  get live() {
    return this.#past === null;
  }
  get view() {
    return this.#past?.view ?? this.#drafts.at(-1) ?? this.state.view;
  }
  get drafting() {
    return this.live && this.#drafts.length > 0;
  }
  /** Whether a move has been sent, and is not on the table yet. */
  get moving() {
    return this.#moved;
  }
  /** Whether this page has a seat in a game that goes on, and shows its latest position. */
  get playing() {
    return this.live && this.state.own.length > 0 && !this.state.result;
  }
  get onTurn() {
    return this.live && !this.state.closed && this.state.own.some((seat) => seat === this.state.turn);
  }

  /** @template {keyof Requests} Name @param {Name} name @param {object} [body] */
  ask(name, body = {}) {
    return ask(name, { ply: this.moves.length, ...body }, this);
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.addEventListener("change", listener, { signal: this.signal });
    listener();
  }

  /** Follows the game until it is left or closed. Throws the refusal if the server no longer has it. */
  async follow() {
    while (!this.signal.aborted && !this.state.closed) {
      try {
        this.#accept(await this.#news());
      } catch (error) {
        if (error instanceof Refusal && error.status !== 503) throw error;
        const lost = !(error instanceof DOMException);
        if (lost === this.online) this.#change(() => (this.online = !lost));
        if (lost || document.hidden) await sleep(1000);
      }
    }
    // This tells a program that is about to exit that the end has been seen. It may not stay to answer.
    if (this.state.closed) await this.ask("state", { known: this.state.version }).catch(() => {});
  }

  /** A browser has six connections for all its tabs, so one that is out of sight does not hold on to its own. */
  async #news() {
    const hidden = new AbortController();
    const timer = setInterval(() => document.hidden && hidden.abort(), 1000);
    try {
      const known = this.online ? this.state.version : 0;
      const signal = AbortSignal.any([this.signal, hidden.signal]);
      return await ask("state", { known }, { token: this.token, signal });
    } finally {
      clearInterval(timer);
    }
  }

  /** @param {State} state */
  #accept(state) {
    const same = state.version === this.state.version;
    if (same && this.online) return;
    this.online = true;
    if (same) return this.#change(() => {});

    const undone = state.movesFrom < this.moves.length;
    const turned = state.viewer !== this.state.viewer && state.hidden;
    if (
      undone ||
      turned ||
      state.moves.length > 0 ||
      String(state.own) !== String(this.state.own) ||
      state.result
    ) {
      this.#drafts = [];
      this.#moved = false;
      this.#epoch++;
    }
    // A table that is drawn again under the pointer loses the click, so a mere change of pace keeps its view.
    const look = (/** @type {State} */ { seats, view }) => JSON.stringify([seats, view]);
    if (!undone && state.moves.length === 0 && look(state) === look(this.state)) state.view = this.state.view;
    for (const ply of this.#seen.keys()) if (turned || ply > state.movesFrom) this.#seen.delete(ply);
    if (undone || turned) this.#past = this.#sought = null;
    this.moves.splice(state.movesFrom, Infinity, ...state.moves);
    this.#seen.set(this.moves.length, inert(state.view));
    this.#change(() => (this.state = state));
  }

  /** @param {() => unknown} action */
  #change(action) {
    action();
    this.dispatchEvent(new Event("change"));
  }

  /** Shows the position after `wanted` moves, or the nearest that there is. @param {number} wanted */
  async goTo(wanted) {
    const ply = Math.max(this.state.firstPly, Math.min(wanted, this.moves.length));
    if (ply === this.moves.length) return this.#change(() => (this.#past = this.#sought = null));
    const sought = { ply };
    this.#change(() => (this.#sought = sought));
    try {
      const view = this.#seen.get(ply) ?? inert(await this.ask("view", { ply }));
      if (sought === this.#sought) this.#past = { ply, view };
    } finally {
      if (sought === this.#sought) this.#change(() => (this.#sought = null));
    }
  }

  /** @param {Click} click */
  async click({ move, draft }) {
    if (move !== undefined) return this.play(move);
    if (!draft) return this.dropDraft(Infinity);
    const epoch = ++this.#epoch;
    const view = await this.ask("view", { draft });
    if (epoch === this.#epoch) this.#change(() => this.#drafts.push(view));
  }

  /** @param {number} clicks How many to take back. */
  dropDraft(clicks) {
    this.#epoch++;
    this.#change(() => this.#drafts.splice(-clicks));
  }

  /** @param {string} move */
  async play(move) {
    if (this.#moved) return; // a double click
    this.#moved = true;
    try {
      await this.ask("move", { move });
    } catch (error) {
      this.#moved = false;
      throw error;
    }
  }
}
