// The six figures and the four suits, drawn here so that they need no font and no image.

import { makeSvg } from "./dom.js";

const base = "M25 89v-5q0-6 7-6h36q7 0 7 6v5z";

/** For each letter, its outline from back to front, and then any lines that are carved on it. @type {Map<string, string[]>} */
const figures = new Map([
  [
    "p",
    [
      "M34 78q10-10 10-25h12q0 15 10 25z",
      "M50 22a12 12 0 100 24 12 12 0 100-24z",
      "M40 45h20a4 4 0 010 8H40a4 4 0 010-8z",
      "",
    ],
  ],
  ["r", ["M33 78l4-38h26l4 38z", "M28 17h10v8h7v-8h10v8h7v-8h10v17l-8 7H36l-8-7z", "M40 41h20"]],
  [
    "n",
    [
      "M33 78q0-13 13-22 4-4 4-10-5 5-13 6l-7 7q-5 2-9-2-4-4-1-9l11-18q3-6 9-8l1-11 9 9q26 4 24 38l-3 20z",
      "M38 33l1-1M57 28q12 10 10 36",
    ],
  ],
  [
    "b",
    [
      "M35 78q8-6 8-14h14q0 8 8 14z",
      "M50 19q19 15 17 28-1 7-7 11H40q-6-4-7-11-2-13 17-28z",
      "M50 9a5 5 0 100 10 5 5 0 100-10z",
      "M39 57h22a4 4 0 010 8H39a4 4 0 010-8z",
      "M50 34v14M43 41h14",
    ],
  ],
  [
    "q",
    [
      "M32 78l-2-12-14-34 19 19-1-31 11 28 5-32 5 32 11-28-1 31 19-19-14 34-2 12z",
      "M15 25a4.5 4.5 0 100 9 4.5 4.5 0 100-9zM33 14a4.5 4.5 0 100 9 4.5 4.5 0 100-9zM50 9a4.5 4.5 0 100 9 4.5 4.5 0 100-9zM67 14a4.5 4.5 0 100 9 4.5 4.5 0 100-9zM85 25a4.5 4.5 0 100 9 4.5 4.5 0 100-9z",
      "M35 67q15-5 30 0",
    ],
  ],
  [
    "k",
    [
      "M47 7h6v7h7v6h-7v12h-6V20h-7v-6h7z",
      "M50 29q9 2 9 11l-9 18-9-18q0-9 9-11z",
      "M32 78l-1-12Q16 55 18 45q3-11 16-9 11 2 16 16 5-14 16-16 13-2 16 9 2 10-13 21l-1 12z",
      "M50 53v10M35 67q15-5 30 0",
    ],
  ],
]);

const suits = new Map([
  ["♣", "M50 2a23 23 0 00-17 38 23 23 0 1013 35q-1 15-13 23h34q-12-8-13-23a23 23 0 1013-35A23 23 0 0050 2z"],
  ["♦", "M50 0q17 28 40 50-23 22-40 50Q33 72 10 50 33 28 50 0z"],
  ["♥", "M50 97C38 74 3 56 3 29 3 0 42-5 50 26 58-5 97 0 97 29c0 27-35 45-47 68z"],
  [
    "♠",
    "M50 0C38 22 5 36 5 59c0 22 30 27 41 9q-1 21-13 30h34q-12-9-13-30c11 18 41 13 41-9C95 36 62 22 50 0z",
  ],
]);

/** @param {string[]} paths */
const drawPaths = (paths) =>
  makeSvg("svg", { viewBox: "0 0 100 100" }, ...paths.map((d) => makeSvg("path", { d })));

/** Null if the symbol is no suit. @param {string} symbol */
export function drawSuit(symbol) {
  const path = suits.get(symbol);
  return path ? drawPaths([path]) : null;
}

/** Null if the label names no figure. @param {string} label */
export function drawFigure(label) {
  const paths = figures.get(label.toLowerCase());
  return paths ? drawPaths([base, ...paths]) : null;
}
