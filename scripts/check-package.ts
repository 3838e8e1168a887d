// Installs the package from a tarball and from a git URL, outside the checkout, and plans a trip with each.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { newGuest, type Send } from "@/test/api/client";
import { freePort } from "@/test/free-port";
import { run, scratchCopy } from "./scratch-copy";

const { scratch, source } = scratchCopy();

async function planWith(name: string, spec: string): Promise<void> {
  const cwd = path.join(scratch, name);
  mkdirSync(cwd);
  run(cwd, "npm", "install", "--prefix", ".", "--no-audit", "--loglevel=error", spec);
  assert.match(run(cwd, "npx", "--no-install", "tripwright", "--version"), /^\d+\.\d+\.\d+$/);

  const port = await freePort();
  const env = { PATH: process.env.PATH, NODE_ENV: "production" as const, DATA_DIR: "data", OFFLINE: "1" };
  const server = spawn("node_modules/.bin/tripwright", ["--port", String(port)], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    for await (const line of createInterface(server.stdout)) if (line.includes("is ready at")) break;
    server.stdout.resume();
    const send: Send = (address, init) => fetch(`http://127.0.0.1:${port}${address}`, init);
    const guest = await newGuest(send);
    await guest.run("check");
    const { title, state } = await guest.thread("check");
    assert.ok(state.trip.items.length > 0, "no trip was planned");

    const assets = (await (await send("/", {})).text()).match(/\/_next\/static\/[\w./~-]+/g) ?? [];
    assert.ok(assets.length > 0, "the page has no scripts");
    for (const asset of new Set(assets))
      assert.equal((await send(asset, { method: "HEAD" })).status, 200, asset);
    console.log(`${name}: planned "${title}" with ${state.trip.items.length} items`);
  } finally {
    server.kill();
    await closed;
  }
}

const identity = ["-c", "user.name=check", "-c", "user.email=check@localhost"];
for (const args of [
  ["init", "--quiet"],
  ["add", "."],
  [...identity, "commit", "--quiet", "-m", "Check"],
])
  run(source, "git", ...args);

await planWith("tarball", path.join(source, run(source, "npm", "pack", "--silent")));
await planWith("git", `git+${pathToFileURL(source).href}`);
