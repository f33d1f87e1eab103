import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { build, launch, shareBrowserAndServer, smallPhone, stateFolder } from "./harness.js";

const { visit } = shareBrowserAndServer();

test("the games are the user's alone, and a store that cannot be made is explained", () => {
  const modeOf = (path) => statSync(`${stateFolder}/${path}`).mode & 0o777;
  assert.equal(modeOf("gameframe"), 0o700);
  for (const ending of ["", "-wal", "-shm"]) assert.equal(modeOf(`gameframe/games.sqlite${ending}`), 0o600);

  const { status, stderr } = spawnSync(`${build}/bin/gameframe`, ["serve", "--store", stateFolder]);
  assert.equal(status, 2);
  assert.match(String(stderr), /cannot keep games in .*not a file.*--store/);
});

test("a page goes on after its server is killed, and the first screen lists its games", async (t) => {
  let server = await launch("gameframe", "serve"); // beside the other, on the same store
  const me = await visit(t, { url: server.url, ...smallPhone });
  t.after(() => server.stop());
  const { page } = me;
  await me.start("mastermind", ["human"], { options: { secret: "1111" } });
  await me.type("1111");
  await page.locator("#new").click();
  await me.start("tictactoe", ["human", "random"]);
  await me.clickAnyMove();
  await me.reach(2);

  await server.kill();
  await me.status("Connection lost");
  server = await launch("gameframe", "serve");
  await me.status("Your move");
  await me.clickAnyMove();
  await me.reach(4);

  await page.locator("#new").click();
  const games = page.locator(".own-games li");
  await games.first().waitFor();
  assert.deepEqual(await games.locator("b, .standing").allTextContents(), [
    "Tic-tac-toe",
    "Your move",
    "Mastermind",
    "You won",
  ]);
  await page.getByLabel("Remove Mastermind").click();
  await page.reload();
  await games.locator("a").click();
  await me.reach(4);
  me.excuseFailedRequests();
});

test("20 kills in mid-play lose no move that was acknowledged or shown", async (t) => {
  const start = () => launch("gameframe", "serve", "--store", `${stateFolder}/killed.sqlite`);
  let server = await start();
  t.after(() => server.stop());
  const { url } = server;
  const ask = async (name, body, token) => {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    const response = await fetch(`${url}api/${name}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    assert.ok(response.ok, answer.error);
    return answer;
  };

  const games = [];
  /** Takes the game's moves from the server, which must have all that it gave or took before. */
  const catchUp = async (game) => {
    const state = await ask("state", {}, game.token);
    const moves = state.moves.map(({ text }) => text);
    assert.deepEqual(moves.slice(0, game.moves.length), game.moves);
    game.moves = moves;
    return state;
  };
  let acknowledged = 0;
  const playOn = async (slot, onMove) => {
    for (;;) {
      if (!slot.game) {
        const { token } = await ask("start", {
          game: "tictactoe:rows=9,cols=9,line=9",
          seats: slot.seats,
          pace: 0,
        });
        games.push((slot.game = { token, moves: [] }));
      }
      const { game } = slot;
      const { result, view } = await catchUp(game);
      const move = view.zones[0].cells.find(({ click }) => click)?.click.move;
      if (result) slot.game = null;
      if (!move) continue;
      await ask("move", { move, ply: game.moves.length }, game.token);
      game.moves.push(move);
      acknowledged++;
      onMove();
    }
  };

  const slots = ["human", "human", "random", "random"].map((other) => ({ seats: ["human", other] }));
  for (let kill = 0; kill < 20; kill++) {
    let onMove;
    const moved = new Promise((resolve) => (onMove = resolve));
    const playing = Promise.all(slots.map((slot) => assert.rejects(playOn(slot, onMove), TypeError)));
    await Promise.race([moved, playing]);
    await sleep(kill);
    await server.kill();
    await playing;
    server = await start();
    assert.equal(server.url, url);
  }
  for (const game of games) await catchUp(game);
  t.diagnostic(`${acknowledged} moves acknowledged in ${games.length} games`);
  assert.ok(acknowledged >= 20);
});
