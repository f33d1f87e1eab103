// The keyboard's place on the felt. The arrows move it among the cells and the move buttons, and it outlasts
// each drawing and the opponent's turn.

/** @typedef {{x: number, y: number}} Point */

/** @type {Record<string, Point | undefined>} */
const directions = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Element} element */
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

export class Cursor {
  #felt;
  /** From the corner of the felt, which may scroll. @type {Point | null} */
  #place = null;

  /** @param {HTMLElement} felt @param {() => boolean} playing If not, the arrows step through the game. */
  constructor(felt, playing) {
    this.#felt = felt;
    felt.onkeydown = (event) => void (playing() && this.#steer(event));
    felt.addEventListener("focusin", ({ target }) => {
      const stop = this.#stops().find((element) => element === target);
      if (stop) this.#place = this.#centreOf(stop);
    });
    // A click takes no focus, so that the arrows go on stepping through the game.
    felt.onmousedown = (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    };
  }

  /** @param {() => void} redraw @param {boolean} drafting */
  keepThrough(redraw, drafting) {
    const held = this.#felt.contains(document.activeElement);
    redraw();
    this.#makeTabStop(this.#nearest(this.#stops(".cell"), Math.hypot));
    const active = document.activeElement;
    if (!held || (active && active !== this.#felt && this.#felt.contains(active) && isShown(active))) return;

    // Once a draft leaves just one move to play, Enter should play it.
    const moves = drafting ? this.#stops("[data-move]") : [];
    const next = moves.length === 1 ? moves[0] : this.#nearest(this.#stops(), Math.hypot);
    (next ?? this.#felt).focus({ preventScroll: true });
  }

  #stops(kind = "*") {
    const buttons = this.#felt.querySelectorAll(`:is(.board, .move-buttons) button:enabled:is(${kind})`);
    return /** @type {HTMLElement[]} */ ([...buttons]).filter(isShown);
  }

  /** The whole table is one stop for the Tab key. @param {HTMLElement | undefined} cell */
  #makeTabStop(cell) {
    for (const other of this.#stops(".cell")) other.tabIndex = other === cell ? 0 : -1;
  }

  /** @param {Element} element @returns {Point} */
  #centreOf(element) {
    const [box, felt] = [element.getBoundingClientRect(), this.#felt.getBoundingClientRect()];
    return { x: box.x + box.width / 2 - felt.x, y: box.y + box.height / 2 - felt.y };
  }

  /** @param {HTMLElement[]} stops @param {(x: number, y: number) => number} distance */
  #nearest(stops, distance) {
    if (!this.#place) return stops.at(0);
    let [best, least] = [/** @type {HTMLElement | undefined} */ (undefined), Infinity];
    for (const stop of stops) {
      const { x, y } = this.#centreOf(stop);
      const far = distance(x - this.#place.x, y - this.#place.y);
      if (far < least) [best, least] = [stop, far];
    }
    return best;
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const way = directions[event.key];
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.target instanceof HTMLButtonElement) this.#place = this.#centreOf(event.target);
    const next = this.#nearest(this.#stops(), (x, y) => {
      const ahead = x * way.x + y * way.y;
      return ahead > 4 ? ahead + 3 * Math.abs(x * way.y + y * way.x) : Infinity;
    });
    if (next?.matches(".cell")) this.#makeTabStop(next);
    next?.focus();
  }
}
