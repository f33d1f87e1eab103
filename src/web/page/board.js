// The table of the game in play: it fits the screen, takes clicks, and animates each change.

import { contentsOf } from "./click_queue.js";
import { byTouch } from "./double_click.js";
import { animateChange, trace } from "./motion.js";
import { drawTable, fitUnit } from "./zones.js";

/** @import {View} from "./protocol.js" */
/** @import {Perspective, Spot} from "./zones.js" */

const [smallestUnit, scrollingUnit, comfortableUnit, largestUnit] = [14, 32, 40, 88];
const crampedUnit = matchMedia("(pointer: coarse)").matches ? 30 : 26;

/** Scrolls just enough to show a cell and its neighbours. @param {Element} scroller @param {Element} cell */
function reveal(scroller, cell) {
  const [frame, { top, bottom, height }] = [scroller.getBoundingClientRect(), cell.getBoundingClientRect()];
  const [above, below] = [frame.top - top + height, bottom + 1.3 * height - frame.bottom];
  scroller.scrollTop += below > 0 ? below : -Math.max(above, 0);
}

export class Board {
  #box;
  #zoomOut;
  #onClick;
  /** @type {View | null} */
  #view = null;
  /** @type {Spot[]} */
  #spots = [];
  /** @type {HTMLElement | null} */
  #clicked = null;
  #unit = largestUnit;
  #widestRow = 0;

  /** @param {HTMLElement} box @param {HTMLElement} zoomOut @param {(spot: Spot) => void} onClick */
  constructor(box, zoomOut, onClick) {
    this.#box = box;
    this.#zoomOut = zoomOut;
    this.#onClick = onClick;
    box.onpointerover = ({ target }) =>
      this.#light("pointed", target instanceof Element ? target.closest("button")?.dataset.move : undefined);
    box.onpointerleave = () => this.#light("pointed", undefined);
    zoomOut.onclick = () => this.#fit(largestUnit);
    new ResizeObserver(() => this.#fit(largestUnit)).observe(box, { box: "border-box" });
  }

  /** @param {View} view @param {Perspective} perspective */
  show(view, perspective) {
    if (view === this.#view) return;
    const before = this.#zoomOut.hidden ? trace(this.#spots) : null;
    const scrolled = this.#scroller.scrollTop;
    const { table, spots, widestRow } = drawTable(view, perspective);
    this.#spots = spots;
    this.#widestRow = widestRow;
    this.#box.replaceChildren(table);
    // The table only ever shrinks during a game, so that it does not pulse from move to move.
    this.#fit(this.#unit, scrolled);
    this.#offerClicks();
    if (this.#view && before) animateChange(before, spots, this.#clicked);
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

  /** Where there are grids, only they scroll, and the trays stay in sight. */
  get #scroller() {
    return this.#box.querySelector(".grids") ?? this.#box;
  }

  /** @param {number} most @param {number} scrolled How far the table before this one was. */
  #fit(most, scrolled = this.#scroller.scrollTop) {
    const table = this.#box.firstElementChild;
    if (!table) return;
    const unwrapped = this.#box.clientWidth / this.#widestRow;
    this.#zoomOut.hidden = true;
    this.#box.classList.remove("scrolls");
    const unit = fitUnit(this.#box, smallestUnit, Math.min(most, Math.max(comfortableUnit, unwrapped)));
    const { clientHeight, clientWidth } = this.#box.querySelector(".grids") ?? table;
    const sliver = unit < crampedUnit && clientHeight > 1.3 * clientWidth;
    const fits = table.clientHeight <= this.#box.clientHeight && !sliver;
    this.#unit = fits ? unit : comfortableUnit;
    if (fits) return;

    // It is too tall for any useful size, so it scrolls. A grid that is mostly read shows more of its rows.
    const played = this.#spots.some(({ zone, cell }) => zone.layout === "grid" && cell.click?.move);
    fitUnit(this.#box, smallestUnit, played ? comfortableUnit : scrollingUnit, Infinity);
    this.#box.classList.add("scrolls");
    this.#scroller.scrollTop = scrolled;
    const focus = this.#whereToPlay();
    if (focus) reveal(this.#scroller, focus.element);
  }

  /** The first cell that can be clicked, or else the piece that lies lowest. */
  #whereToPlay() {
    const spots = this.#spots.filter(({ element }) => this.#scroller.contains(element));
    const byHeight = trace(spots).sort((one, other) => one.box.y - other.box.y);
    return spots.find(({ cell }) => cell.click) ?? byHeight.at(-1);
  }

  #offerClicks() {
    const intoSpace = new Set(this.#spots.map(({ cell }) => !cell.piece && cell.click?.move));
    for (const spot of this.#spots) {
      const { cell, zone, index, element } = spot;
      const { click } = cell;
      // Any cell may be the next click of a move whose last one is not answered yet.
      element.onclick = () => {
        if (this.#isTooSmall(spot)) return this.#magnify(element);
        if (click) this.#clicked = element;
        this.#onClick(spot);
      };
      if (!click) continue;
      element.classList.toggle("live", !cell.piece || !click.move || !intoSpace.has(click.move));
      if (click.draft && zone.layout !== "grid") element.dataset.same = index + contentsOf(zone);
    }
  }

  /** @param {Spot} spot */
  #isTooSmall({ zone, element }) {
    const playable = zone.layout === "grid" && zone.cells.some(({ click }) => click);
    return playable && byTouch() && element.offsetWidth < crampedUnit;
  }

  /** Makes the cells as wide as a finger until the next move, and keeps this one under it. @param {HTMLElement} cell */
  #magnify(cell) {
    const was = cell.getBoundingClientRect();
    const unit = parseFloat(this.#box.style.getPropertyValue("--u"));
    this.#box.style.setProperty("--u", `${Math.ceil((unit * comfortableUnit) / was.width)}px`);
    this.#box.classList.add("scrolls");
    this.#zoomOut.hidden = false;
    const now = cell.getBoundingClientRect();
    this.#scroller.scrollBy(
      (now.left + now.right - was.left - was.right) / 2,
      (now.top + now.bottom - was.top - was.bottom) / 2,
    );
  }
}
