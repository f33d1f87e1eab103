import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { build, launch, phone, shareBrowserAndServer, smallPhone } from "./harness.js";

const run = promisify(execFile);
const { visit } = shareBrowserAndServer();
let scratch, freshModule;

async function buildFreshGame() {
  await run(`${build}/bin/gameframe`, ["new", "fresh"], { cwd: scratch });
  const cwd = `${scratch}/fresh`;
  await run("cmake", ["-B", "build", `-DCMAKE_PREFIX_PATH=${build}`, "-DCMAKE_BUILD_TYPE=None"], { cwd });
  await run("cmake", ["--build", "build", "--target", "fresh_module"], { cwd });
  return `${cwd}/build/fresh.so`;
}

before(async () => {
  scratch = await mkdtemp(`${tmpdir()}/gameframe-`);
  freshModule = buildFreshGame(); // while the other tests run
  freshModule.catch(() => {});
});

after(async () => {
  await Promise.allSettled([freshModule]);
  await rm(scratch, { recursive: true });
});

test("the keyboard is enough, and a 19 x 19 grid fits a phone", async (t) => {
  const me = await visit(t, phone);
  const { page } = me;
  await me.start("tictactoe", ["human", "human"], { options: { rows: 19, cols: 19, line: 5 } });
  const table = await page.locator(".table").boundingBox();
  const corner = await page.locator('[data-move="s19"]').boundingBox();
  assert.ok(table.x >= 0 && corner.x + corner.width <= phone.viewport.width);

  await page.locator("#theme").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await me.reach(1);
  await page.keyboard.type("/k10\n");
  await me.reach(2);
  assert.deepEqual(await me.moves(), ["b3", "k10"]);
  await page.locator("#move").blur();
  await page.keyboard.press("ArrowLeft");
  await me.status("After move 1 of 2");
});

test("a move in each example game", async (t) => {
  const me = await visit(t);
  for (const game of ["nim", "connect_four", "othello", "pig", "liars_dice", "goofspiel"]) {
    await me.start(game, ["human", "random"]);
    assert.ok(await me.clickAnyMove());
    await me.reach(2);
    await me.page.locator("#new").click();
  }
});

test("Hearts on a small phone: your hand is at the bottom, and each card can be tapped", async (t) => {
  const me = await visit(t, smallPhone);
  const { page } = me;
  await me.start("hearts", ["duck", "human", "duck", "duck"]);
  await me.status("Your move");
  const [right, own, left, top] = await Promise.all(
    [1, 2, 3, 4].map((seat) => me.zone(`Seat ${seat}`).boundingBox()),
  );
  assert.ok(top.y < left.y && left.x < right.x && left.y < own.y);
  const tappable = await page.locator("#board [data-move]").evaluateAll(
    (cards) =>
      cards.filter((card) => {
        const { x, y } = card.getBoundingClientRect();
        return [4, 34].every((far) => card.contains(document.elementFromPoint(x + far, y + far)));
      }).length,
  );
  assert.equal(tappable, 13);

  // The second click of two would land on the card that has taken the first one's place.
  const first = page.locator("#board [data-move]").first();
  await me.click(first);
  await first.dispatchEvent("click", { detail: 2 });
  for (let card = 0; card < 3; card++) {
    await me.status("Your move");
    const chosen = page.locator("#board [data-move]").last();
    const move = await chosen.getAttribute("data-move");
    await me.click({ click: () => me.tap(chosen) });
    assert.ok((await me.moves()).includes(move));
  }
  await page.locator(".trick .card-piece").first().waitFor();
});

test("chess turns for Black, names the seats and marks the last move", async (t) => {
  const me = await visit(t, smallPhone);
  const { page } = me;
  await me.start("chess", ["random", "human"]);
  await me.status("Your move");
  assert.deepEqual(await page.locator(".who small").allTextContents(), ["White", "Black"]);
  assert.equal(await page.locator(".figure-piece svg").count(), 32);
  assert.equal(await page.locator(".cell.marked").count(), 2);
  const square = (name) => page.getByLabel(`Board ${name},`);
  const [a1, h8] = await Promise.all([square("a1").boundingBox(), square("h8").boundingBox()]);
  assert.ok(h8.x < a1.x && h8.y > a1.y);
  assert.match(await square("a1").getAttribute("class"), /dark/);
  for (const name of ["g8", "f6"]) await me.click(square(name));
  assert.equal((await me.moves())[1], "Nf6");
});

test("hexagons with their goals, points with their lines, and tiles", async (t) => {
  const me = await visit(t, smallPhone);
  const { page } = me;
  await me.start("hex", ["human", "human"], { options: { size: 19 } });
  const corner = await page.locator('[data-move="s19"]').boundingBox();
  assert.ok(corner.x + corner.width <= smallPhone.viewport.width);
  assert.equal(await page.locator(".goal.c-blue").count(), 2);
  await me.click(page.locator('[data-move="s19"]'));
  await me.status("Blue to move");

  await page.locator("#new").click();
  await me.start("three_mens_morris", ["human", "human"], { position: "xox/o../.xo x" });
  assert.equal(await page.locator("#title").textContent(), "Three men's morris");
  assert.equal(await page.locator(".markings .line").count(), 16);
  for (const point of ["a1", "b2"]) await me.click(page.getByLabel(`Board ${point},`));
  assert.deepEqual(await me.moves(), ["a1b2"]);

  await page.locator("#new").click();
  await me.start("twenty48", ["human"], { position: "2,2,.,./.,.,.,./.,.,.,./.,.,.,./0" });
  await me.click(page.getByRole("button", { name: "Left" }));
  await page.locator(".cell:first-child .tile-piece", { hasText: "4" }).waitFor();
});

test("a game with only the default view is played by its buttons", async (t) => {
  const own = await launch("gameframe", "serve", "--plugin", `${build}/tests/web/plain_module.so`);
  t.after(own.stop);
  const me = await visit(t, { url: own.url });
  await me.start("plain", ["human", "human"]);
  for (const move of ["add1", "add2", "add1"]) await me.click(me.page.locator("#buttons").getByText(move));
  await me.status("Player 1 wins");
  await me.page.goto("about:blank");
});

test("two computers are watched, paused and stepped, and a change of pace leaves the table alone", async (t) => {
  const me = await visit(t);
  const { page } = me;
  await me.start("tictactoe", ["human", "perfect"]);
  const table = await page.locator(".table").elementHandle();
  await page.getByRole("button", { name: "Pause" }).click();
  await page.locator("#step").waitFor();
  assert.ok(await table.evaluate((element) => element.isConnected));

  await page.getByLabel("Change who plays seat 1").selectOption("perfect");
  await me.status("Paused");
  await page.locator("#step").click();
  await me.reach(1);
  assert.equal((await me.moves()).length, 1);
  await page.getByRole("button", { name: "Resume" }).click();
  await me.status("draw");
  assert.equal((await me.moves()).length, 9);
});

test("two browsers finish Liar's dice through a disconnect, and a name stays text", async (t) => {
  const host = await visit(t);
  await host.start("liars_dice", ["human", "invite"]);
  await host.page.locator("#links input").first().waitFor();
  const invitation = await host.link("Invitation to seat 2");
  const watcher = await visit(t, { url: await host.link("Link for watchers") });
  await host.page.keyboard.press("Escape");
  const guest = await visit(t, { url: invitation });

  const name = "<img src=x onerror=alert(1)>";
  await guest.page.getByLabel("Your name").fill(name);
  await guest.page.keyboard.press("Enter");
  await host.page.locator("#seats").getByText(name).waitFor();
  await host.clickAnyMove();
  await host.status(name);
  assert.equal(await host.page.locator("main img").count(), 0);
  await watcher.reach(1);
  assert.equal(await watcher.page.getByLabel(/^Seat \d, \?$/).count(), 6);

  await guest.page.goto("about:blank");
  await guest.page.goto(invitation);
  await guest.click(guest.page.getByRole("button", { name: "Liar!" }));
  for (const visitor of [host, guest, watcher]) await visitor.status(/wins?/);
});

test("seats that share a screen uncover their dice in turn", async (t) => {
  const me = await visit(t);
  await me.start("liars_dice", ["human", "human"]);
  for (const seat of [1, 2]) {
    await me.page.locator("#curtain", { hasText: `Player ${seat}` }).click();
    assert.equal(await me.page.getByLabel(`Seat ${3 - seat}, ?`).count(), 3);
    assert.equal(await me.page.getByLabel(`Seat ${seat}, ?`).count(), 0);
    await me.clickAnyMove();
  }
});

test("a page that loses its connection catches up", async (t) => {
  const host = await visit(t);
  await host.start("flip", ["human", "human"]);
  const watcher = await visit(t, { url: await host.link("Link for watchers") });
  await host.page.keyboard.press("Escape");
  await watcher.status("to move");
  await watcher.page.route("**/api/*", (route) => route.abort());
  await host.clickAnyMove();
  await watcher.status("Connection lost");
  await host.clickAnyMove();
  await watcher.page.unroute("**/api/*");
  await watcher.reach(2);
  watcher.excuseFailedRequests();
});

test("gui is a player in gameframe play, and in a configuration", async (t) => {
  const play = await launch("gameframe", "play", "nim:stones=2", "gui", "perfect", "--host", "localhost");
  t.after(play.stop);
  assert.equal(new URL(play.url).hostname, "localhost");
  const me = await visit(t, { url: play.url });
  await me.clickAnyMove();
  await me.status("Perfect wins");
  assert.deepEqual(await play.exited, [0, null]);

  const driver = await launch("play_game", "examples/play_game/flip_gui.xml");
  t.after(driver.stop);
  const other = await visit(t, { url: driver.url });
  assert.ok(await other.clickAnyMove());
  await other.page.goto("about:blank");
});

test("a move in a game fresh from gameframe new", async (t) => {
  const own = await launch("gameframe", "serve", "--plugin", await freshModule);
  t.after(own.stop);
  const me = await visit(t, { url: own.url });
  await me.start("fresh", ["human", "random"]);
  assert.ok(await me.clickAnyMove());
  await me.reach(2);
  await me.page.goto("about:blank");
});
