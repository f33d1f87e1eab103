// What the server says, and how to ask it. Seats count from 1.

/**
 * @typedef {{move?: string, words?: string, draft?: string}} Click A whole legal move, or a step towards one.
 * @typedef {{label: string, shape: string, color: string, owner?: number, dimmed?: boolean, marked?: boolean}} Piece
 * @typedef {{piece?: Piece, click?: Click, marked?: boolean}} Cell
 * @typedef {"top" | "right" | "bottom" | "left"} Side
 *
 * @typedef {object} Zone
 * @property {string} name
 * @property {"grid" | "row" | "pile" | "hand" | "stack" | "trick"} layout
 * @property {"flow" | "seat" | "middle"} place
 * @property {number} columns
 * @property {number | null} owner
 * @property {boolean} beside
 * @property {string} surface
 * @property {"plain" | "chequered" | "hexagons" | "points"} tiling
 * @property {number[][]} lines The two cells that each joins.
 * @property {Partial<Record<Side, Piece>>} edges
 * @property {boolean} turns
 * @property {string[]} columnLabels
 * @property {string[]} rowLabels
 * @property {Cell[]} cells
 *
 * @typedef {object} View
 * @property {Zone[]} zones
 * @property {string} caption
 * @property {{label: string, click: Click | null}[]} buttons
 * @property {string[]} seatNames One for each seat, and empty where it has only its number.
 *
 * @typedef {number | "chance" | null} Mover
 * @typedef {{text: string, words: string, mover: Mover}} Move
 * @typedef {{kind: "host" | "invited" | "guest" | "elsewhere" | "other", name: string, wins: number,
 *   away: boolean}} Occupant `other` is a computer. `wins` are from the earlier games of the series.
 * @typedef {{decided: boolean, draw: boolean, winners: number[], margin: number, score: number | null,
 *   reason: string}} Result
 *
 * @typedef {object} State A game as this page may see it.
 * @property {number} version
 * @property {string} game
 * @property {string} title Empty if the server knows none.
 * @property {string} description
 * @property {boolean} hidden
 * @property {boolean} hosted False if a program referees this one game, and the server ends with it.
 * @property {Occupant[]} seats
 * @property {boolean} replaced This page had a seat, and now only watches.
 * @property {number[]} own The seats that this page moves for.
 * @property {number | null} viewer
 * @property {Record<"undo" | "advice" | "save" | "pace" | "reseat" | "invite" | "again", boolean>} may
 * @property {Mover} turn
 * @property {number} firstPly
 * @property {number} movesFrom How many of the moves that the page already has still stand.
 * @property {Move[]} moves Those that follow.
 * @property {View} view
 * @property {Result | null} result
 * @property {number} pace
 * @property {boolean} paused
 * @property {boolean} stepping A paused computer is about to make one move.
 * @property {number} earlierGames
 * @property {string} next The id of the next game of the series, once that has begun.
 * @property {boolean} closed Nothing will change again.
 *
 * @typedef {Pick<State, "title" | "seats" | "own" | "turn" | "result" | "next">} Summary
 *
 * @typedef {{share: number, proof?: string}} Estimate The expected part of the point, from 0 to 1.
 * @typedef {{move: string, notation: string, words: string, proof?: string, note?: string}} Advice
 *
 * @typedef {object} Analysis
 * @property {boolean} solved
 * @property {number} subject The seat that the outlook is for.
 * @property {Mover} mover The seat that the moves' values are for.
 * @property {Estimate} [outlook]
 * @property {(Estimate & Advice)[]} moves
 * @property {Advice} [advice]
 *
 * @typedef {{name: string, help: string, fallback: string, low?: number, high?: number}} GameOption
 * @typedef {{name: string, title: string, summary: string, options: GameOption[], picture: View | null}} Game
 * @typedef {{name: string, summary: string, options: string[]}} Player
 * @typedef {{seats: number, description: string, view: View, players: Player[]}} Choices
 *
 * @typedef {object} Answers
 * @property {{games: Game[]}} games
 * @property {{games: (Summary | null)[]}} summaries
 * @property {Choices} choices
 * @property {{token: string}} start
 * @property {{token: string, notes: string[]}} open
 * @property {{token: string}} join
 * @property {{next: string}} again
 * @property {State} state
 * @property {View} view
 * @property {{watch: string, invitations: string[], url: string, nearby: string}} links
 * @property {{file: string}} save
 * @property {Advice} hint
 * @property {Analysis} analyze
 *
 * @typedef {Answers & Record<"move" | "undo" | "resign" | "name" | "seat" | "reinvite" | "pace" | "step" |
 *   "leave", {}>} Requests
 */

/** The server's reason for saying no, or with the status 0, its silence. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
    /** Whether asking again later may help. */
    this.passing = status === 0 || status > 500;
  }
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {object} [body]
 * @param {{token?: string, signal?: AbortSignal, patience?: number}} [options] A connection can stall without
 *   closing, so a request is given up after `patience` milliseconds.
 * @returns {Promise<Requests[Name]>}
 */
export async function ask(name, body = {}, { token, signal, patience = 30_000 } = {}) {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), patience);
  let response, answer;
  try {
    response = await fetch(`api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, stalled.signal]) : stalled.signal,
      keepalive: name === "leave",
    });
    answer = await response.json(); // which a proxy's page of apology is not
  } catch {
    signal?.throwIfAborted();
    throw new Refusal("The server does not answer. Is it still running?", 0);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}
