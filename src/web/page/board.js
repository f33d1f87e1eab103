// The table of the game in play: it fits the screen, takes clicks and keys, and animates each change.

import { animateChange, trace } from "./motion.js";
import { drawTable, fitUnit } from "./zones.js";

/** @import {Click, View} from "./protocol.js" */
/** @import {Perspective, Spot} from "./zones.js" */
/** @typedef {{x: number, y: number}} Point */

const [smallestUnit, crampedUnit, comfortableUnit, largestUnit] = [14, 26, 40, 88];

/** @type {Record<string, Point | undefined>} */
const directions = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Element} element @returns {Point} */
function centreOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export class Board {
  #box;
  #onClick;
  /** @type {View | null} */
  #view = null;
  /** @type {Spot[]} */
  #spots = [];
  /** @type {HTMLElement | null} */
  #clicked = null;
  /** Where the keyboard last was. @type {Point | null} */
  #cursor = null;
  #unit = largestUnit;
  #widestRow = 0;

  /** @param {HTMLElement} box @param {(click: Click) => void} onClick */
  constructor(box, onClick) {
    this.#box = box;
    this.#onClick = onClick;
    box.onkeydown = (event) => this.#steer(event);
    box.onpointerover = ({ target }) =>
      this.#light("pointed", target instanceof Element ? target.closest("button")?.dataset.move : undefined);
    // A click takes no focus, so that the arrows go on stepping through the game.
    box.onmousedown = (event) => event.preventDefault();
    box.onpointerleave = () => this.#light("pointed", undefined);
    new ResizeObserver(() => this.#fit(largestUnit)).observe(box, { box: "border-box" });
  }

  /** @param {View} view @param {Perspective} perspective */
  show(view, perspective) {
    if (view === this.#view) return;
    const before = trace(this.#spots);
    const focused = this.#box.contains(document.activeElement);
    const scrolled = this.#box.scrollTop;
    const { table, spots, widestRow } = drawTable(view, perspective);
    this.#spots = spots;
    this.#widestRow = widestRow;
    this.#box.replaceChildren(table);
    // The table only ever shrinks during a game, so that it does not pulse from move to move.
    this.#fit(this.#box.classList.contains("scrolls") ? comfortableUnit : this.#unit, scrolled);
    this.#offerClicks(focused);
    if (this.#view) animateChange(before, spots, this.#clicked);
    this.#view = view;
    this.#clicked = null;
  }

  /** Points out the cells that play a move. @param {string | undefined} move */
  suggest(move) {
    this.#light("suggested", move);
  }

  /** @param {string} className @param {string | undefined} move */
  #light(className, move) {
    for (const { cell, zone, element } of this.#spots) {
      // Equal dice in a tray all play the same move, but only one is under the pointer.
      const together = className !== "pointed" || zone.layout === "grid";
      element.classList.toggle(className, together && move !== undefined && cell.click?.move === move);
    }
  }

  /** @param {number} most @param {number} scrolled How far the table before this one was. */
  #fit(most, scrolled = this.#box.scrollTop) {
    if (!this.#box.firstElementChild) return;
    const unwrapped = Math.max(comfortableUnit, this.#box.clientWidth / this.#widestRow);
    this.#box.classList.remove("scrolls");
    this.#unit = fitUnit(this.#box, smallestUnit, Math.min(most, unwrapped));
    const { clientHeight, clientWidth } = this.#box.firstElementChild;
    const sliver = this.#unit < crampedUnit && clientHeight > 1.9 * clientWidth;
    if (clientHeight <= this.#box.clientHeight && !sliver) return;

    // It is too tall for any useful size, so it scrolls, starting where there is something to click.
    this.#box.classList.add("scrolls");
    fitUnit(
      this.#box,
      smallestUnit,
      Math.min(comfortableUnit, Math.max(crampedUnit, this.#box.clientWidth / this.#widestRow)),
      Infinity,
    );
    this.#box.scrollTop = scrolled;
    const [first] = this.#buttons;
    const offset = first ? centreOf(first).y - centreOf(this.#box).y : 0;
    if (Math.abs(offset) > this.#box.clientHeight / 3) this.#box.scrollTop += offset;
  }

  get #buttons() {
    return this.#spots.filter(({ cell }) => cell.click).map(({ element }) => element);
  }

  /** @param {boolean} focused */
  #offerClicks(focused) {
    const intoSpace = new Set(this.#spots.map(({ cell }) => !cell.piece && cell.click?.move));
    for (const { cell, zone, element } of this.#spots) {
      const { click } = cell;
      if (!click) continue;
      element.tabIndex = -1;
      element.classList.toggle("live", !cell.piece || !click.move || !intoSpace.has(click.move));
      element.onfocus = () => (this.#cursor = centreOf(element));
      element.onclick = ({ detail }) => {
        // A hand closes up, so the second half of a double click would play the next card.
        if (detail > 1 && zone.layout === "hand") return;
        this.#clicked = element;
        this.#onClick(click);
      };
    }
    // The whole table is one stop for the Tab key.
    const start = this.#cursor ? this.#nearest(this.#cursor, Math.hypot) : this.#buttons[0];
    if (start) start.tabIndex = 0;
    if (focused) (start ?? this.#box).focus({ preventScroll: true });
  }

  /** @param {Point} from @param {(x: number, y: number) => number} distance */
  #nearest(from, distance) {
    let [best, least] = [/** @type {HTMLElement | undefined} */ (undefined), Infinity];
    for (const element of this.#buttons) {
      const { x, y } = centreOf(element);
      const far = distance(x - from.x, y - from.y);
      if (far < least) [best, least] = [element, far];
    }
    return best;
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const way = directions[event.key];
    const current = event.target;
    if (!way || !(current instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const next = this.#nearest(centreOf(current), (x, y) => {
      const ahead = x * way.x + y * way.y;
      return ahead > 4 ? ahead + 3 * Math.abs(x * way.y + y * way.x) : Infinity;
    });
    if (!next) return;
    [current.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  }
}
