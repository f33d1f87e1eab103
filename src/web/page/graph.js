// The graph of how a game stood after each move.

import { fill, makeSvg } from "./dom.js";

/** @import {Estimate} from "./protocol.js" */

const [width, height, margin] = [300, 72, 7];

export class Graph {
  /** It stays while its contents are drawn again, or a click on it would be lost. */
  element = makeSvg("svg", {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": "Graph of the game",
  });
  #step = 1;

  /** @param {(ply: number) => void} onPick */
  constructor(onPick) {
    this.element.onclick = ({ clientX }) => {
      const box = this.element.getBoundingClientRect();
      onPick(Math.round((((clientX - box.x) / box.width) * width - margin) / this.#step));
    };
  }

  /**
   * @param {(Estimate | undefined)[]} outlooks One for each ply, where it is known.
   * @param {number} current
   * @param {number[]} mistakes
   */
  draw(outlooks, current, mistakes) {
    this.#step = (width - 2 * margin) / Math.max(outlooks.length - 1, 8);
    const x = (/** @type {number} */ ply) => margin + ply * this.#step;
    const y = (/** @type {number} */ share) => height - margin - share * (height - 2 * margin);
    const points = outlooks.flatMap((outlook, ply) => (outlook ? [[x(ply), y(outlook.share)]] : []));
    const area = points.length > 0 && [
      [points[0][0], y(0.5)],
      ...points,
      [points[points.length - 1][0], y(0.5)],
    ];
    const dots = [current, ...mistakes].map((ply) => {
      const outlook = outlooks[ply];
      const kind = mistakes.includes(ply) ? "mistake" : "here";
      return outlook && makeSvg("circle", { class: kind, cx: x(ply), cy: y(outlook.share), r: 4 });
    });
    fill(
      this.element,
      makeSvg("path", { class: "level", d: `M0 ${y(0.5)}H${width}` }),
      makeSvg("path", { class: "now", d: `M${x(current)} 0V${height}` }),
      area && makeSvg("polygon", { points: area.join(" ") }),
      makeSvg("polyline", { points: points.join(" ") }),
      ...dots,
    );
  }
}
