// Lays a view's zones out as a table. Sizes are multiples of the unit --u, which whoever shows it chooses.

import { make } from "./dom.js";
import { drawGrid } from "./grids.js";
import { drawPiece, seatColor } from "./pieces.js";
import { drawRound } from "./round_table.js";

/** @import {Cell, View, Zone} from "./protocol.js" */

/**
 * @typedef {object} Spot A cell as it was drawn.
 * @property {Cell} cell
 * @property {Zone} zone
 * @property {number} zoneIndex
 * @property {number} index
 * @property {HTMLElement} element
 *
 * @typedef {object} Perspective
 * @property {number | null} [viewer] The seat that this page plays, if it plays just one.
 * @property {number | null} [holder] The seat whose secrets are on show.
 * @property {(seat: number) => string} [nameOf]
 */

/** Zones that stand side by side, from the top; turned round if that brings the viewer's nearest. */
function bandsOf(/** @type {View} */ view, /** @type {Perspective} */ { viewer }) {
  /** @type {Zone[][]} */
  const bands = [];
  for (const zone of view.zones) {
    if (zone.place !== "flow") continue;
    if (!zone.beside || bands.length === 0) bands.push([]);
    bands[bands.length - 1].push(zone);
  }
  const across = viewer && bands.length > 1 && bands[bands.length - 1][0].owner;
  return across && bands[0].every((zone) => zone.owner === viewer) ? bands.reverse() : bands;
}

/** What a screen reader says of a cell. */
function labelOf(/** @type {Zone} */ zone, /** @type {number} */ index) {
  const { piece, click } = zone.cells[index];
  const column = zone.columnLabels[index % zone.columns] ?? "";
  const row = zone.rowLabels[Math.floor(index / zone.columns)] ?? "";
  const place = [zone.name, column + row].join(" ").trim();
  return [place, piece?.label ?? "empty", click?.words].filter(Boolean).join(", ");
}

/** @param {Zone} zone @param {number} index */
function drawCell(zone, index) {
  const { piece, click, marked } = zone.cells[index];
  const element = make(click ? "button" : "span", marked ? "cell marked" : "cell", piece && drawPiece(piece));
  if (piece || click) element.ariaLabel = labelOf(zone, index);
  if (piece && !click) element.role = "img";
  if (click?.move !== undefined) element.dataset.move = click.move;
  if (click?.draft !== undefined) element.dataset.draft = click.draft;
  if (click?.words) element.title = click.words;
  return element;
}

/** @param {Zone} zone @param {Perspective} perspective */
function drawName(zone, { nameOf }) {
  const player =
    zone.owner !== null &&
    zone.place !== "middle" &&
    !(zone.beside && !/\d/.test(zone.name)) &&
    nameOf?.(zone.owner);
  const count = ["pile", "stack"].includes(zone.layout) && String(zone.cells.length);
  const extra = count || (player && !player.endsWith(` ${zone.owner}`) && player !== zone.name && player);
  return make("div", "zone-name", zone.name, extra && make("b", "", extra));
}

/**
 * @param {View} view
 * @param {Perspective} [perspective]
 * @returns {{table: HTMLElement, spots: Spot[], widestRow: number}} `widestRow` is in units.
 */
export function drawTable(view, perspective = {}) {
  /** @type {Spot[]} */
  const spots = [];
  const pegboard = view.zones.some((zone) => zone.cells.some(({ piece }) => piece?.shape === "peg"));
  const seating = { nearest: perspective.viewer ?? perspective.holder ?? 1, seats: view.seatNames.length };

  /** @param {Zone} zone @param {HTMLElement[]} cells */
  const arrange = (zone, cells) => {
    if (zone.layout === "grid")
      return drawGrid(zone, cells, { pegboard, turned: zone.turns && perspective.viewer === 2 });
    if (zone.layout !== "trick") return make("div", "tray", ...cells);
    const played = cells.map((element, index) => ({ element, owner: zone.cells[index].piece?.owner }));
    return drawRound("trick", played, seating);
  };

  /** @param {Zone} zone @param {number} place @param {Zone[]} band */
  const drawZone = (zone, place, band) => {
    const zoneIndex = view.zones.indexOf(zone);
    const cells = zone.cells.map((cell, index) => {
      const element = drawCell(zone, index);
      spots.push({ cell, zone, zoneIndex, index, element });
      return element;
    });
    const element = make("div", `zone ${zone.layout}-zone c-${seatColor(zone.owner)}`);
    element.classList.toggle("owned", zone.owner !== null);
    element.classList.toggle("main", place === 0 && band[1]?.owner === zone.owner);
    element.style.setProperty("--count", String(cells.length));
    if (view.zones.length > 1 || zone.layout !== "grid") element.append(drawName(zone, perspective));
    element.append(arrange(zone, cells));
    return element;
  };

  const table = make("div", "table");
  const placed = view.zones
    .filter((zone) => zone.place !== "flow")
    .map((zone) => ({ owner: zone.place === "seat" && zone.owner, element: drawZone(zone, 0, []) }));
  if (placed.length > 0) table.append(drawRound("round-table", placed, seating));
  let widestRow = 0;
  /** @type {Zone | undefined} */
  let above;
  for (const band of bandsOf(view, perspective)) {
    const [first] = band;
    // Grids of one width, one under the other, keep their columns in line.
    const inLine = first.layout === "grid" && above?.layout === "grid" && above.columns === first.columns;
    if (!inLine) table.append(make("div", first.layout === "grid" ? "stack grids" : "stack trays"));
    const ofSeats = band.length > 1 && new Set(band.map(({ owner }) => owner)).size === band.length;
    table.lastElementChild?.append(make("div", ofSeats ? "band of-seats" : "band", ...band.map(drawZone)));
    above = first;
    const rows = band.filter((zone) => zone.layout === "row");
    widestRow = Math.max(
      widestRow,
      rows.reduce((sum, zone) => sum + Math.max(zone.cells.length, 1.7) + 0.5, 0),
    );
  }
  table.classList.toggle(
    "only-trays",
    view.zones.length > 1 && placed.length === 0 && view.zones.every((zone) => zone.layout !== "grid"),
  );
  table.style.setProperty("--widest-row", String(widestRow));
  return { table, spots, widestRow };
}

/**
 * Gives `box` the largest unit, within bounds, at which its table needs no scrolling.
 * @param {HTMLElement} box @param {number} least @param {number} most
 */
export function fitUnit(box, least, most, height = box.clientHeight) {
  const table = /** @type {HTMLElement} */ (box.firstElementChild);
  /** @param {number} unit */
  const fits = (unit) => {
    box.style.setProperty("--u", `${unit}px`);
    return table.offsetHeight <= height && table.scrollWidth <= box.clientWidth;
  };
  let [low, high] = [least, Math.max(least, Math.floor(most))];
  if (fits(high)) return high;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    [low, high] = fits(middle) ? [middle, high] : [low, middle];
  }
  fits(low);
  return low;
}
