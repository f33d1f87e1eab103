// One game, as this page knows it. It follows the server, and keeps which position is on show.

import { attempt, explain, sleep, toast } from "./dom.js";
import { ask, Refusal } from "./protocol.js";

/** @import {Click, Move, Requests, State, View} from "./protocol.js" */

/** The server answers at least this often, in milliseconds. */
const heartbeat = 10_000;
const cannotStore = 507;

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

  /** The latest name that is still to be sent. @type {string | null} */
  #name = null;
  #naming = Promise.resolve();
  #page;

  /** @param {string} token @param {AbortSignal} signal Aborted on leaving the game. */
  static async open(token, signal) {
    const [page] = crypto.getRandomValues(new Uint32Array(1));
    return new Session(token, page, await ask("state", { page }, { token, signal }), signal);
  }

  /** @param {string} token @param {number} page @param {State} state @param {AbortSignal} signal */
  constructor(token, page, state, signal) {
    super();
    this.#page = page;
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
    addEventListener("pagehide", () => this.#leave(), { signal: this.signal });
    this.signal.addEventListener("abort", () => this.#leave());
    await this.#fetchUnseen();
    while (!this.signal.aborted && !this.state.closed) {
      try {
        this.#accept(await this.#news());
        await this.#fetchUnseen();
      } catch (error) {
        if (error instanceof DOMException) continue; // the page was left, or went out of sight
        if (!(error instanceof Refusal && error.passing)) throw error;
        if (error.status === cannotStore) toast(explain(error));
        else this.#change(() => (this.online = false));
        await sleep(1000);
      }
      if (this.#resting) await sleep(1000);
    }
    // This tells a program that is about to exit that the end has been seen. It may not stay to answer.
    if (this.state.closed)
      await this.ask("state", { page: this.#page, known: this.state.version }).catch(() => {});
  }

  /**
   * A browser has six connections for all its tabs, so one that is out of sight does not hold on to its own,
   * unless the server may be gone before it asks again.
   */
  get #resting() {
    return document.hidden && this.state.hosted;
  }

  async #news() {
    const done = new AbortController();
    const signal = AbortSignal.any([this.signal, done.signal]);
    document.addEventListener("visibilitychange", () => this.#resting && done.abort(), { signal });
    try {
      const known = this.online ? this.state.version : 0;
      const poll = { page: this.#page, known, wait: this.#resting ? 0 : heartbeat };
      return await ask("state", poll, { token: this.token, signal, patience: 1.5 * heartbeat });
    } finally {
      done.abort();
    }
  }

  /** Lets the others know at once, and not only when this page falls silent. */
  #leave() {
    const { seats, own, closed } = this.state;
    const company = seats.some(({ kind }, index) => kind !== "other" && !own.includes(index + 1));
    if (company && own.length > 0 && this.online && !closed)
      ask("leave", { page: this.#page }, { token: this.token }).catch(() => {});
  }

  /** Where the server ends with the game, each position must be here by then. */
  async #fetchUnseen() {
    if (this.state.hosted) return;
    try {
      for (let ply = this.state.firstPly; ply < this.moves.length; ply++)
        if (!this.#seen.has(ply)) this.#seen.set(ply, inert(await this.ask("view", { ply })));
    } catch {
      // The next news tells of an undo or a lost connection, and then the rest is fetched.
    }
  }

  /** Sends each keystroke's name in order, so that nothing depends on leaving the field. @param {string} name */
  rename(name) {
    this.#name = name;
    const send = async () => {
      const latest = this.#name;
      this.#name = null;
      if (latest !== null) await this.ask("name", { name: latest });
    };
    this.#naming = this.#naming.then(() => attempt(send));
  }

  /** The game as a file, with any name that was still on its way. */
  async saved() {
    await this.#naming;
    return (await this.ask("save")).file;
  }

  /** @param {State} state */
  #accept(state) {
    const same = state.version === this.state.version;
    if (same && this.online) return;
    this.online = true;
    if (same) return this.#change(() => {});

    // After a break the server sends every move again, which is no undo.
    const known = () => JSON.stringify(this.moves[state.movesFrom]) === JSON.stringify(state.moves[0]);
    for (; !state.hidden && state.moves.length > 0 && known(); state.movesFrom++) state.moves.shift();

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
    const look = (/** @type {State} */ { seats, view }) =>
      JSON.stringify([seats.map(({ kind, name }) => [kind, name]), view]);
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
