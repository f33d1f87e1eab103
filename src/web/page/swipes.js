// A button whose label starts with an arrow is also pressed by that key, and by a swipe across the table.

import { attempt, isShortcut } from "./dom.js";

/** @import {Session} from "./session.js" */

/** @type {Record<string, string | undefined>} */
const arrows = { ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };
const [shortestSwipe, mostWaiting] = [24, 4];

/** @param {Session} session @param {HTMLElement} board */
export function connectSwipes(session, board) {
  /** @param {string | undefined} arrow */
  const buttonFor = (arrow) =>
    arrow && session.playing ? session.view.buttons.find(({ label }) => label.startsWith(arrow)) : undefined;

  /** Those that came while the last move, or a chance move, was under way. @type {string[]} */
  let waiting = [];
  const playWaiting = () => {
    if (!session.onTurn && !(session.playing && session.state.turn === "chance")) waiting = [];
    while (waiting.length > 0 && session.onTurn && !session.moving) {
      const click = buttonFor(waiting.shift())?.click;
      if (click) void attempt(() => session.click(click));
    }
  };
  /** @param {string} arrow */
  const press = (arrow) => {
    if (waiting.length < mostWaiting) waiting.push(arrow);
    playWaiting();
  };
  session.onChange(() => {
    board.classList.toggle("swipes", Object.values(arrows).some(buttonFor));
    playWaiting();
  });

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const arrow = arrows[event.key];
    if (!arrow || !isShortcut(event) || !buttonFor(arrow)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || waiting.length === 0) press(arrow);
  };
  document.addEventListener("keydown", onKey, { capture: true, signal: session.signal });

  /** @type {PointerEvent | null} */
  let start = null;
  board.onpointerdown = (event) => {
    start = board.matches(".swipes") ? event : null;
    if (start && !(event.target instanceof HTMLButtonElement)) board.setPointerCapture(event.pointerId);
  };
  board.onpointerup = (end) => {
    const [x, y] = start ? [end.x - start.x, end.y - start.y] : [0, 0];
    start = null;
    if (Math.hypot(x, y) < shortestSwipe) return;
    if (Math.abs(x) > Math.abs(y)) press(x < 0 ? "←" : "→");
    else press(y < 0 ? "↑" : "↓");
  };
}
