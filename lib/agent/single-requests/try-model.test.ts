import { afterAll, beforeEach, expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { modelFailed } from "@/lib/transcript/built-in-offer";
import { MemoryThread } from "@/test/memory-thread";
import { startScriptedModel } from "@/test/scripted-model/server";
import { deploymentEndpoint } from "../model/endpoint";
import { tryModel } from "./try-model";

const server = await startScriptedModel();
afterAll(() => server.close());
beforeEach(() => void (server.requests.length = 0));

const HALF_A_CALL = { calls: [{ name: "update_brief", args: { adults: 2 } }], ending: "length" };
const limits = () => server.requests.map(({ body }) => body.max_tokens);
const env = { ...server.env, OPENAI_MODEL: "tiny" };

test("the doctor asks once, for a few hundred tokens", async () => {
  server.script = () => HALF_A_CALL;
  const asking = tryModel(deploymentEndpoint(readSettings(env)), new AbortController().signal);
  await expect(asking).rejects.toMatchObject({ code: "model_length" });
  expect(limits()).toEqual([400]);
});

test("a call that never ends gets twice its room once, and then the built-in planner is offered", async () => {
  server.script = () => HALF_A_CALL;
  const { turn } = await new MemoryThread(env).say("Oslo to Rome in May");
  expect([limits(), modelFailed(turn)]).toEqual([[2000, 4000], true]);
});

test("a server that ignores the limit is stopped all the same", async () => {
  server.script = () => ({ text: "rambling ".repeat(2000) });
  const { turn } = await new MemoryThread(env).say("Oslo to Rome in May");
  expect([turn.runs.at(-1).error?.code, modelFailed(turn)]).toEqual(["model_length", true]);
});
