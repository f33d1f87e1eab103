// Draws the shapes that any game's pieces may take. pieces.css does the painting.

import { fill, make } from "./dom.js";
import { drawFigure, drawSuit } from "./figures.js";

/** @import {Mover, Piece, View} from "./protocol.js" */

const seatColors = ["red", "yellow", "blue", "green", "purple", "orange", "cyan", "pink"];

/** Where the pips of each face go, on three rows of three. @type {Map<string, number[]>} */
const pips = new Map([
  ["1", [4]],
  ["2", [2, 6]],
  ["3", [2, 4, 6]],
  ["4", [0, 2, 6, 8]],
  ["5", [0, 2, 4, 6, 8]],
  ["6", [0, 2, 3, 5, 6, 8]],
]);

/** @param {Mover | undefined} seat */
export const seatColor = (seat) => (typeof seat === "number" ? seatColors[seat - 1] : "ivory");

/** @param {Piece} piece */
export const pieceColor = (piece) => (piece.color === "owner" ? seatColor(piece.owner) : piece.color);

/** The colour of a seat's pieces, if the game chooses one, and otherwise the seat's own. @param {View} view @param {Mover} seat */
export function colorIn(view, seat) {
  for (const { cells, edges } of view.zones)
    for (const piece of [...Object.values(edges), ...cells.map((cell) => cell.piece)])
      if (piece?.owner === seat && piece.color !== "owner" && piece.shape !== "card") return piece.color;
  return seatColor(seat);
}

/** @param {string} color */
export const swatch = (color) => make("span", `swatch c-${color}`);

/** @param {Piece} piece */
export function drawPiece(piece) {
  const element = make("span", `piece ${piece.shape}-piece c-${pieceColor(piece)}`);
  element.classList.toggle("dimmed", Boolean(piece.dimmed));
  element.classList.toggle("marked", Boolean(piece.marked));

  const face = piece.shape === "die" && pips.get(piece.label);
  const figure = piece.shape === "figure" && drawFigure(piece.label);
  if (figure) {
    element.append(figure);
  } else if (face) {
    for (const place of face) {
      const pip = element.appendChild(make("i"));
      pip.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
    }
  } else if (piece.shape === "card") {
    const [, rank, suit] = /^(.*?)([♣♦♥♠]?)$/su.exec(piece.label) ?? [];
    fill(element, make("b", "", rank), drawSuit(suit), drawSuit(suit));
    element.style.setProperty("--letters", String([...rank].length));
  } else if (["text", "die", "peg", "tile", "figure"].includes(piece.shape)) {
    element.append(make("b", "", piece.label));
    element.style.setProperty("--letters", String([...piece.label].length));
  }
  return element;
}
