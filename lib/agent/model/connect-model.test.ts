import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { asker, KEY } from "@/test/scripted-model/ask";
import { startScriptedModel } from "@/test/scripted-model/server";

const server = await startScriptedModel();
afterAll(() => server.close());
beforeEach(() => void (server.requests.length = 0));

const ask = asker(server);
const part = (name, args, more = {}) => ({
  role: "",
  tool_calls: [{ function: { name, arguments: args }, ...more }],
});
const [A, B] = ['{"a":{"n":1}}', '{"b":2}'];

test.each([
  [
    "every call has index 0",
    [part("task", A, { index: 0, id: "x" }), part("task", B, { index: 0, id: "y" })],
  ],
  ["no call has an index or an id", [part("task", A), part("task", B)]],
  [
    "one id serves every call",
    [part("task", A, { index: 0, id: "x" }), part("task", B, { index: 1, id: "x" })],
  ],
  [
    "index and id are both reused",
    [part("task", A, { index: 0, id: "x" }), part("task", B, { index: 0, id: "x" })],
  ],
  [
    "the name comes in every fragment",
    [part("task"), part("task", '{"a":'), part("task", '{"n":1}}'), part("task", B, { index: 1 })],
  ],
  [
    "fragments interleave",
    [
      part("task", '{"a":', { index: 0 }),
      part("task", B, { index: 1 }),
      part(null, '{"n":1}}', { index: 0 }),
    ],
  ],
  ["arguments come as an object", [part("task", JSON.parse(A)), part("task", JSON.parse(B))]],
])("calls are kept apart where %s, and the reply ends with stop", async (_, deltas) => {
  const calls = await ask({ deltas, ending: "stop" });
  expect(calls.map(({ name, args }) => name + args)).toEqual([`task${A}`, `task${B}`]);
});

test("a call without arguments has an empty object", async () => {
  expect(await ask({ deltas: [part("suggest_destinations")] })).toMatchObject([{ args: "{}" }]);
});

test("a thought signature and reasoning go back to the provider, and the signature to no client", async () => {
  const extra_content = { google: { thought_signature: "opaque-signature" } };
  const deltas = [
    { reasoning_content: "Let me think." },
    part("suggest_destinations", "{}", { id: "theirs", extra_content }),
  ];
  server.script = ({ results }) => (results.length === 0 ? { deltas } : undefined);
  const thread = new MemoryThread(server.env);
  const { turn } = await thread.say("Somewhere");

  expect(server.requests[1].body.messages.at(-2)).toMatchObject({
    reasoning_content: "Let me think.",
    tool_calls: [{ id: "theirs", extra_content }],
  });
  expect(turn.parts[1]).toMatchObject({ role: "reasoning", text: "Let me think." });
  expect(JSON.stringify(thread.events)).not.toMatch(/opaque-signature|theirs/);
});

test.each([
  ["model_cut_off", { text: "Half", ending: "none" }],
  ["model_cut_off", { text: "Half", ending: "broken" }],
  ["model_filtered", { text: "Half", ending: "content_filter" }],
  ["model_empty", { text: "" }],
  ["model_stream", { text: "Half", ending: { error: { message: `Upstream failed for ${KEY}` } } }],
  ["model_timeout", { text: "Half", ending: "stalled" }],
  ["model_key", { refusal: { status: 401, message: `Incorrect key: ${KEY.slice(0, 12)}` } }],
  ["model_key", { refusal: { status: 400, body: [{ error: { message: "Please pass a valid API key" } }] } }],
  ["model_key", { refusal: { status: 403, message: `Not for ${KEY.slice(0, 11)}***` } }],
  ["model_refused", { refusal: { status: 403, body: "<h1>Blocked</h1>" } }],
  ["model_refused", { refusal: { status: 307, headers: { location: "/v1/chat/completions" } } }],
  ["model_rate_limit", { refusal: { status: 429, body: { error: { code: "insufficient_quota" } } } }],
  ["model_unknown", { refusal: { status: 404 } }],
  ["model_refused", { refusal: { status: 400, message: `Bearer ${KEY} is odd` } }],
  ["model_rate_limit", { refusal: { status: 429, headers: { "retry-after": "60" } } }],
])("%s is a failure after one request, and never shows the key: %#", async (code, reply) => {
  const failure = await ask(reply, { env: { MODEL_TIMEOUT_SECONDS: "1" } }).catch((error) => error);

  expect(failure.code).toBe(code);
  expect(failure.message).not.toContain("very-secret");
  expect(server.requests).toHaveLength(1);
});

test("a passing fault is retried no sooner than Retry-After says, and a lasting one twice", async () => {
  const times = [];
  await ask(() =>
    times.push(Date.now()) === 1
      ? { refusal: { status: 429, headers: { "retry-after": "1" } } }
      : { text: "Hi" },
  );
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);

  await expect(ask({ refusal: { status: 503 } })).rejects.toMatchObject({ code: "model_unavailable" });
  expect(server.requests).toHaveLength(2 + 3);
});

test("an endpoint that is not there is named", async () => {
  const gone = await startScriptedModel();
  await gone.close();
  await expect(ask({}, { env: gone.env })).rejects.toThrow(
    /Could not reach .* 127\.0\.0\.1:\d+ \(ECONNREFUSED\)/,
  );
});

test("reasoning models get their own parameters, and a limit that is refused is dropped", async () => {
  await ask({ text: "Hi" });
  const tooLarge = { refusal: { status: 400, message: "max_tokens is too large" } };
  await ask(({ body }) => (body.max_tokens ? tooLarge : { text: "Hi" }), { env: { OPENAI_MODEL: "gpt-4o" } });
  const [reasoning, ...plain] = server.requests.map(({ body }) => body);

  expect(reasoning).toMatchObject({ reasoning_effort: "low", max_completion_tokens: 4000 });
  expect(plain.map((body) => [body.reasoning_effort, body.max_tokens])).toEqual([
    [undefined, 4000],
    [undefined, undefined],
  ]);
});

test("an abort closes the connection, and what was used is still counted", async () => {
  const stop = new AbortController();
  const settle = vi.fn(async () => {});
  const asking = ask({ text: "Half of it", ending: "stalled" }, { signal: stop.signal, settle }).catch(
    (error) => error,
  );
  await vi.waitFor(() => expect(server.requests).toHaveLength(1));
  stop.abort();

  expect((await asking).name).toBe("AbortError");
  await vi.waitFor(() => expect(server.openStreams()).toBe(0));
  expect(settle.mock.calls[0][0]).toBeGreaterThan(0);
});

async function chargesOf(reply, options) {
  const charges = [];
  await ask(reply, { ...options, settle: async (used) => void charges.push(used) }).catch(() => {});
  return charges;
}

test("a request is charged once it is sent: stopped before its first byte, refused or retried", async () => {
  const stop = new AbortController();
  const [stopped] = await chargesOf(() => (stop.abort(), { text: "Late" }), { signal: stop.signal });

  expect(stopped).toBe(Math.ceil(Buffer.byteLength(JSON.stringify(server.requests[0].body)) / 4));
  expect(await chargesOf({ refusal: { status: 503 } })).toEqual([stopped, stopped, stopped]);
});

test("a request that never left is not charged", async () => {
  const gone = await startScriptedModel();
  await gone.close();
  expect(await chargesOf({}, { env: gone.env })).toEqual([0, 0, 0]);
  expect(await chargesOf({}, { signal: AbortSignal.abort() })).toEqual([]);
});

test("Stop ends the wait for a retry, and nothing is sent after it", async () => {
  const stop = new AbortController();
  const busy = { refusal: { status: 429, headers: { "retry-after": "1" } } };
  const settle = async () => void setTimeout(() => stop.abort(new Error("stopped")), 50);

  await expect(ask(busy, { signal: stop.signal, settle })).rejects.toThrow("stopped");
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(server.requests).toHaveLength(1);
});
