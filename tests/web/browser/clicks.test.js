// Clicks and keys that come quickly, twice, or before the server has answered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shareBrowserAndServer, smallPhone } from "./harness.js";

const { play } = shareBrowserAndServer();
const people = ["human", "human"];

test("Mastermind keeps every peg that is clicked while the replies are slow, and each of a double click", async (t) => {
  const me = await play(t, "mastermind:secret=6666", ["human"]);
  const colour = (digit) => me.page.getByLabel(`Colours, ${digit}`);
  const release = await me.holdUp("view");
  for (const digit of "1234") await colour(digit).click();
  release();
  await me.click(me.page.getByRole("button", { name: "Guess 1234" }));

  await me.doubleClick(colour(5));
  await colour(2).dblclick();
  await me.click(me.page.getByRole("button", { name: "Guess 5522" }));
  assert.deepEqual(await me.moves(), ["1234", "5522"]);
});

test("a double click or a double tap makes one move in Nim", async (t) => {
  const me = await play(t, "nim", people, smallPhone);
  const take = (count) => me.page.locator(`#buttons [data-move="${count}"]`);
  await me.doubleClick(take(1));

  const release = await me.holdUp("move");
  await take(2).dblclick();
  release();
  await me.reach(2);

  // The taps are timed in the page, since a loaded machine could stretch those that come from here.
  await me.page.evaluate(() =>
    Object.defineProperty(Event.prototype, "timeStamp", { value: performance.now() + 1000 }),
  );
  await me.click({ click: () => take(3).tap() });
  await take(3).tap();
  await me.type("1");
  assert.deepEqual(await me.moves(), ["1", "2", "3", "1"]);
});

test("a double click leaves the next player's curtain down", async (t) => {
  const me = await play(t, "liars_dice", people);
  const curtain = me.page.locator("#curtain");
  await curtain.click();
  await me.doubleClick(me.page.locator("#board [data-move]").first());
  assert.match(await curtain.innerText(), /^Player 2/);
  assert.equal(await me.page.locator("#board .piece:visible, #moves li:visible").count(), 0);
});

test("a double click in Flip only takes, and the caption counts down", async (t) => {
  const me = await play(t, "flip", people, { position: "13/256/11235/5/1", reducedMotion: "no-preference" });
  const caption = (text) => me.page.locator("#caption", { hasText: text }).waitFor();
  const middle = (value) => me.page.getByLabel(`Middle, ${value}`).first();
  await caption("up to 4 in all");
  // The die that was taken is held at the start of its flight, where the second click meets it.
  const devTools = await me.page.context().newCDPSession(me.page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await me.doubleClick(middle(3));
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 100 });
  await caption("up to 1 more");
  await me.click({ click: () => me.page.keyboard.press("Escape") });

  const release = await me.holdUp("view");
  await middle(1).dblclick();
  release();
  await caption("up to 3 more");
  await me.click(me.page.getByLabel("Seat 2, 6"));
  assert.deepEqual(await me.moves(), ["1p6"]);
});

test("of three equal dice, the one that was clicked sets off for the hand", async (t) => {
  const me = await play(t, "flip", people, { position: "46/3/11125/5/1", reducedMotion: "no-preference" });
  const travelled = await me.page
    .getByLabel("Middle, 1")
    .nth(1)
    .evaluate(async (die) => {
      const from = die.getBoundingClientRect();
      const board = document.getElementById("board");
      die.click();
      await new Promise((redrawn) => new MutationObserver(redrawn).observe(board, { childList: true }));
      const start = board.querySelector("[data-move] .marked").getBoundingClientRect();
      return (
        Math.hypot(
          start.left + start.right - from.left - from.right,
          start.top + start.bottom - from.top - from.bottom,
        ) / 2
      );
    });
  assert.ok(travelled < 10);
});

test("arrows on the table stay there while the other side thinks, and do not hand a seat over", async (t) => {
  const me = await play(t, "tictactoe", ["human", "random"]);
  const { page } = me;
  await page.locator("#pause").click();
  await page.locator("#step").waitFor();
  await page.locator('[data-move="b2"]').press("Enter");
  await me.status("Paused");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator("#felt.past").count(), 0);

  const menu = page.getByLabel("Change who plays seat 2");
  await menu.evaluate((select) => select.addEventListener("change", () => (window.handedOver = true)));
  await menu.press("ArrowDown");
  assert.equal(await page.evaluate(() => window.handedOver), undefined);
});

test("the focus reaches Pass and Hold, and Esc leaves the move box", async (t) => {
  const focused = (page, move) => page.locator(`[data-move="${move}"]:focus`).waitFor();
  const pig = await play(t, "pig", people, { position: "0,0/9/1" });
  await pig.page.locator('[data-move="roll"]').press("ArrowRight");
  await focused(pig.page, "hold");
  await pig.page.keyboard.press("/");
  await pig.page.locator("#move:focus").waitFor();
  await pig.page.keyboard.press("Escape");
  await pig.page.locator("#move:not(:focus)").waitFor();

  const othello = await play(t, "othello", people, {
    position: `XO${"-".repeat(25)}XX------XX${"-".repeat(19)}XO------ X`,
  });
  await othello.page.locator('[data-move="c1"]').press("Enter");
  await focused(othello.page, "pass");
  await othello.page.keyboard.press("Enter");
  await othello.page.locator("#last-move", { hasText: "White: pass" }).waitFor();
  await focused(othello.page, "c8");
  await othello.page.keyboard.press("Enter");
  await othello.status("10 discs to 0, and the winner gets the 54 empty squares");
});

test("2048 takes swipes and arrows, even before the last one is answered", async (t) => {
  const position = ".,.,.,./.,2,4,./.,8,16,./.,.,.,./0";
  const me = await play(t, "twenty48", ["human"], { position, ...smallPhone });
  const { page } = me;
  const box = await page.locator(".table").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });

  const release = await me.holdUp("move");
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x + 10, y: y - 80 });
  await touch("touchEnd");
  await page.keyboard.press("ArrowLeft");
  release();
  await me.reach(3);
  const [first, , second] = await me.moves();
  assert.deepEqual([first, second, await page.evaluate(() => scrollY)], ["up", "left", 0]);
});
