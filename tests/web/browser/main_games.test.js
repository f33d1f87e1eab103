// Whole games, which scripts/test-browser plays in Firefox as well as Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, shareBrowserAndServer } from "./harness.js";

const { visit } = shareBrowserAndServer();

test("a whole game of Flip, with a take of equal dice", async (t) => {
  const me = await visit(t);
  await me.start("flip", ["human", "random"], { position: "46/3/11125/5/1" });
  const middle = (value) => me.zone("Middle").getByLabel(`Middle, ${value}`);
  await me.click(middle(2));
  await me.click(me.page.getByRole("button", { name: "Start over" }));
  for (const value of [1, 1, 2]) await me.click(middle(value).first());
  assert.equal(await middle(1).count(), 1);
  assert.equal(await me.page.locator('[data-move="112f1"]').count(), 2, "a die just taken can be flipped");
  await me.click(me.zone("Seat 1").getByLabel("Seat 1, 4"));
  assert.equal((await me.moves())[0], "112f4");

  while (await me.clickAnyMove());
  await me.status(/wins?/);
});

test("a whole game of Mastermind, handed to the computer and back", async (t) => {
  const me = await visit(t, phone);
  await me.start("mastermind", ["human"], { options: { secret: "3527" } });
  const guess = async (code) => {
    for (const digit of code) await me.click(me.page.getByLabel(`Colours, ${digit}`));
    await me.click(me.page.getByRole("button", { name: `Guess ${code}` }));
  };
  await guess("3251");
  assert.equal(await me.zone("Feedback").locator(".c-black").count(), 1);
  assert.equal(await me.zone("Feedback").locator(".c-white").count(), 2);
  assert.deepEqual(await me.zone("Secret").locator(".piece").allTextContents(), [..."????"]);

  const seat = me.page.getByLabel("Change who plays seat 1");
  await seat.selectOption("minimax");
  await me.page.locator("#pace").selectOption("0");
  await me.status("Minimax wins");
  assert.equal(await seat.count(), 0, "a result cannot be handed to another player");
  await me.click(me.page.locator("#undo"));
  await seat.selectOption("human");
  await me.status("Your move");
  for (const digit of "3527") {
    await me.page.getByLabel(`Colours, ${digit}`).focus();
    await me.click({ click: () => me.page.keyboard.press("Enter") });
  }
  await me.page.keyboard.press("Enter");
  await me.status("You win");
  assert.deepEqual(await me.zone("Secret").locator(".piece").allTextContents(), [..."3527"]);
});

test("a whole game of TicTacToe, with its analysis, a reload, saving and opening", async (t) => {
  const me = await visit(t);
  const { page } = me;
  await me.start("tictactoe", ["human", "human"]);
  for (const square of ["b2", "b1", "a1", "c3"]) await me.click(page.locator(`[data-move="${square}"]`));
  await page.reload();
  await me.reach(4);
  await page.locator("#hint").click();
  await page.locator(".cell.suggested").waitFor();
  for (const square of ["a3", "a2", "c1"]) await me.click(page.locator(`.cell[data-move="${square}"]`));
  await me.status("Player 1 wins");

  await page.locator("#tab-analysis").click();
  await page.getByRole("button", { name: "The losing move: 2. b1" }).click();
  await me.status("After move 1 of 7");
  await page.locator(".values li").nth(7).waitFor();
  assert.equal(await page.locator(".values li", { hasText: "draw" }).count(), 4);

  const file = await me.save();
  await page.locator("#new").click();
  await page.locator("#file").setInputFiles(file);
  await me.status("Player 1 wins");
  assert.deepEqual(await me.moves(), ["b2", "b1", "a1", "c3", "a3", "a2", "c1"]);
});
