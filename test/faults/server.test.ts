import { execFileSync } from "node:child_process";
import { describe, expect, it, vi } from "vitest";
import { allFrames, client, framesOf, newGuest, runInput, verifyLog } from "@/test/api/client";
import { startScriptedModel } from "@/test/scripted-model/server";
import { startInstance } from "./instance";
import { program, query, startPostgres } from "./postgres";
import { storm } from "./storm";

const postgres = await startPostgres();

/** Starts a run, and disconnects once a specialist is writing. */
async function begin(api, threadId) {
  for await (const { event } of framesOf(await api.start(runInput(threadId)))) {
    if (event.type === "TEXT_MESSAGE_CONTENT" && event.subagentRunId) return;
  }
  throw new Error("No specialist wrote anything");
}

describe("two instances behind a transaction pooler", async () => {
  const { url, pooledUrl } = await postgres.createDatabase("pooled");
  // Started together, so that they race to migrate.
  const [first, second] = await Promise.all(
    [1, 2].map(() => startInstance({ DATABASE_URL: pooledUrl, DEMO: "1" })),
  );
  const viaFirst = await newGuest(first.send);
  const viaSecond = client(second.send, viaFirst.token);

  it("lose nothing in 200 runs under disconnects, stops and kills", () => storm([first, second], 200));

  it("stop each other's runs, and take the next message at once", async () => {
    await begin(viaFirst, "stopped");
    expect(await viaSecond.stop("stopped")).toEqual({ stopped: true });
    const next = await viaFirst.run("stopped", "hello");
    expect(next.at(-1).event.type).toBe("RUN_FINISHED");
    const frames = await viaSecond.log("stopped");
    expect(frames[next[0].id - 2].event.outcome).toEqual({ type: "cancelled" });
    await verifyLog(frames);
  });

  it("continue a frozen instance's run, which writes no more when it thaws", async () => {
    await begin(viaFirst, "frozen");
    first.signal("SIGSTOP");
    const frames = await viaSecond.log("frozen").finally(() => first.signal("SIGCONT"));
    await vi.waitUntil(() => /"threadId":"frozen".*run given up/.test(first.output()), 20_000);
    expect(frames.at(-1).event.type).toBe("RUN_FINISHED");
    expect(await viaFirst.log("frozen")).toEqual(frames);
    await verifyLog(frames);
  });

  it("leave no run waiting for its lease at a deploy", async () => {
    await begin(viaFirst, "deployed");
    expect(await first.end("SIGTERM")).toBe(0);
    expect(await query(url, `SELECT id FROM "Thread" WHERE "leaseUntil" > now()`)).toEqual([]);
    expect((await viaSecond.log("deployed")).at(-1).event.type).toBe("RUN_FINISHED");
  });

  it("can be backed up and restored with pg_dump", async () => {
    const restored = await postgres.createDatabase("restored");
    const dump = execFileSync(program("pg_dump"), ["--format=custom", url], { maxBuffer: 1 << 30 });
    execFileSync(program("pg_restore"), ["--no-owner", `--dbname=${restored.url}`], { input: dump });
    const third = await startInstance({ DATABASE_URL: restored.url });
    expect(await client(third.send, viaFirst.token).log("stopped")).toEqual(await viaSecond.log("stopped"));
    await Promise.all([second, third].map((instance) => instance.end("SIGTERM")));
  });
});

it("answers 503 while the database is away, then recovers by itself and finishes the live run", async () => {
  const instance = await startInstance({
    DATABASE_URL: (await postgres.createDatabase("away")).url,
    DEMO: "1",
  });
  const guest = await newGuest(instance.send);
  const following = allFrames(await guest.start(runInput("through")));
  await postgres.crash();
  for (const [method, path] of [
    ["GET", "/api/health"],
    ["GET", "/api/threads"],
    ["POST", "/api/guests"],
    ["POST", "/api/agent"],
  ]) {
    const response = await guest.call(method, path);
    expect([path, response.status, (await response.json()).error.code]).toEqual([
      path,
      503,
      "database_unavailable",
    ]);
  }
  await postgres.restart();
  const frames = await following;
  expect(frames.at(-1).event.type).toBe("RUN_FINISHED");
  expect(await (await newGuest(instance.send)).json("GET", "/api/health")).toMatchObject({ ok: true });
  expect(await guest.log("through")).toEqual(frames);
  await verifyLog(frames);
});

it("is not healthy while its database can be read and not written", async () => {
  const { url } = await postgres.createDatabase("unwritable");
  const instance = await startInstance({ DATABASE_URL: url });
  const run = (statement) => query(url, statement);
  const status = async () => (await instance.send("/api/health", {})).status;
  await run(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER is_full BEFORE INSERT ON "Counter" FOR EACH ROW EXECUTE FUNCTION refuse()`);
  await expect.poll(status, { timeout: 10_000 }).toBe(503);
  await run(`DROP TRIGGER is_full ON "Counter"`);
  expect(await status()).toBe(200);
  await instance.end("SIGTERM");
});

it("closes the model's connections when another instance is told to stop", async () => {
  const model = await startScriptedModel({
    script: ({ from }) => (from === "coordinator" ? undefined : { text: "Well", ending: "stalled" }),
  });
  const { url } = await postgres.createDatabase("modelled");
  const [first, second] = await Promise.all(
    [1, 2].map(() => startInstance({ DATABASE_URL: url, ...model.env })),
  );
  const guest = await newGuest(first.send);
  await begin(guest, "stalled");
  expect(model.openStreams()).toBeGreaterThan(1);
  await client(second.send, guest.token).stop("stalled");
  await vi.waitUntil(() => model.openStreams() === 0, 5000);
  await verifyLog(await guest.log("stalled"));
  await model.close();
});

it("never lets a preview migrate", async () => {
  const { url } = await postgres.createDatabase("production");
  await expect(startInstance({ DATABASE_URL: url, VERCEL_ENV: "preview" })).rejects.toThrow(
    "MIGRATE_PREVIEWS",
  );
  expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});
