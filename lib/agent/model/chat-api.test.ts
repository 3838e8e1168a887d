import { afterAll, beforeEach, expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { asker } from "@/test/scripted-model/ask";
import { startScriptedModel } from "@/test/scripted-model/server";

const server = await startScriptedModel();
afterAll(() => server.close());
beforeEach(() => {
  server.requests.length = 0;
  server.service = "gateway";
});
const ask = asker(server);
const using = (OPENAI_MODEL) => ({ env: { OPENAI_MODEL } });

const toolCall = { id: "functions.task:0", type: "function", function: { name: "task", arguments: "{}" } };
const historyWith = (carried, call = toolCall) => [
  { role: "user", content: "Plan it" },
  { role: "assistant", content: null, tool_calls: [call], ...carried },
  { role: "tool", tool_call_id: call.id, content: "{}" },
];
const PIECES = [
  { type: "reasoning.text", index: 0, text: "Let", signature: "" },
  { type: "reasoning.text", index: 0, text: " me see.", signature: null },
  { type: "reasoning.encrypted", index: 0, data: "one" },
  { type: "reasoning.encrypted", index: 0, data: "two" },
  { type: "reasoning.text", index: 0, signature: "signed" },
];
const MERGED = [
  { type: "reasoning.text", index: 0, text: "Let me see.", signature: "signed" },
  PIECES[2],
  PIECES[3],
];

test("Ollama's model is told the shapes that its template drops, and is held to a limit", async () => {
  server.service = "ollama";
  const date = { type: "string", format: "date" };
  const stop = {
    type: "object",
    properties: { place: { type: "string", description: "A town" }, date },
    required: ["place"],
  };
  const properties = {
    stops: { type: "array", items: { anyOf: [stop, { $ref: "#/$defs/Area" }] }, description: "In order." },
    date,
    note: { type: "string" },
  };
  const parameters = { type: "object", properties, $defs: { Area: { enum: ["coast", "hills"] } } };
  await ask(
    { text: "Hi" },
    { ...using("gpt-oss:20b"), tools: [{ name: "plan", description: "Plans.", parameters }] },
  );
  const { tools, max_tokens } = server.requests[0].body;

  expect(max_tokens).toBe(4000);
  expect(tools[0].function.description).toBe('Plans. Area is "coast" | "hills".');
  expect(
    Object.values(tools[0].function.parameters.properties).map(({ description }) => description),
  ).toEqual([
    "In order. Shape: [{place: string (A town), date?: YYYY-MM-DD} | Area, ...]",
    "Shape: YYYY-MM-DD",
    undefined,
  ]);
});

test("OpenRouter's pieces of reasoning go back to Claude whole", async () => {
  const call = { index: 0, id: "toolu_1", function: { name: "suggest_destinations", arguments: "{}" } };
  const deltas = [...PIECES.map((piece) => ({ reasoning_details: [piece] })), { tool_calls: [call] }];
  server.script = ({ results }) => (results.length === 0 ? { deltas } : { text: "Lisbon." });
  const thread = new MemoryThread({ ...server.env, OPENAI_MODEL: "anthropic/claude-sonnet-5.5" });

  expect((await thread.say("Somewhere")).reply).toBe("Lisbon.");
  expect(server.requests[1].body.messages.at(-2).reasoning_details).toEqual(MERGED);
});

test("the pieces that 0.1.0 stored go back whole too", async () => {
  const messages = historyWith({ reasoning_details: PIECES }, { ...toolCall, id: "toolu_1" });
  await ask({ text: "Hi" }, { ...using("anthropic/claude-sonnet-5.5"), messages });
  expect(server.requests[0].body.messages[1].reasoning_details).toEqual(MERGED);
});

test.each(["claude-sonnet-5-5", "gemini-3.8-flash"])(
  "%s takes a call that another model made",
  async (model) => {
    const messages = historyWith({ issuer: "another", reasoning_details: PIECES.slice(0, 1) });
    expect(await ask({ text: "Hi" }, { ...using(model), messages })).toEqual([]);
  },
);

test.each([
  [{ error: { message: "Provider returned error", metadata: { raw: '{"error":{"message":"Too long"}}' } } }],
  [{ error: { message: "Provider returned error", metadata: { raw: "Too long" } } }],
  [[{ error: { message: "Too long" } }]],
  [{ error: "Too long" }],
])("a refusal gives its real cause: %j", async (body) => {
  await expect(ask({ refusal: { status: 400, body } })).rejects.toThrow(/\(400\)\. Too long$/);
});

test.each([
  ["gemini-3.8-flash", 1],
  ["qwen3:8b", 1],
  ["unheard-of", 2],
])("%s may think at length before it answers, in %i requests", async (model, requests) => {
  const calls = await ask({ thinkingTokens: 9000, calls: [{ name: "task", args: {} }] }, using(model));
  expect([calls.length, server.requests.length]).toEqual([1, requests]);
});

async function written(reply) {
  let text = "";
  const calls = await ask(reply, { write: (delta) => (text += delta) });
  return { text, calls: calls.map(({ args }) => args) };
}

test("words that reach the limit stand, and say that they were cut short", async () => {
  expect((await written({ text: "Go in", ending: "length" })).text).toMatch(/^Go in\n\n.*Cut short/);
});

test("a call that reaches the limit is asked for again with more room, and no words are said twice", async () => {
  const reply = ({ body }) =>
    body.max_completion_tokens > 4000
      ? { text: "On it.", calls: [{ name: "task", args: '{"a":1}' }] }
      : { text: "On it.", calls: [{ name: "task", args: '{"a"' }], ending: "length" };
  expect(await written(reply)).toEqual({ text: "On it.", calls: ['{"a":1}'] });
});
