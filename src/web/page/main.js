// Shows the screen that the address names: "#game/TOKEN", "#past/TOKEN" for a game that has a later one in its
// series, "#join/INVITATION", or else the lobby. The token is all that a page needs to come back to its game, and
// after the # it is sent to no server.

import { button, byId, explain, fill, make } from "./dom.js";
import { guardDoubleClicks } from "./double_click.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { ask, Refusal } from "./protocol.js";
import { browserKey } from "./remembered.js";

/** @param {string} invitation @param {AbortSignal} signal */
async function join(invitation, signal) {
  const { token } = await ask("join", { key: browserKey() }, { token: invitation, signal });
  location.replace(`#game/${token}`);
}

let leaving = new AbortController();

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [, screen, token] = /^#(game|past|join)\/(\w+)/.exec(location.hash) ?? [];
  const clear = () => {
    document.title = "gameframe";
    fill(byId("heading"));
    fill(byId("screen"));
  };
  clear();
  try {
    await (screen === "join" ? join(token, signal) : screen ? showGame(token, signal) : showLobby(signal));
  } catch (error) {
    if (signal.aborted) return;
    leaving.abort();
    clear();
    const again = error instanceof Refusal && error.passing && button("Try again", "", route);
    const home = screen && Object.assign(make("a", "button primary", "Choose a game"), { href: "#" });
    fill(byId("screen"), make("div", "notice", make("p", "", explain(error)), again, home));
  }
}

function startTheme() {
  const root = document.documentElement;
  root.dataset.theme = localStorage.getItem("theme") ?? "";
  byId("theme").onclick = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const wanted = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    root.dataset.theme = wanted === system ? "" : wanted;
    localStorage.setItem("theme", root.dataset.theme);
  };
}

startTheme();
guardDoubleClicks();
addEventListener("hashchange", route);
await route();
