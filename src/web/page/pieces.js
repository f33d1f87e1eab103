// Draws the shapes that any game's pieces may take. pieces.css does the painting.

import { make } from "./dom.js";

/** @import {Mover, Piece} from "./protocol.js" */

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

/** @param {string} color */
export const swatch = (color) => make("span", `swatch c-${color}`);

/** @param {Piece} piece */
export function drawPiece(piece) {
  const color = piece.color === "owner" ? seatColor(piece.owner) : piece.color;
  const element = make("span", `piece ${piece.shape}-piece c-${color}`);
  element.classList.toggle("dimmed", Boolean(piece.dimmed));
  element.classList.toggle("marked", Boolean(piece.marked));

  const face = piece.shape === "die" && pips.get(piece.label);
  if (face) {
    for (const place of face) {
      const pip = element.appendChild(make("i"));
      pip.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
    }
  } else if (piece.shape === "card") {
    const [, rank, suit] = /^(.*?)([♣♦♥♠]?)$/su.exec(piece.label) ?? [];
    element.append(make("b", "", rank), make("b", "", suit));
    element.style.setProperty("--letters", String([...rank].length));
  } else if (["text", "die", "peg", "tile"].includes(piece.shape)) {
    element.append(make("b", "", piece.label));
    element.style.setProperty("--letters", String([...piece.label].length));
  }
  return element;
}
