import { send } from "@/test/api/in-process";
import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { SERVICES } from "@/lib/agent/model/services";
import { sql } from "@/lib/db/sql";
import { sweep } from "@/lib/db/sweep";
import { log } from "@/lib/log";
import { liveRuns } from "@/lib/runs/committer";
import { settings } from "@/lib/settings";
import { newGuest, runInput } from "@/test/api/client";
import { join } from "@/test/api/members";
import { startScriptedModel } from "@/test/scripted-model/server";

const [theirs, ours] = [await startScriptedModel(), await startScriptedModel()];
afterAll(() => Promise.all([theirs.close(), ours.close()]));
function redirect(services) {
  for (const service of Object.values(services)) service.baseUrl = theirs.env.OPENAI_BASE_URL;
}
redirect(SERVICES);

const defaults = { ...settings(), OPENAI_BASE_URL: undefined, MODEL_KEY_SECRET: undefined };
beforeEach(() => {
  Object.assign(settings(), defaults);
  theirs.script = undefined;
  for (const { requests } of [theirs, ours]) requests.length = 0;
});

const ROUTE = "/api/account/model-key";
const SECRET_PART = "0123456789abcdefghij";
const KEY = `sk-proj-${SECRET_PART}`;
const give = (guest, more = {}) => guest.json("PUT", ROUTE, { service: "openai", key: KEY, ...more });
const keysSeen = () => [...new Set(theirs.requests.map(({ headers }) => headers.authorization))];
const endingOf = async (guest, thread = "trip") => (await guest.run(thread)).at(-1).event;

async function guestWithKey() {
  const guest = await newGuest(send);
  await give(guest);
  theirs.requests.length = 0;
  return guest;
}

it.each([
  ["openai", KEY, "/v1/responses", "gpt-6.1-terra"],
  ["openrouter", `sk-or-v1-${SECRET_PART}`, "/v1/chat/completions", "openai/gpt-6.1-terra"],
  ["anthropic", `sk-ant-api03-${SECRET_PART}`, "/v1/chat/completions", "claude-sonnet-5-5"],
  ["gemini", `AIza${SECRET_PART}`, "/v1/chat/completions", "gemini-3.8-flash"],
])(
  "a key for %s is tested, plans its owner's trips alone, and can be removed",
  async (service, key, path, model) => {
    const [guest, other] = [await newGuest(send), await newGuest(send)];
    expect(await give(guest, { service, key })).toMatchObject({
      modelKey: { service, model, readable: true },
    });
    expect(theirs.requests).toMatchObject([{ path, body: { model } }]);

    expect(await endingOf(guest)).toMatchObject({ type: "RUN_FINISHED", usage: [{ model }] });
    await expect.poll(async () => (await guest.thread("trip")).title).toBe("A scripted title");
    expect(keysSeen()).toEqual([`Bearer ${key}`]);

    theirs.requests.length = 0;
    expect(await other.json("GET", ROUTE)).toEqual({ modelKey: null });
    await other.run("trip");
    await guest.call("DELETE", ROUTE);
    expect(await endingOf(guest, "next")).toMatchObject({ type: "RUN_FINISHED" });
    expect(theirs.requests).toEqual([]);
  },
);

it("pays for its owner's runs in a shared trip, and never for another member's", async () => {
  const [owner, member] = [await guestWithKey(), await newGuest(send)];
  await owner.call("POST", "/api/threads", { body: { id: "trip" } });
  await owner.call("PATCH", "/api/threads/trip", { body: { title: "Ours" } });
  await join(member, (await owner.json("POST", "/api/threads/trip/invite")).url, "Ben");
  Object.assign(settings(), ours.env, { RATE_LIMITS: true });
  await sql`DELETE FROM "Counter"`;
  await member.run("trip");
  expect([theirs.requests.length, ours.requests.length > 0]).toEqual([0, true]);
  const charged = await sql`
    SELECT "Member".name FROM "Counter" JOIN "User" ON key LIKE 'model:%:' || "User".id LEFT JOIN "Member" ON "userId" = "User".id`;
  expect(charged).toEqual([{ name: "Ben" }]);

  await give(member, { key: `${KEY}-ben` });
  theirs.requests.length = 0;
  await member.run("trip", "we like art");
  expect(keysSeen()).toEqual([`Bearer ${KEY}-ben`]);
});

it("spends nothing of the deployment's, and carries none of its settings", async () => {
  const guest = await guestWithKey();
  await sql`DELETE FROM "Counter"`;
  const deployment = {
    RATE_LIMITS: true,
    DAILY_TOKENS: 0,
    OPENAI_API: "chat",
    OPENAI_REASONING_EFFORT: "max",
  };
  Object.assign(settings(), ours.env, deployment);
  vi.stubEnv("OPENAI_ORG_ID", "operator").stubEnv("OPENAI_CUSTOM_HEADERS", "x-token: operator");
  const ending = await endingOf(guest).finally(vi.unstubAllEnvs);

  expect(ending.usage[0].inputTokens).toBeGreaterThan(0);
  expect(JSON.stringify(theirs.requests.map(({ headers }) => headers))).not.toContain("operator");
  expect(theirs.requests[0].sent.reasoning).toEqual({ effort: "low" });
  expect([ours.requests, await sql`SELECT FROM "Counter" WHERE key LIKE 'model:%'`]).toEqual([[], []]);
});

it("is in no table, reply, event, export or log line, even when the service quotes it", async () => {
  const logged = ["debug", "info", "warn", "error"].map((level) => vi.spyOn(log, level));
  const guest = await guestWithKey();
  const seen = [await guest.run("trip"), await guest.json("GET", ROUTE)];
  const message = `No credit on ${KEY}, which ends ${SECRET_PART}`;
  for (const reply of [{ refusal: { status: 400, message } }, { ending: { error: { message } } }]) {
    theirs.script = () => reply;
    seen.push(await guest.run("trip"), await give(guest));
  }
  seen.push(
    await guest.json("GET", "/api/account/export"),
    logged.map(({ mock }) => mock.calls),
  );
  seen.push(await sql`SELECT * FROM "ModelKey"`, await sql`SELECT json, opaque FROM "Event"`);
  seen.push(await sql`SELECT thread::text FROM "Thread" thread`);

  expect(JSON.stringify(seen)).toContain("No credit on [key]");
  expect(JSON.stringify(seen)).not.toContain(SECRET_PART);
});

it("keeps the earlier key when a new one fails its test, and says why", async () => {
  const guest = await guestWithKey();
  for (const [reply, why] of [
    [{ refusal: { status: 401 } }, /refused the API key.*give it again/],
    [{ refusal: { status: 404 } }, /"other" was not found.*model's name/],
    [{ text: "Have a nice trip." }, /without calling a tool/],
  ]) {
    theirs.script = () => reply;
    const { error } = await give(guest, { model: "other" });
    expect(error).toEqual({ code: "refused_key", message: expect.stringMatching(why) });
  }
  expect((await guest.json("GET", ROUTE)).modelKey.model).toBe("gpt-6.1-terra");
});

it("calls no address but the service's own, and follows no redirect", async () => {
  const guest = await newGuest(send);
  const elsewhere = ours.env.OPENAI_BASE_URL;
  for (const more of [{ baseUrl: elsewhere }, { service: elsewhere }, { service: "constructor" }])
    expect((await give(guest, more)).error.code).toBe("invalid_request");
  theirs.script = () => ({ refusal: { status: 307, headers: { location: `${elsewhere}/responses` } } });

  expect((await give(guest, { model: elsewhere })).error.message).toContain("No redirect is followed");
  expect([theirs.requests.length, ours.requests.length]).toEqual([1, 0]);
});

it.each([` ${KEY}\r\n`, `“${KEY}”`, `\u200b${KEY}`, `export OPENAI_API_KEY="${KEY}"`, `Bearer ${KEY}`])(
  "takes a key as it is pasted: %j",
  async (key) => {
    await give(await newGuest(send), { key, model: " gpt-6-luna " });
    expect([keysSeen(), theirs.requests[0].body.model]).toEqual([[`Bearer ${KEY}`], "gpt-6-luna"]);
  },
);

it.each([
  [{ key: `sk-ant-${SECRET_PART}` }, "a key for Anthropic, not for OpenAI"],
  [{ key: "sk-proj-…ghij" }, "not a whole API key"],
  [{ model: KEY }, "not a model's name"],
])("sends nothing for %j", async (more, why) => {
  expect((await give(await newGuest(send), more)).error.message).toContain(why);
  expect(theirs.requests).toEqual([]);
});

it("moves under MODEL_KEY_SECRET once that is set, and must be given again when it changes", async () => {
  const guest = await guestWithKey();
  settings().MODEL_KEY_SECRET = "the first long secret";
  expect((await endingOf(guest)).type).toBe("RUN_FINISHED");

  Object.assign(settings(), ours.env, { MODEL_KEY_SECRET: "the second long secret" });
  expect((await guest.json("GET", ROUTE)).modelKey.readable).toBe(false);
  expect(await endingOf(guest)).toMatchObject({
    code: "model_key",
    message: expect.stringContaining("Give it again"),
  });
  expect(ours.requests).toEqual([]);
  expect((await give(guest)).modelKey.readable).toBe(true);
});

it("keeps its guest from being cleared away, and goes with the account", async () => {
  await sql`DELETE FROM "ModelKey"`;
  const guest = await guestWithKey();
  await sql`UPDATE "User" SET "updatedAt" = now() - interval '31 days'`;
  await sweep();
  expect((await guest.json("GET", ROUTE)).modelKey.readable).toBe(true);

  await guest.call("DELETE", "/api/account");
  expect(await sql`SELECT FROM "ModelKey"`).toEqual([]);
});

it("goes on with a run that an instance with another AUTH_SECRET takes over", async () => {
  const guest = await guestWithKey();
  theirs.script = () => ({ ending: "stalled" });
  await guest.start(runInput("trip"));
  await expect.poll(() => theirs.requests.length).toBe(2);
  for (const run of liveRuns()) run.abandon();
  await expect.poll(() => [...liveRuns()]).toEqual([]);
  await sql`UPDATE "Thread" SET lease = 'of a dead instance', "leaseUntil" = now() WHERE "runId" IS NOT NULL`;
  expect(JSON.stringify(await sql`SELECT "runRequest" FROM "Thread"`)).not.toContain(SECRET_PART);

  theirs.script = undefined;
  vi.stubEnv("AUTH_SECRET", "a secret that is new").resetModules();
  redirect((await import("@/lib/agent/model/services")).SERVICES);
  const ending = (await guest.log("trip")).at(-1).event;

  expect(ending).toMatchObject({ type: "RUN_FINISHED", usage: [{ model: "gpt-6.1-terra" }] });
  expect(keysSeen()).toEqual([`Bearer ${KEY}`]);
});
