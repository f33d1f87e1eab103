// The list of moves. A click on one shows the position after it.

import { attempt, byId, make } from "./dom.js";
import { swatch } from "./pieces.js";
import { colorOf } from "./seats.js";
import { nameOf } from "./words.js";

/** @import {Move} from "./protocol.js" */
/** @import {Session} from "./session.js" */

/** @param {Session} session @param {Move} move @param {number} ply */
function drawMove(session, move, ply) {
  const row = make(
    "button",
    "",
    make("span", "number", String(ply)),
    swatch(colorOf(session, move.mover)),
    make("b", "", move.text),
    make("span", "muted", move.words),
  );
  row.title = nameOf(session.state, move.mover);
  row.tabIndex = -1; // the arrow keys do this
  row.onclick = () => {
    byId("board").scrollIntoView({ block: "nearest" });
    void attempt(() => session.goTo(ply));
  };
  return make("li", "", row);
}

/** @param {Session} session @returns {(plies: number[]) => void} Marks the moves that lead to these plies as mistakes. */
export function showMoveList(session) {
  const list = byId("moves");
  const pane = byId("pane-moves");
  /** @type {Move[]} */
  const drawn = [];

  const scroll = () => {
    const row = list.querySelector("[aria-current]");
    if (row instanceof HTMLElement) pane.scrollTop = row.offsetTop - pane.clientHeight / 2;
  };
  new ResizeObserver(scroll).observe(pane);

  session.onChange(() => {
    while (drawn.length > 0 && drawn.at(-1) !== session.moves[drawn.length - 1]) {
      drawn.pop();
      list.lastElementChild?.remove();
    }
    for (const move of session.moves.slice(drawn.length))
      list.append(drawMove(session, move, drawn.push(move)));
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    list.children[session.ply - 1]?.setAttribute("aria-current", "step");
    scroll();
  });

  return (plies) => {
    for (const ply of plies) list.children[ply - 1]?.classList.add("mistake");
  };
}
