// The analysis pane. Where a test needs the solver to run out of time, it takes the proofs out of real answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shareBrowserAndServer } from "./harness.js";

const { play } = shareBrowserAndServer();
const people = ["human", "human"];
/** O's first move loses. */
const lostGame = { moves: "b2 b1 a1 c3 a3 a2 c1" };

const verdict = ({ page }, text) => page.locator("#verdict", { hasText: text }).waitFor();

/** Opens the pane, with each answer changed by `change(answer, question)`. */
async function analyze({ page }, change) {
  if (change) {
    await page.route("**/api/analyze", async (route) => {
      const json = await (await route.fetch()).json();
      await route.fulfill({ json: { ...json, ...change(json, route.request().postDataJSON()) } });
    });
  }
  await page.locator("#tab-analysis").click();
}

test("a proof outlasts a later guess, and the better move can be tried in a copy", async (t) => {
  const me = await play(t, "tictactoe", people, lostGame);
  const { page } = me;
  const guess = (move) => ({ ...move, proof: undefined, share: move.move === "b1" ? 0.9 : 0.4 });
  await analyze(me, ({ moves }, question) =>
    question.ply === 1 && question.moves
      ? { solved: false, outlook: { share: 0.2 }, moves: moves.map(guess) }
      : {},
  );
  const slip = page.getByRole("button", { name: "The losing move: 2. b1, by Player 2" });
  await slip.click();
  await page.getByText("Words are proved, and percentages estimated").waitFor();
  const rows = await page.locator(".values li").allTextContents();
  assert.match(rows[0], /draw/);
  assert.match(rows.at(-1), /^b1loss/);
  assert.ok(await slip.isVisible());

  await page.getByRole("button", { name: /^Try [ac][13] instead/ }).click();
  await me.status("Player 1 to move");
  assert.match(String(await me.moves()), /^b2,[ac][13]$/);
  await page.goBack();
  await me.status("Player 1 wins");
});

test("the pane says that it is working, or waiting, and then that the game was lost from the start", async (t) => {
  const me = await play(t, "nim:stones=4", people, { moves: "1 3" });
  const release = await me.holdUp("analyze");
  const busy = { status: 503, json: { error: "busy" } };
  await me.page.route("**/api/analyze", (route) => route.fulfill(busy), { times: 1 });
  await analyze(me);
  await verdict(me, "Waiting for the computer");
  release();
  await verdict(me, "lost from the start for Player 1");
  me.errors = me.errors.filter((error) => !error.includes("503"));
});

test("with no proof, the pane names the loser's largest estimated drop", async (t) => {
  const me = await play(t, "tictactoe", people, lostGame);
  const shares = [0.5, 0.55, 0.65, 0.3, 0.8, 0.85, 0.9, 1];
  await analyze(me, (_, { ply }) => ({ solved: false, outlook: { share: shares[ply] }, moves: [] }));
  await verdict(me, "The largest estimated drop: 4. c3, by Player 2, from 70% to 20%");
});

test("a roll of 1 is not blamed on the player, and a move that is worse on average is", async (t) => {
  const me = await play(t, "pig", people, { position: "0,0/9/1" });
  // Whatever the die shows, seat 1 is told that it was unlucky.
  await me.page.locator('[data-move="roll"]').click();
  await me.reach(2);
  await analyze(me, ({ subject }, { ply }) => {
    const share = [0.6, 0.5, 0.1][ply];
    return { solved: false, outlook: { share: subject === 1 ? share : 1 - share }, moves: [] };
  });
  await verdict(me, /1\. roll, by Player 1, from 60% to 50%$/);
});

test("quick arrows add up, and a click on the graph outlasts its drawing", async (t) => {
  const me = await play(t, "tictactoe", people, lostGame);
  const { page } = me;
  await page.reload();
  await me.reach(7);
  const views = await me.holdUp("view");
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowLeft");
  views();
  await me.status("After move 3 of 7");

  const answers = await me.holdUp("analyze");
  await analyze(me);
  await verdict(me, "Looking for the turning point: 8 positions to go");
  await page.locator("#graph svg").hover({ position: { x: 8, y: 30 } });
  await page.mouse.down();
  answers();
  await verdict(me, "The losing move");
  await page.mouse.up();
  await me.status("The start");
});

test("while the others move faster than the analysis, it shows the latest position that it has weighed", async (t) => {
  const me = await play(t, "tictactoe", ["human", "random"]);
  const { page } = me;
  await page.locator("#pause").click();
  await analyze(me);
  await page.locator(".values li").nth(8).waitFor();
  await me.holdUp("analyze");
  await me.type("b2");
  await page.getByRole("heading", { name: "Your moves, at move 1" }).waitFor();
  assert.equal(await page.locator(".values button:disabled").count(), 9);
});
