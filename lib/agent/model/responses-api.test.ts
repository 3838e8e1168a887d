import { afterAll, beforeEach, expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { MemoryThread } from "@/test/memory-thread";
import { asker, KEY } from "@/test/scripted-model/ask";
import { startScriptedModel } from "@/test/scripted-model/server";
import { deploymentEndpoint } from "./endpoint";

const server = await startScriptedModel({ service: "openai" });
afterAll(() => server.close());
beforeEach(() => {
  server.requests.length = 0;
  server.script = undefined;
});
const ask = asker(server);
const env = { ...server.env, OPENAI_API: "responses", OPENAI_API_KEY: KEY };
const REQUEST = "Oslo to Lisbon 12-16 March, 2 adults";
const itemsSent = (type) =>
  server.requests.flatMap(({ sent }) => sent.input).filter((item) => item.type === type);

test.each([
  [{}, "https://api.openai.com/v1/responses"],
  [{ OPENAI_BASE_URL: "https://eu.api.openai.com/v1/" }, "https://eu.api.openai.com/v1/responses"],
  [{ OPENAI_API: "Chat" }, "https://api.openai.com/v1/chat/completions"],
  [{ OPENAI_BASE_URL: "https://api.openai.com.test/v1" }, "https://api.openai.com.test/v1/chat/completions"],
  [
    { OPENAI_BASE_URL: "http://a.test/chat/completions?v=1", OPENAI_API: "responses" },
    "http://a.test/responses?v=1",
  ],
])("the Responses API is the default at OpenAI's own host alone: %j", (given, address) => {
  expect(deploymentEndpoint(readSettings(given)).url.href).toBe(address);
});

test("a trip is planned with nothing stored, and encrypted reasoning goes back to the provider alone", async () => {
  const thread = new MemoryThread(env);
  const { ending } = await thread.say(REQUEST);
  await thread.say("Lisbon for five nights");

  expect(ending).toMatchObject({ type: "RUN_FINISHED", usage: [{ model: "gpt-6.1-terra" }] });
  expect(thread.events.filter(({ type }) => type.endsWith("_ERROR"))).toEqual([]);
  expect(thread.state.trip.items.length).toBeGreaterThan(5);
  for (const { sent } of server.requests) {
    expect(sent).toMatchObject({ store: false, reasoning: { effort: "low" } });
    expect(sent.tools.filter(({ strict }) => strict !== false)).toEqual([]);
  }
  expect(itemsSent("reasoning")[0].encrypted_content).toMatch(/^sealed-/);
  expect(JSON.stringify(thread.events)).not.toContain("sealed-");
});

test.each([
  ["another key", env, { ...env, OPENAI_API_KEY: "another-account" }],
  ["Chat Completions", env, { ...env, OPENAI_API: "chat", OPENAI_REASONING_EFFORT: "none" }],
  ["Responses", { ...env, OPENAI_API: "chat", OPENAI_MODEL: "deepseek-chat" }, env],
])("a thread goes on with %s, which is sent none of the earlier reasoning", async (_, before, after) => {
  Object.assign(server, { service: "gateway" });
  const first = new MemoryThread(before);
  const calls = [{ name: "suggest_destinations", args: {} }];
  server.script = ({ results }) =>
    results.length > 0 ? { text: "Lisbon." } : { reasoning: "Private.", text: "One moment.", calls };
  await first.say("Somewhere warm");
  const thread = new MemoryThread(after);
  thread.log.push(...first.log);
  Object.assign(server, { service: "openai", script: () => ({ text: "Gladly." }) });

  expect((await thread.say("Thanks")).reply).toBe("Gladly.");
  expect(JSON.stringify(server.requests.at(-1).sent)).toContain("One moment.");
  expect(JSON.stringify(server.requests.at(-1).sent)).not.toMatch(/sealed-|Private|issuer/);
});

test("a model that does not reason is asked for no reasoning", async () => {
  await ask({ text: "Hi" }, { env: { ...env, OPENAI_MODEL: "gpt-4.1" } });
  expect(Object.keys(server.requests[0].sent)).not.toContain("reasoning");
});

test.each([
  ["model_cut_off", { text: "Half", ending: "none" }],
  ["model_cut_off", { calls: [{ name: "task", args: {} }], ending: "broken" }],
  ["model_length", { calls: [{ name: "task", args: '{"role":' }], ending: "length" }],
  ["model_filtered", { text: "Half", ending: "content_filter" }],
  ["model_empty", {}],
  ["model_stream", { text: "Half", ending: { error: { message: "Overloaded" } } }],
])("%s is told from a whole reply: %#", async (code, reply) => {
  await expect(ask(reply, { env })).rejects.toMatchObject({ code });
});

test.each([
  [{ OPENAI_API: "chat" }, /OPENAI_REASONING_EFFORT and OPENAI_API.*\/v1\/responses/],
  [{ ...env, OPENAI_REASONING_EFFORT: "minimal" }, /OPENAI_REASONING_EFFORT/],
  [{ OPENAI_MODEL: "gpt-4o", OPENAI_REASONING_EFFORT: "low" }, /OPENAI_REASONING_EFFORT/],
  [env, /"gpt-6.1-terra" was not found.*OPENAI_MODEL/],
])("a refused model or effort is never changed, and the setting is named: %#", async (given, message) => {
  const gone = { refusal: { status: 404, body: { error: { code: "model_not_found" } } } };
  const tools = [{ name: "task", description: "", parameters: { type: "object" } }];
  await expect(ask(gone, { env: given, tools })).rejects.toThrow(message);
  expect(server.requests).toHaveLength(1);
});
