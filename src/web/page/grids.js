// Draws a grid in each tiling, with its labels, lines and goal edges. grids.css does the painting.

import { make, makeSvg } from "./dom.js";
import { pieceColor } from "./pieces.js";

/** @import {Side, Zone} from "./protocol.js" */

const rowPitch = Math.sqrt(3) / 2;
/** @type {Record<Side, Side>} */
const opposite = { top: "bottom", right: "left", bottom: "top", left: "right" };

/** The corners along one side of a grid, in cell widths. @param {Zone} zone @param {number} rows @param {Side} side */
function outline({ tiling, columns }, rows, side) {
  const level = side === "top" || side === "bottom";
  const far = side === "right" || side === "bottom";
  if (tiling !== "hexagons") {
    const [x, y] = far ? [columns, rows] : [0, 0];
    return level ? `0,${y} ${columns},${y}` : `${x},0 ${x},${rows}`;
  }
  const out = far ? 1 : -1;
  const shoulder = rowPitch / 3;
  const corners = Array.from({ length: level ? columns : rows }, (_, step) => {
    const [row, column] = level ? [far ? rows - 1 : 0, step] : [step, far ? columns - 1 : 0];
    const [x, y] = [column + (row + 1) / 2, (row + 0.5) * rowPitch];
    return level
      ? `${x - 0.5},${y + out * shoulder} ${x},${y + 2 * out * shoulder} ${x + 0.5},${y + out * shoulder}`
      : `${x + out / 2},${y - shoulder} ${x + out / 2},${y + shoulder}`;
  });
  return corners.join(" ");
}

/** What lies under the cells. One unit of the drawing is a cell's width. @param {Zone} zone @param {number} rows @param {boolean} turned */
function drawMarkings(zone, rows, turned) {
  const { columns } = zone;
  /** @param {number} index */
  const centre = (index) => {
    const place = turned ? rows * columns - 1 - index : index;
    return `${(place % columns) + 0.5},${Math.floor(place / columns) + 0.5}`;
  };
  const lines = zone.tiling === "points" ? zone.lines : [];
  const drawn = lines.map((ends) =>
    makeSvg("polyline", { class: "line", points: ends.map(centre).join(" ") }),
  );
  for (const side of Object.values(opposite)) {
    const goal = zone.edges[turned ? opposite[side] : side];
    if (!goal) continue;
    drawn.push(
      makeSvg("polyline", { class: `goal c-${pieceColor(goal)}`, points: outline(zone, rows, side) }),
    );
  }
  return drawn.length > 0 && makeSvg("svg", { class: "markings", viewBox: "0 0 1 1" }, ...drawn);
}

/** @param {string[]} labels @param {number} count @param {string} className @param {boolean} turned */
function drawLabels(labels, count, className, turned) {
  if (labels.length === 0) return null;
  const texts = turned ? Array.from({ length: count }, (_, index) => labels[count - 1 - index]) : labels;
  const spans = texts.map((text) => make("span", "", text));
  spans.forEach((span, index) => span.style.setProperty("--index", String(index)));
  const element = make("div", className, ...spans);
  element.ariaHidden = "true";
  return element;
}

/**
 * @param {Zone} zone
 * @param {HTMLElement[]} cells
 * @param {{pegboard: boolean, turned: boolean}} look
 */
export function drawGrid(zone, cells, { pegboard, turned }) {
  const { columns, tiling } = zone;
  const rows = Math.ceil(cells.length / columns);
  // Boards with coordinates have squares. Pegs, and discs that are dropped down a column, sit in holes.
  const holes = pegboard || (zone.columnLabels.length > 0 && zone.rowLabels.length === 0);
  const tally =
    pegboard && zone.beside && zone.cells.every(({ piece }) => !piece || piece.shape === "button");

  const points = new Set(zone.lines.flat());
  const placed = cells.map((cell, index) => {
    const row = Math.floor(index / columns);
    if (tiling === "chequered") cell.classList.toggle("dark", (rows - 1 - row + (index % columns)) % 2 === 0);
    if (tiling === "points") cell.classList.toggle("point", points.has(index));
    if (tiling === "hexagons") cell.style.setProperty("--index", String(turned ? rows - 1 - row : row));
    return cell;
  });
  while (turned && placed.length < rows * columns) placed.push(make("span"));

  const grid = make(
    "div",
    `grid ${tiling !== "plain" ? tiling : holes ? "holes" : "squares"} ${tally ? "tally" : ""} surface-${zone.surface}`,
    drawLabels(zone.columnLabels, columns, "column-labels", turned),
    drawLabels(zone.rowLabels, rows, "row-labels", turned),
    make("div", "cells", drawMarkings(zone, rows, turned), ...(turned ? placed.reverse() : placed)),
  );
  const zoom = pegboard ? 1 : Math.max(1, 5.5 / Math.max(rows, columns, 3));
  grid.style.setProperty("--columns", String(columns));
  grid.style.setProperty("--rows", String(rows));
  grid.style.setProperty("--zoom", String(tiling === "hexagons" ? zoom * 0.75 : zoom));
  return grid;
}
