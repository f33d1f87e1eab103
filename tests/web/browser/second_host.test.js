// A guest on another machine, which is a network namespace at the far end of a virtual cable. The test runs
// itself again in namespaces of its own, so that it touches no real network.

import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { launch, launchBrowser, smallPhone, stateFolder, Visitor } from "./harness.js";

process.env.PATH += ":/usr/sbin:/sbin";
const isolated = ["--map-root-user", "--net", "--uts"];

/** Returns the words that run a command on the far machine. */
async function connectFarMachine(t) {
  const holder = spawn("unshare", ["--net", "sh", "-c", "echo ready; exec cat"]);
  t.after(() => holder.kill());
  await once(holder.stdout, "data");
  const far = `nsenter --target ${holder.pid} --net`;
  execSync(`set -e; hostname den; ip link set lo up
    ip link add name near type veth peer name far netns ${holder.pid}
    ip address add 10.9.0.1/24 dev near; ip link set near addrgenmode none up
    ${far} ip address add 10.9.0.2/24 dev far; ${far} ip link set far addrgenmode none up
    ${far} nft 'add table ip t; add chain ip t c { type filter hook input priority 0; }'`);
  // A browser drops its requests when the network changes, so that must be over before it starts.
  while (/DOWN|UNKNOWN/.test(String(execSync(`ip link show near; ${far} ip link show far`)))) await sleep(50);
  return far;
}

async function playAcrossTheCable(t) {
  const far = await connectFarMachine(t);
  const executablePath = `${stateFolder}/far-chromium`;
  writeFileSync(executablePath, `#!/bin/sh\nexec ${far} ${process.env.CHROMIUM ?? "chromium"} "$@"`, {
    mode: 0o700,
  });
  const [server, nearBrowser, farBrowser] = await Promise.all([
    launch("gameframe", "serve", "--host", "0.0.0.0"),
    launchBrowser(),
    chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP den.local 10.9.0.1"] }),
  ]);
  const { port } = new URL(server.url);
  try {
    await t.test("a link made at localhost works there, and both sides notice a stall", async (part) => {
      const host = await Visitor.open(nearBrowser, part, `http://localhost:${port}/`);
      await host.start("tictactoe", ["human", "invite"]);
      const invitation = await host.link("Invitation to seat 2");
      assert.equal(new URL(invitation).host, `10.9.0.1:${port}`);
      await host.page.keyboard.press("Escape");

      const guest = await Visitor.open(farBrowser, part, `http://10.9.0.1:${port}/`, smallPhone);
      // So that the test is short, the server is promised a quicker heartbeat, and the guest's clock is ours.
      await guest.page.clock.install();
      await guest.page.route("**/api/state", (route) =>
        route.continue({ postData: { ...route.request().postDataJSON(), wait: 2200 } }),
      );
      await guest.page.goto(invitation);
      await guest.status("Player 1 to move");

      execSync(`${far} nft add rule ip t c drop`);
      await host.clickAnyMove();
      await host.status("is away");
      await guest.page.clock.fastForward(15_000);
      await guest.status("Connection lost");
      execSync(`${far} nft flush chain ip t c`);
      await guest.clickAnyMove();
      await host.reach(2);
    });
    await t.test("the server answers to its name in .local", async (part) => {
      const guest = await Visitor.open(farBrowser, part, `http://den.local:${port}/`);
      await guest.page.locator('[data-game="tictactoe"]').waitFor();
    });
  } finally {
    server.stop();
    await Promise.all([nearBrowser.close(), farBrowser.close()]);
  }
}

test("a guest plays from a second host", async (t) => {
  if (process.env.GAMEFRAME_ISOLATED) return playAcrossTheCable(t);
  if (
    spawnSync("unshare", [...isolated, "sh", "-c", "ip link add type veth && nft add table ip t"]).status !==
    0
  )
    return t.skip("this needs ip, nft, and leave to make network namespaces");
  const env = { ...process.env, GAMEFRAME_ISOLATED: "1", NODE_TEST_CONTEXT: undefined };
  const { status, stdout, stderr } = spawnSync(
    "unshare",
    [...isolated, process.execPath, fileURLToPath(import.meta.url)],
    { env },
  );
  assert.equal(status, 0, `${stdout}${stderr}`);
});
