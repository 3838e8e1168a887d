import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, expect, test, vi } from "vitest";
import { MemoryThread } from "@/test/memory-thread";
import { readWithStockClient } from "@/test/stock-client";

const inputs = [];
let play;
const backend = createServer(async (request, response) => {
  inputs.push(await json(request));
  play(response);
}).listen(0, "127.0.0.1");
await once(backend, "listening");
afterAll(() => backend.close());

const run = { threadId: "theirs", runId: "theirs" };
const write = (response, events) => {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of [{ type: "RUN_STARTED", ...run }, ...events])
    response.write(`data: ${JSON.stringify(event)}\n\n`);
};
const answerWith = (...events) => (play = (response) => (write(response, events), response.end()));
const newThread = () => new MemoryThread({ AGENT_URL: `http://127.0.0.1:${backend.address().port}` });

const finished = { type: "RUN_FINISHED", ...run };
const card = { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "helper" };
const chunk = (delta, more) => ({ type: "TEXT_MESSAGE_CHUNK", messageId: "m", delta, ...more });

test("the backend gets the internal thread id, the conversation and the state, and the client its own ids", async () => {
  const thread = newThread();
  answerWith(chunk("Hi"), { type: "STATE_SNAPSHOT", snapshot: { theirs: 1 } }, finished);
  await thread.say("One");
  const { ending } = await thread.say("Two", { runId: "ours" });

  expect(inputs.at(-1)).toMatchObject({ threadId: "internal", state: { theirs: 1 } });
  expect(inputs.at(-1).messages.map(({ content }) => content)).toEqual(["One", "Hi", "Two"]);
  expect(ending).toMatchObject({ type: "RUN_FINISHED", threadId: "thread", runId: "ours" });
  await readWithStockClient(thread.events);
});

test("the backend gets a message's image, which the log does not keep", async () => {
  const thread = newThread();
  answerWith(chunk("A tram"), finished);
  const image = { type: "image", source: { type: "data", value: "PIXELS", mimeType: "image/png" } };
  const content = [{ type: "text", text: "What is this?" }, image];
  await thread.say(content);

  expect(inputs.at(-1).messages).toMatchObject([{ content }]);
  expect(JSON.stringify(thread.events)).not.toContain("PIXELS");
});

test.each([
  ["is cut off", [card, chunk("Half", { subagentRunId: "s" })], "backend_cut_off"],
  ["finishes with a card open", [card, finished], "backend_invalid"],
  ["announces a card twice", [card, card, finished], "backend_invalid"],
  ["fails", [card, { type: "RUN_ERROR", message: "Out of order", code: "theirs" }], "theirs"],
])("a stream that %s ends in an error, with no card left running", async (_, events, code) => {
  answerWith(...events);
  const thread = newThread();
  const { ending, cards } = await thread.say("Hello");

  expect(ending).toMatchObject({ type: "RUN_ERROR", code });
  expect(cards.map(({ status }) => status)).toEqual(["error"]);
  await readWithStockClient(thread.events);
});

test("an answer reaches the backend, and again on Retry where the backend was down", async () => {
  const thread = newThread();
  answerWith({ ...finished, outcome: { type: "interrupt", interrupts: [{ id: "q", reason: "input" }] } });
  await thread.say("Hello");
  play = (response) => response.writeHead(502).end();
  expect((await thread.answer("q", "Yes")).ending).toMatchObject({ code: "backend_refused" });

  answerWith(finished);
  await thread.run();
  expect(inputs.at(-1).resume).toEqual([{ interruptId: "q", status: "resolved", payload: "Yes" }]);
});

test("Stop closes the connection to the backend and keeps the partial text", async () => {
  let isClosed = false;
  play = (response) =>
    write(
      response.on("close", () => (isClosed = true)),
      [{ type: "STEP_STARTED", stepName: "a" }, chunk("Half")],
    );
  const thread = newThread();
  const { reply, ending } = await thread.say("Hello", { watch: ({ delta }) => (delta ? "stop" : undefined) });

  expect([reply, ending.outcome]).toEqual(["Half", { type: "cancelled" }]);
  await vi.waitFor(() => expect(isClosed).toBe(true));
  await readWithStockClient(thread.events);
});
