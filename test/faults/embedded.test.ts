import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { expect, it } from "vitest";
import { client, newGuest } from "@/test/api/client";
import { freePort } from "@/test/free-port";
import { runTripwright, startInstance } from "./instance";
import { startPostgres } from "./postgres";
import { temporaryFolder, until } from "./processes";
import { storm } from "./storm";

const DATA_DIR = temporaryFolder();
const instance = await startInstance({ DATA_DIR, DEMO: "1", RATE_LIMITS: "off" });

async function outcomeOf(settings, ...args) {
  const { exited, output } = runTripwright(
    { DATA_DIR, PORT: String(await freePort()), ...settings },
    ...args,
  );
  return [await exited, output()];
}

it("loses nothing in 40 runs under disconnects, stops and kills", () => storm([instance], 40));

it.each([
  ["a folder that is in use", {}, "in use by another Tripwright"],
  ["a taken port", { PORT: instance.PORT }, `port ${instance.PORT} is already in use`],
  ["Vercel without a server", { VERCEL: "1" }, "DATABASE_URL: must be set on Vercel"],
  ["a bad setting", { DAILY_TOKENS: "lots" }, "DAILY_TOKENS: must be a whole number"],
  [
    "a database that is not there",
    { DATABASE_URL: `postgresql://me:hunter2@127.0.0.1:${await freePort()}/none` },
    "DATABASE_URL",
  ],
])("refuses to start on %s, with the reason", async (_, settings, reason) => {
  const [code, output] = await outcomeOf(settings);
  expect([code, output]).toEqual([1, expect.stringContaining(reason)]);
  expect(output).not.toContain("hunter2");
});

it("serves pages under a nonce, renews the cookie with them, and refuses a foreign Host", async () => {
  const setCookie = (await client(instance.send).call("POST", "/api/guests")).headers.get("set-cookie");
  const page = await instance.send("/", { headers: { cookie: setCookie.split(";")[0] } });
  expect(page.headers.get("set-cookie")).toBe(setCookie);
  const [, nonce] = /script-src 'self' 'nonce-(.+?)' 'strict-dynamic';/.exec(
    page.headers.get("content-security-policy"),
  );
  const scripts = (await page.text()).match(/<script[^>]*>/g);
  expect(scripts.filter((script) => !script.includes(`nonce="${nonce}"`))).toEqual([]);

  const options = { host: "127.0.0.1", port: instance.PORT, headers: { host: "example.com" } };
  expect(
    await new Promise((resolve) =>
      request(options, (response) => resolve(response.resume().statusCode)).end(),
    ),
  ).toBe(403);
});

it("refuses an address that cannot be decoded", async () => {
  for (const address of ["/t/%E0", "/api/threads/%E0"])
    expect((await instance.send(address, {})).status).toBe(400);
});

it("answers 503 while it cannot write, goes on once it can, and stops on SIGTERM either way", async () => {
  const limitFiles = (size) => execFileSync("prlimit", [`--pid=${instance.pid()}`, `--fsize=${size}:`]);
  const guest = await newGuest(instance.send);
  const frames = await guest.run("full");
  const create = () => guest.call("POST", "/api/threads");
  limitFiles(1);
  const refused = await create();
  expect([refused.status, (await refused.json()).error.message]).toEqual([
    503,
    expect.stringContaining("disk is full"),
  ]);
  expect((await instance.send("/api/health", {})).status).toBe(503);

  limitFiles("unlimited");
  await until(async () => (await create()).ok);
  limitFiles(1);
  expect((await create()).status).toBe(503);
  expect(await instance.end("SIGTERM")).toBe(0);
  await instance.restart();
  expect(await guest.log("full")).toEqual(frames);
  expect((await guest.json("GET", "/api/threads")).threads).toHaveLength(2);
});

it("gives shared pages a rate, and says when a proxy makes all visitors one", async () => {
  const { send, output, end } = await startInstance({ DATA_DIR: temporaryFolder(), RATE_LIMITS: "on" });
  const view = async (index) => (await send(`/s/guess-${index}`, {})).status;
  const statuses = await Promise.all(Array.from({ length: 62 }, (_, index) => view(index)));
  expect([404, 429].map((status) => statuses.filter((each) => each === status).length)).toEqual([60, 2]);

  expect(output()).not.toContain("TRUSTED_PROXIES");
  for (const _ of [1, 2]) await send("/api/health", { headers: { "x-forwarded-for": "192.0.2.1" } });
  await end("SIGTERM");
  expect(output().match(/TRUSTED_PROXIES is 0/g)).toHaveLength(1);
});

it("keeps every thread and token through a backup, and through a move to a server", async () => {
  const guest = await newGuest(instance.send);
  await guest.run("kept", "hello \0\ud800");
  const before = await guest.json("GET", "/api/account/export");
  expect(await instance.end("SIGINT")).toBe(0);

  const backup = temporaryFolder();
  cpSync(path.join(DATA_DIR, "database"), path.join(backup, "database"), { recursive: true });
  const { pooledUrl } = await (await startPostgres()).createDatabase("moved");
  const move = () => outcomeOf({ DATA_DIR: backup, DATABASE_URL: pooledUrl }, "--move-data");
  expect(await move()).toEqual([0, expect.stringContaining("Copied")]);
  expect(await move()).toEqual([1, expect.stringContaining("already has guests")]);

  const moved = client((await startInstance({ DATABASE_URL: pooledUrl })).send, guest.token);
  expect(await moved.json("GET", "/api/account/export")).toEqual(before);
  expect((await moved.run("kept")).at(-1).event.type).toBe("RUN_FINISHED");
});
