import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import { test } from "node:test";
import { launch, shareBrowserAndServer, smallPhone } from "./harness.js";

const { visit, play } = shareBrowserAndServer();
const told = ({ page }, text) => page.locator("#toast", { hasText: text }).waitFor();
const square = ({ page }, name) => page.locator(`.cell[data-move="${name}"]`);

test("friends keep their names, follow Play again with the score and the position, and hear who is replaced", async (t) => {
  const host = await play(t, "tictactoe", ["human", "invite"], { position: "xx./oo./..." });
  const watcher = await visit(t, { url: await host.link("Link for watchers") });
  const guest = await visit(t, { url: await host.link("Invitation to seat 2"), ...smallPhone });
  await told(host, "Player 2 has joined");
  await host.page.getByText("has taken seat 2").waitFor();
  assert.equal(await host.page.getByLabel("Invitation to seat 2").count(), 0);
  await host.page.keyboard.press("Escape");

  await host.page.getByLabel("Your name").pressSequentially("An");
  await guest.page.getByLabel("Your name").fill("Bo");
  await host.page.locator("#seats").getByText("Bo").waitFor();
  await host.page.keyboard.type("na");
  await watcher.status("Anna to move");
  await square(host, "c1").click();
  await guest.status("Anna wins");
  const [download] = await Promise.all([
    host.page.waitForEvent("download"),
    host.page.locator("#save").click(),
  ]);
  assert.deepEqual(JSON.parse(await readFile(await download.path(), "utf8")).names, ["Anna", "Bo"]);

  await host.page.getByRole("button", { name: "Play again" }).dblclick();
  for (const { page } of [host, guest, watcher])
    await page.getByText("Wins after 1 game: Anna 1, Bo 0").waitFor();
  await square(host, "c3").click();
  await square(guest, "c2").tap();
  await watcher.page.getByText("Wins after 2 games: Anna 1, Bo 1").waitFor();

  await guest.page.getByRole("button", { name: "Play again" }).tap();
  for (const visitor of [guest, watcher]) await visitor.status(/Anna.* to move/);
  await host.page.getByLabel("Change who plays seat 2").selectOption("easy");
  await Promise.all([told(guest, "given your seat"), told(watcher, "Easy has taken over from Bo")]);

  await watcher.page.goBack();
  await watcher.status("Bo wins");
  await watcher.page.getByRole("button", { name: "Next game" }).click();
  await watcher.status("Anna to move");
  await watcher.page.locator("#new").click();
  await watcher.page.locator("#file").setInputFiles(await download.path());
  await watcher.status("Anna wins");
});

test("a guest in Liar's dice gets in after a lost answer, and in a second browser", async (t) => {
  const host = await play(t, "liars_dice", ["human", "invite"]);
  const invitation = await host.link("Invitation to seat 2");
  await host.page.keyboard.press("Escape");
  const first = await visit(t);
  await first.page.route("**/api/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await first.page.goto(invitation);
  await first.page.getByRole("button", { name: "Try again" }).click();
  await host.clickAnyMove();
  await first.status("Your move");

  const second = await visit(t, { url: invitation });
  await second.page.getByText("opened in another browser").waitFor();
  const again = host.page.getByRole("button", { name: "Invite again" });
  assert.equal(await again.count(), 0);
  const firstLink = first.page.url();
  await first.page.goto("about:blank");
  await told(host, "Player 2 is away");
  host.page.once("dialog", (question) => question.accept());
  await again.click();
  await host.page.locator("dialog").waitFor();
  await second.page.goto(await host.link("Invitation to seat 2"));

  await first.page.goto(firstLink);
  await first.page.locator("#replaced", { hasText: "so you are watching" }).waitFor();
  assert.equal(await first.page.getByLabel(/^Seat \d, \?$/).count(), 6);
  await second.page.getByRole("button", { name: "Liar!" }).click();
  for (const visitor of [host, first, second]) await visitor.status(/wins?/);
  for (const guest of [first, second]) guest.excuseFailedRequests();
});

test("computers begin once the page is there, at the pace that was last chosen", async (t) => {
  const me = await visit(t);
  const { page } = me;
  await me.start("tictactoe", ["human", "random"]);
  await page.locator("#pace").selectOption("4000");
  await page.locator("#new").click();
  await page.locator('[data-game="tictactoe"]').click();
  await page.getByLabel("Seat 1", { exact: true }).selectOption("medium");
  await page.locator("#start").click();
  await me.status("is thinking");
  assert.deepEqual([await me.moves(), await page.locator("#pace").inputValue()], [[], "4000"]);
});

test("a gui game names its people, and a watcher in the background has all of it after the end", async (t) => {
  const game = await launch("gameframe", "play", "tictactoe", "gui", "gui");
  t.after(game.stop);
  const first = await visit(t, { url: game.url });
  await first.arrive();
  const second = await visit(t, { url: game.urls[1] });
  await square(first, "a1").click();
  await first.status("Player 2 ");
  await second.page.getByLabel("Your name").fill("Bo");
  await first.status("Bo to move");
  await square(second, "a2").click();

  const watcher = await visit(t, { url: await first.link("Link for watchers") });
  await first.page.keyboard.press("Escape");
  await watcher.reach(2);
  await watcher.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  for (const [index, name] of ["b1", "b2", "c1"].entries())
    await square([first, second][index % 2], name).click();
  assert.deepEqual(await game.exited, [0, null]);
  await watcher.status("Player 1 wins");
  await watcher.page.locator("#first").click();
  await watcher.status("The start");
  assert.equal(await watcher.page.locator("#new:visible, .brand[href]").count(), 0);
  for (const visitor of [first, second, watcher]) visitor.excuseFailedRequests();
});

test("behind a proxy, with --url, the page works and its links lead through the proxy", async (t) => {
  const proxy = createServer().listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const url = `http://games.localhost:${proxy.address().port}/play/`;
  const server = await launch("gameframe", "serve", "--url", url);
  // As nginx does unless told otherwise, it names the server by its address.
  proxy.on("request", (request, response) => {
    const target = new URL(request.url.replace("/play/", "/"), server.url);
    const headers = { ...request.headers, host: target.host };
    const onward = forward(target, { method: request.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  const host = await visit(t, { url: server.url });
  await host.start("tictactoe", ["invite", "human"]);
  const invitation = await host.link("Invitation to seat 1");
  assert.ok(invitation.startsWith(`${url}#join/`));
  const guest = await visit(t, { url: invitation });
  t.after(() => (server.stop(), proxy.close().closeAllConnections()));
  await guest.clickAnyMove();
  await host.reach(1);
});
