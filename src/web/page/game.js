// The screen of one game: it joins the stage and the panels to the session, and runs the toolbar and the keys.

import { AnalysisPanel } from "./analysis.js";
import { announceArrivals } from "./arrivals.js";
import { attempt, byId, fill, isShortcut, make, template } from "./dom.js";
import { showMoveList } from "./move_list.js";
import { rememberGame } from "./remembered.js";
import { showSeats } from "./seats.js";
import { followSeries } from "./series.js";
import { Session } from "./session.js";
import { openShare } from "./share.js";
import { Stage } from "./stage.js";
import { reflowed, titleOf } from "./words.js";

/** @typedef {{run: () => unknown, enabled: () => boolean, keys?: string[]}} Command */

/** @param {Session} session */
async function save(session) {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([await session.saved()], { type: "application/jsonl" }));
  link.download = `${session.state.game.split(":")[0]}.jsonl`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Each of these has a button with its name. @param {Session} session @param {Stage} stage @returns {Record<string, Command>} */
function commandsOf(session, stage) {
  const earlier = () => session.soughtPly > session.state.firstPly;
  const later = () => session.soughtPly < session.moves.length;
  return {
    first: { run: () => session.goTo(0), enabled: earlier, keys: ["Home"] },
    back: { run: () => session.goTo(session.soughtPly - 1), enabled: earlier, keys: ["ArrowLeft"] },
    next: { run: () => session.goTo(session.soughtPly + 1), enabled: later, keys: ["ArrowRight"] },
    last: { run: () => session.goTo(Infinity), enabled: later, keys: ["End"] },
    hint: {
      run: () => stage.hint(),
      enabled: () => session.onTurn && session.state.may.advice,
      keys: ["h", "H"],
    },
    undo: { run: () => session.ask("undo"), enabled: () => session.state.may.undo, keys: ["u", "U"] },
    resign: {
      run: () => confirm("Resign this game?") && session.ask("resign"),
      enabled: () => session.onTurn,
    },
    save: { run: () => save(session), enabled: () => session.state.may.save },
    "share-game": { run: () => openShare(session), enabled: () => !session.state.closed },
  };
}

/** @param {Session} session @param {Stage} stage */
function connectControls(session, stage) {
  const commands = commandsOf(session, stage);
  const input = byId("move", HTMLInputElement);
  if (input.offsetWidth < 110) input.placeholder = "Type…";
  input.onkeydown = ({ key }) => void (key === "Escape" && input.blur());
  byId("typed").onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) void attempt(() => session.play(input.value).then(() => (input.value = "")));
  };
  for (const [id, { run }] of Object.entries(commands)) byId(id).onclick = () => attempt(run);
  session.onChange(() => {
    for (const [id, { enabled }] of Object.entries(commands))
      byId(id, HTMLButtonElement).disabled = !enabled();
    input.disabled = !session.playing;
    byId("save").title = session.state.may.save ? "" : "This game cannot be saved from here now";
  });

  /** @type {Command[]} */
  const keyed = [
    ...Object.values(commands),
    { run: () => input.focus(), enabled: () => !input.disabled, keys: ["/"] },
    { run: () => stage.clicks.takeBack(1), enabled: () => stage.clicks.started, keys: ["Backspace"] },
    { run: () => stage.clicks.takeBack(Infinity), enabled: () => stage.clicks.started, keys: ["Escape"] },
  ];
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!isShortcut(event)) return;
    const command = keyed.find(({ keys, enabled }) => keys?.includes(event.key) && enabled());
    if (!command) return;
    event.preventDefault();
    void attempt(command.run);
  };
  document.addEventListener("keydown", onKey, { signal: session.signal });
}

/** @param {Session} session */
function showTabs(session) {
  const names = ["moves", "analysis", "rules"];
  /** @param {string} chosen */
  const choose = (chosen) => {
    for (const name of names) {
      byId(`tab-${name}`).ariaPressed = String(name === chosen);
      byId(`pane-${name}`).hidden = name !== chosen;
    }
  };
  choose("moves");
  const analysis = new AnalysisPanel(session, showMoveList(session));
  for (const name of names) {
    byId(`tab-${name}`).onclick = () => {
      choose(name);
      analysis.refresh();
      // A phone now has room for the table and the analysis together.
      if (name === "analysis") byId("screen").scrollIntoView();
    };
  }
  const rules = reflowed(session.state.description);
  byId("description").textContent = rules || "This game does not describe its rules.";
  // Newcomers see the rules under the first few moves, without looking for them.
  session.onChange(() => (byId("primer").textContent = session.moves.length < 6 ? rules : ""));
}

/** @param {string} token @param {AbortSignal} signal */
export async function showGame(token, signal) {
  const session = await Session.open(token, signal);
  const { game, seats, may, hosted, next } = session.state;
  const title = session.state.title || titleOf(game);
  fill(byId("screen"), template("game"));
  fill(byId("heading"), template("game-heading"));
  fill(byId("title"), title, make("small", "wide", game.split(":")[1]?.replaceAll(",", ", ")));

  connectControls(session, new Stage(session));
  showTabs(session);
  void attempt(() => showSeats(session, () => openShare(session)));
  session.onChange(() => (document.title = `${session.onTurn ? "Your move · " : ""}${title}`));
  announceArrivals(session);
  followSeries(session);
  if (hosted) rememberGame(token);
  // A server with one game has no first screen to go to.
  byId("new").hidden = !hosted;
  if (!hosted) document.querySelector(".brand")?.removeAttribute("href");
  if (may.pace && !next && seats.some(({ kind }) => kind === "invited"))
    void attempt(() => openShare(session));
  await session.follow();
}
