// The clicks that make up a move. One that comes before the answer to the last waits for it, and then acts on
// the table that the answer brought.

/** @import {Click, View, Zone} from "./protocol.js" */
/** @import {Session} from "./session.js" */
/** @import {Spot} from "./zones.js" */

/** Equal for zones that hold the same pieces. @param {Zone} zone */
export const contentsOf = (zone) => JSON.stringify([zone.name, zone.cells.map(({ piece }) => piece)]);

/** The cell that a click on an older table meant. Outside a grid, its piece may have moved up. @param {View} view @param {Spot} spot */
function cellIn(view, { cell, zone, zoneIndex, index }) {
  const cells = view.zones[zoneIndex]?.cells ?? [];
  const candidates = [cells[index], ...(zone.layout === "grid" ? [] : cells)];
  return candidates.find((other) => other && other.piece?.label === cell.piece?.label);
}

export class ClickQueue {
  #session;
  /** The first is under way. Each says whether to go on to the next. @type {(() => Promise<boolean>)[]} */
  #steps = [];
  /** @type {Set<Spot>} */
  #clicked = new Set();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether there is a click to take back. */
  get started() {
    return this.#session.drafting || this.#steps.length > 0;
  }

  /** @param {Spot} spot */
  clickCell(spot) {
    const again = this.#clicked.has(spot);
    this.#clicked.add(spot);
    return this.#add(async () => {
      const { view } = this.#session;
      // A palette's peg can be taken twice, but a die that has left cannot.
      const zone = view.zones[spot.zoneIndex];
      if (again && zone && contentsOf(zone) !== contentsOf(spot.zone)) return true;
      return this.#send(cellIn(view, spot)?.click);
    });
  }

  /** @param {string} label */
  clickButton(label) {
    return this.#add(() => this.#send(this.#session.view.buttons.find((one) => one.label === label)?.click));
  }

  /** @param {number} clicks */
  takeBack(clicks) {
    return this.#add(async () => {
      this.#session.dropDraft(clicks);
      return true;
    });
  }

  /** Later clicks were meant for this move only, and counted on this click. @param {Click | null | undefined} click */
  async #send(click) {
    if (!click) return false;
    const { length } = this.#session.moves;
    await this.#session.click(click);
    return click.move === undefined && this.#session.moves.length === length;
  }

  /** @param {() => Promise<boolean>} step */
  async #add(step) {
    if (this.#steps.push(step) > 1) return;
    try {
      while (await this.#steps[0]?.()) this.#steps.shift();
    } finally {
      this.#steps = [];
      this.#clicked.clear();
    }
  }
}
