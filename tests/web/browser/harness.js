// Runs the built programs and a real browser: Chromium, or Firefox with GAMEFRAME_BROWSER=firefox. A test fails if
// any of its pages logs an error.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

export const build = resolve(process.env.GAMEFRAME_BUILD ?? "build/release");
const inFirefox = process.env.GAMEFRAME_BROWSER === "firefox";
export const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: !inFirefox };
export const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };

const downloadsPath = mkdtempSync(`${tmpdir()}/gameframe-`);
process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));

// No server that a test starts may touch the games of whoever runs it.
export const stateFolder = (process.env.XDG_STATE_HOME = mkdtempSync(`${tmpdir()}/gameframe-state-`));
process.on("exit", () => rmSync(stateFolder, { recursive: true, force: true, maxRetries: 3 }));

export function launchBrowser() {
  const pathOf = (program) => execFileSync("which", [program]).toString().trim();
  if (!inFirefox)
    return chromium.launch({ executablePath: process.env.CHROMIUM ?? pathOf("chromium"), downloadsPath });
  // This channel drives an ordinary Firefox, by WebDriver BiDi, which cannot emulate reduced motion.
  // playwright-core stays at 1.64, since later ones send a command that Firefox 153 lacks.
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? pathOf("firefox-esr"),
    downloadsPath,
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });
}

/** Starts a program, and waits for the address that it prints. */
export async function launch(program, ...args) {
  const child = spawn(`${build}/bin/${program}`, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout);
  const urls = [];
  const url = await new Promise((found, failed) => {
    lines.on("line", (line) => urls.push(...(line.match(/http:\S+/g) ?? [])) > 0 && found(urls[0]));
    exited.then(() => failed(new Error(`${program} printed no address`)), failed);
  });
  return { url, urls, exited, stop: () => child.kill(), kill: () => child.kill("SIGKILL") && exited };
}

/** Gives a file's tests one browser and one server, and returns the ways to open a page on them. */
export function shareBrowserAndServer() {
  let browser, server;
  before(async () => {
    server = await launch("gameframe", "serve", "--seed", "4");
    browser = await launchBrowser();
  });
  after(async () => {
    server?.stop();
    await browser?.close();
  });

  const visit = (test, { url = server.url, ...options } = {}) => Visitor.open(browser, test, url, options);
  /** Opens a game without going through the first screen. */
  const play = async (test, game, seats, { position, moves, ...options } = {}) => {
    const visitor = await visit(test, { url: await gameAt(server.url, game, seats, position), ...options });
    await visitor.arrive();
    if (moves) await visitor.type(moves);
    return visitor;
  };
  return { visit, play };
}

export async function gameAt(url, game, seats, position) {
  const response = await fetch(new URL("api/start", url), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game, seats, position, pace: 0 }),
  });
  const { token, error } = await response.json();
  assert.ok(token, error);
  return new URL(`#game/${token}`, url).href;
}

/** One person's browser. */
export class Visitor {
  errors = [];
  #tapped = 0;

  static async open(browser, test, url, options = {}) {
    const visitor = new Visitor();
    const reducedMotion = inFirefox ? null : (options.reducedMotion ?? "reduce");
    const context = await browser.newContext({ ...options, reducedMotion });
    const page = (visitor.page = await context.newPage());
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => message.type() === "error" && visitor.errors.push(message.text()));
    page.on("pageerror", (error) => visitor.errors.push(error.stack));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin)
        visitor.errors.push(`loaded ${request.url()}`);
    });
    test.after(async () => {
      await page.unrouteAll({ behavior: "ignoreErrors" });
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
    await this.arrive();
    if (await page.locator("#pace").isVisible()) await page.locator("#pace").selectOption("0");
  }

  arrive = () => this.page.locator("#status:not(:empty)").waitFor({ state: "attached" });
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

  /** Taps, late enough not to be the second half of a double tap. */
  async tap(target) {
    await sleep(this.#tapped + 450 - Date.now());
    await target.tap();
    this.#tapped = Date.now();
  }

  /** Clicks twice in one place, and lets the page change in between, as it does when the server is quick. */
  async doubleClick(target) {
    await this.click(target);
    await this.page.mouse.down({ clickCount: 2 });
    await this.page.mouse.up({ clickCount: 2 });
  }

  /** Types each of these moves in turn. */
  async type(moves) {
    const box = this.page.locator("#move");
    let ply = (await this.moves()).length;
    for (const move of moves.split(" ")) {
      await box.fill(move);
      await box.press("Enter");
      await this.reach(++ply);
      await this.page.waitForFunction(() => document.getElementById("move").value === "");
    }
    await box.blur();
  }

  /** Clicks Save, and returns the file's path. It watches the folder, since Firefox's driver reports no download. */
  async save() {
    const old = readdirSync(downloadsPath);
    await this.page.locator("#save").click();
    for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(50)) {
      const name = readdirSync(downloadsPath).find(
        (one) => !old.includes(one) && !/(part|download)$/.test(one),
      );
      if (name && statSync(`${downloadsPath}/${name}`).size > 0) return `${downloadsPath}/${name}`;
    }
    assert.fail("nothing was saved");
  }

  /** Holds up the requests that have this name, until the function that it returns is called. */
  async holdUp(name) {
    let release;
    const released = new Promise((done) => (release = done));
    await this.page.route(`**/api/${name}`, (route) => released.then(() => route.continue()));
    return release;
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

  /** Forgets the errors that a browser logs for requests that were meant to fail. */
  excuseFailedRequests() {
    this.errors = this.errors.filter((error) => !error.startsWith("Failed to load resource"));
  }
}
