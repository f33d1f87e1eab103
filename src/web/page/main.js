// Shows the screen that the address names: "#game/TOKEN", "#join/INVITATION", or else the lobby. The token is
// all that a page needs to come back to its game, and after the # it is sent to no server.

import { byId, explain, fill, make } from "./dom.js";
import { guardDoubleClicks } from "./double_click.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { ask } from "./protocol.js";

/** An invitation works once, so this browser remembers the seat that it got. @param {string} invitation */
async function join(invitation) {
  const key = `seat ${invitation}`;
  const token = localStorage.getItem(key) ?? (await ask("join", {}, { token: invitation })).token;
  localStorage.setItem(key, token);
  location.replace(`#game/${token}`);
}

let leaving = new AbortController();

async function route() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const [, screen, token] = /^#(game|join)\/(\w+)/.exec(location.hash) ?? [];
  const clear = () => {
    document.title = "gameframe";
    fill(byId("heading"));
    fill(byId("screen"));
  };
  clear();
  try {
    await (screen === "game" ? showGame(token, signal) : screen === "join" ? join(token) : showLobby(signal));
  } catch (error) {
    if (signal.aborted) return;
    leaving.abort();
    clear();
    const home = screen && Object.assign(make("a", "button primary", "Choose a game"), { href: "#" });
    fill(byId("screen"), make("div", "notice", make("p", "", explain(error)), home));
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
