// What can be seen and reached on a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shareBrowserAndServer, smallPhone } from "./harness.js";

const { visit, play } = shareBrowserAndServer();

/** Whether a finger reaches each of these without scrolling. */
const inSight = (targets) =>
  targets.evaluateAll(
    (elements) =>
      elements.length > 0 &&
      elements.every((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
  );

/** The words that are cut off, and the controls that are too small for a finger. */
const flawsOf = (page) =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const cut = shown("h1, .zone-name, .zone-name b, .who > *, .status, .move-buttons button").filter(
      (one) => {
        const { left, right } = one.getBoundingClientRect();
        return one.scrollWidth > one.clientWidth + 1 || left < 0 || right > innerWidth;
      },
    );
    const small = shown("button:not(.cell), a, select, input, .tray button").filter(
      (one) => Math.min(one.offsetWidth, one.offsetHeight) < 36,
    );
    return [...cut, ...small].map((one) => one.ariaLabel ?? one.textContent);
  });

test("the first screen leads with the three main games, and a player that no longer fits is named", async (t) => {
  const { page } = await visit(t, smallPhone);
  await page.locator('[data-game="pig"]').waitFor();
  const games = await page
    .locator("[data-game]")
    .evaluateAll((cards) => cards.map((card) => card.dataset.game));
  assert.deepEqual(games.slice(0, 3), ["flip", "mastermind", "tictactoe"]);

  await page.locator('[data-game="mastermind"]').click();
  await page.getByLabel("Seat 1", { exact: true }).selectOption("optimal");
  await page.locator('[name="pegs"]').fill("7");
  await page.locator("#start").click();
  await page.getByText("Optimal cannot play with these options").waitFor();
  assert.equal(await page.getByLabel("Seat 1", { exact: true }).inputValue(), "optimal");
  assert.equal(new URL(page.url()).hash, "");
});

test("Mastermind's colours and the row in hand stay in sight", async (t) => {
  const me = await play(t, "mastermind:secret=6666", ["human"], smallPhone);
  for (const viewport of [smallPhone.viewport, { width: 1280, height: 600 }]) {
    await me.page.setViewportSize(viewport);
    for (const digit of "12") {
      await me.click(me.page.getByLabel(`Colours, ${digit}`));
      assert.ok(await inSight(me.page.locator("#board button, #buttons button")));
    }
  }
});

test("the last move is written out, and nothing is cut off or too small, even with six seats", async (t) => {
  const lastMove = async (visitor, text) => {
    const line = visitor.page.locator("#last-move", { hasText: text });
    await line.waitFor();
    assert.ok(await inSight(line));
    assert.deepEqual(await flawsOf(visitor.page), []);
  };
  const flip = await play(t, "flip", ["human", "human"], { position: "13/256/11235/5/1", ...smallPhone });
  await flip.type("3f1");
  await lastMove(flip, "Player 1: 3f1 — takes");

  const six = ["human", ...Array(5).fill("random")];
  const pig = await play(t, "pig:seats=6", six, { position: "0,0,0,0,0,0/9/6", ...smallPhone });
  await pig.status("Your move");
  await lastMove(pig, "Random (seat 6)");
  assert.ok(await inSight(pig.zone("Rolls of seat 6")));

  const dice = await play(t, "liars_dice:seats=4", Array(4).fill("human"), {
    moves: "1x2 liar",
    ...smallPhone,
  });
  await lastMove(dice, /Player 2.* liar/);
});

test("a tap on cells that are too small enlarges them, and the next one plays", async (t) => {
  const me = await play(t, "hex", ["human", "human"], smallPhone);
  const cell = me.page.locator('[data-move="f6"]');
  const centre = async () => {
    const { x, y, width, height } = await cell.boundingBox();
    return { x: x + width / 2, y: y + height / 2, width };
  };
  const before = await centre();
  await me.page.touchscreen.tap(before.x, before.y);
  await me.page.getByRole("button", { name: "Show the whole board" }).waitFor();
  const after = await centre();
  assert.ok(after.width >= 40 && (await inSight(cell)));
  assert.deepEqual(await me.moves(), []);
  await me.click({ click: () => me.page.touchscreen.tap(after.x, after.y) });
  assert.deepEqual(await me.moves(), ["f6"]);
  assert.ok(await inSight(me.page.locator('[data-move="a1"], [data-move="k11"]')));
});

test("the board stays in sight while the analysis is read", async (t) => {
  const me = await play(t, "tictactoe", ["human", "human"], { moves: "b2 b1", ...smallPhone });
  await me.page.locator("#tab-analysis").click();
  await me.page.locator(".slip").waitFor();
  for (const viewport of [smallPhone.viewport, { width: 740, height: 360 }]) {
    await me.page.setViewportSize(viewport);
    await me.page.locator("#tab-analysis").click();
    assert.ok(await inSight(me.page.locator("#board .cell, #back, #graph svg, .slip")));
    assert.deepEqual(await flawsOf(me.page), []);
  }
});
