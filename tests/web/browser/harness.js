// Runs the built programs and a real Chromium. A test fails if any of its pages logs an error.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const build = resolve(process.env.GAMEFRAME_BUILD ?? "build/release");
export const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath });
}

/** Starts a program, and waits for the address that it prints. */
export async function launch(program, ...args) {
  const child = spawn(`${build}/bin/${program}`, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout);
  const url = await new Promise((found, failed) => {
    lines.on("line", (line) => /http:\S+/.test(line) && found(/http:\S+/.exec(line)[0]));
    exited.then(() => failed(new Error(`${program} printed no address`)), failed);
  });
  return { url, exited, stop: () => child.kill() };
}

/** One person's browser. */
export class Visitor {
  errors = [];

  static async open(browser, test, url, options = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = (visitor.page = await context.newPage());
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => message.type() === "error" && visitor.errors.push(message.text()));
    page.on("pageerror", (error) => visitor.errors.push(error.stack));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin)
        visitor.errors.push(`loaded ${request.url()}`);
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(visitor.errors, []);
    });
    await page.goto(url);
    return visitor;
  }

  /** Sets a game up from the lobby. */
  async start(game, seats, { options = {}, position } = {}) {
    const { page } = this;
    await page.locator(`[data-game="${game}"]`).click();
    for (const [name, value] of Object.entries(options))
      await page.locator(`[name="${name}"]`).fill(String(value));
    if (position) {
      await page.locator("summary").click();
      await page.locator("#position").fill(position);
    }
    for (const [index, player] of seats.entries())
      await page.getByLabel(`Seat ${index + 1}`, { exact: true }).selectOption(player);
    await page.locator("#start").click();
    await page.locator("#status:not(:empty)").waitFor();
    if (await page.locator("#pace").isVisible()) await page.locator("#pace").selectOption("0");
  }

  moves = () => this.page.locator("#moves b").allTextContents();
  status = (text) => this.page.locator("#status", { hasText: text }).waitFor();
  reach = (ply) => this.page.locator(`#moves li:nth-child(${ply})`).waitFor({ state: "attached" });
  zone = (name) => this.page.locator(".zone", { has: this.page.locator(".zone-name", { hasText: name }) });
  isOver = async () => (await this.page.locator(".seats .winner, #offer .primary").count()) > 0;

  /** Clicks something that changes the table, and waits until it has. */
  async click(target) {
    const table = await this.page.locator(".table").elementHandle();
    await target.click();
    await this.page.waitForFunction((old) => !old.isConnected, table);
  }

  /** Waits for this page's turn, and makes a move by clicks. False if the game ends first. */
  async clickAnyMove() {
    const { page } = this;
    await page.locator("#status.yours, .seats .winner, #offer .primary").first().waitFor();
    if (await this.isOver()) return false;
    const whole = page.locator("#felt [data-move]");
    while ((await whole.count()) === 0) await this.click(page.locator("#board .tray [data-draft]").first());
    await this.click(whole.first());
    return true;
  }

  async link(label) {
    if (!(await this.page.locator("dialog").count())) await this.page.locator("#share-game").click();
    return this.page.getByLabel(label).inputValue();
  }
}
