// The graph of how a game stood after each move.

/** @import {Estimate} from "./protocol.js" */

const [width, height, margin] = [300, 96, 7];

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {(Estimate | undefined)[]} outlooks One for each ply, where it is known.
 * @param {number} current
 * @param {number[]} mistakes
 * @param {(ply: number) => void} onPick
 */
export function drawGraph(outlooks, current, mistakes, onPick) {
  const step = (width - 2 * margin) / Math.max(outlooks.length - 1, 8);
  const x = (/** @type {number} */ ply) => margin + ply * step;
  const y = (/** @type {number} */ share) => height - margin - share * (height - 2 * margin);
  const points = outlooks.flatMap((outlook, ply) => (outlook ? [[x(ply), y(outlook.share)]] : []));

  const graph = shape("svg", {
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": "Graph of the game",
  });
  graph.append(
    shape("path", { class: "level", d: `M0 ${y(0.5)}H${width}` }),
    shape("path", { class: "now", d: `M${x(current)} 0V${height}` }),
  );
  if (points.length > 0) {
    const area = [[points[0][0], y(0.5)], ...points, [points[points.length - 1][0], y(0.5)]];
    graph.append(
      shape("polygon", { points: area.join(" ") }),
      shape("polyline", { points: points.join(" ") }),
    );
  }
  for (const ply of [current, ...mistakes]) {
    const outlook = outlooks[ply];
    const kind = mistakes.includes(ply) ? "mistake" : "here";
    if (outlook) graph.append(shape("circle", { class: kind, cx: x(ply), cy: y(outlook.share), r: 4 }));
  }
  graph.onclick = (event) => {
    const box = graph.getBoundingClientRect();
    onPick(Math.round((((event.clientX - box.x) / box.width) * width - margin) / step));
  };
  return graph;
}
