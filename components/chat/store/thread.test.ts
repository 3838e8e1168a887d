import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createThread } from "./thread";

const started = (runId, content) => ({
  type: "RUN_STARTED",
  threadId: "t",
  runId,
  input: { messages: [{ id: runId, role: "user", content }] },
});
const token = (delta) => ({ type: "TEXT_MESSAGE_CHUNK", messageId: "reply", delta });
const finished = (runId) => ({ type: "RUN_FINISHED", threadId: "t", runId });

const frames = (events, firstId) =>
  events.map((event, index) => `id: ${firstId + index}\ndata: ${JSON.stringify(event)}\n\n`).join("");
const refusal = (status, code) => Response.json({ error: { code, message: code } }, { status });
const textsOf = (thread) =>
  thread.store.get().transcript.turns.flatMap(({ parts }) => parts.map(({ text }) => text));

/** Answers each request with the next handler, and keeps what was asked. */
function serve(...handlers) {
  const requests = [];
  vi.stubGlobal("fetch", async (path, { headers, body }) => {
    const request = { path, after: headers.get("Last-Event-ID"), body: body && JSON.parse(body) };
    requests.push(request);
    return handlers.shift()(request);
  });
  return requests;
}

const unreachable = () => Promise.reject(new TypeError("fetch failed"));

beforeEach(() => vi.stubGlobal("navigator", { language: "en-US" }));
afterEach(() => vi.unstubAllGlobals());

test("a stream that breaks in the middle of an event goes on with no token lost or doubled", async () => {
  const thread = createThread({ id: "t", status: "new" });
  const requests = serve(
    ({ body }) => new Response(frames([started(body.runId, "Hi"), token("a"), token("b")], 1).slice(0, -9)),
    unreachable,
    () => new Response(frames([token("a"), token("b"), token("c"), finished("r")], 2)),
  );
  await thread.run({ text: "Hi" });
  await thread.store.until(({ revision }) => revision === 5);
  expect(textsOf(thread)).toEqual(["Hi", "abc"]);
  expect(requests.at(-1).after).toBe("2");
  expect(thread.store.get().disconnected).toBe(false);
});

test("a run that another tab made first is read before this tab's own", async () => {
  const thread = createThread({ id: "t", status: "stored" });
  const own = [started("own", "Second"), finished("own")];
  serve(
    () => new Response(frames(own, 3)),
    () => new Response(frames([started("other", "First"), finished("other"), ...own], 1)),
  );
  await thread.run({ text: "Second" });
  await thread.store.until(({ sending }) => !sending);
  expect(textsOf(thread)).toEqual(["First", "Second"]);
});

test("a message sent again after no answer keeps its run id, so it cannot run twice", async () => {
  const thread = createThread({ id: "t", status: "new" });
  const requests = serve(unreachable, unreachable, unreachable);
  for (const text of ["Hi", "Hi", "Hello"]) expect(await thread.run({ text })).toBe(false);
  const [first, again, other] = requests.map(({ body }) => body.runId);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test("a token leaves the earlier turns' array as it was, so that they do not render again", () => {
  const { store } = createThread({ id: "t", status: "stored" });
  store.apply(
    [started("1", "One"), finished("1"), started("2", "Two")].map((event, index) => ({
      id: index + 1,
      event,
    })),
  );
  const { settledTurns } = store.get();
  store.apply([{ id: 4, event: token("a") }]);
  expect(settledTurns).toHaveLength(1);
  expect(store.get().settledTurns).toBe(settledTurns);
});

test("an edit that meets another's run waits for it, and is merged from the revision that was seen", async () => {
  const thread = createThread({ id: "t", status: "stored" });
  const requests = serve(
    () => refusal(409, "run_live"),
    () => new Response(frames([started("other", "Elsewhere"), finished("other")], 1)),
    () => Response.json({}),
    () => new Response(""),
  );
  await thread.edit([{ op: "note", text: "Passports" }]);
  expect(requests.flatMap(({ body }) => body ?? [])).toMatchObject(
    Array(2).fill({ revision: 0, merge: true }),
  );
});

test("a conflicting edit is refused in words, with the edits behind it, and the page catches up", async () => {
  const thread = createThread({ id: "t", status: "stored" });
  const requests = serve(
    () => refusal(409, "edit_conflict"),
    () => new Response(frames([started("other", "Elsewhere"), finished("other")], 1)),
  );
  const edits = await Promise.allSettled([thread.edit([{ op: "undo" }]), thread.edit([{ op: "undo" }])]);
  expect(edits.map(({ reason }) => reason.message)).toEqual(Array(2).fill("edit_conflict"));
  expect(requests).toHaveLength(2);
  expect(textsOf(thread)).toEqual(["Elsewhere"]);
});

test("messages typed during a reply go in order, each when the one before has been answered", async () => {
  const thread = createThread({ id: "t", status: "stored" });
  thread.store.apply([{ id: 1, event: started("live", "First") }]);
  const answer =
    (firstId) =>
    ({ body }) =>
      new Response(frames([started(body.runId, body.messages[0].content), finished(body.runId)], firstId));
  const requests = serve(answer(3), answer(5));
  const sent = Promise.all([thread.send("Second"), thread.send("Third")]);
  expect(requests).toEqual([]);

  thread.store.apply([{ id: 2, event: finished("live") }]);
  expect(await sent).toEqual([true, true]);
  await thread.store.until(({ revision }) => revision === 6);
  expect(textsOf(thread)).toEqual(["First", "Second", "Third"]);
});

test("an edited message that cannot be sent leaves no copy of the trip", async () => {
  const thread = createThread({ id: "t", status: "stored" });
  const requests = serve(
    () => Response.json({ id: "copy" }),
    () => refusal(429, "slow_down"),
    () => Response.json({}),
  );
  await expect(thread.resend("m", "  ")).rejects.toThrow("The message is empty");
  expect(requests).toEqual([]);
  await expect(thread.resend("m", "Rome")).rejects.toThrow("slow_down");
  expect(requests.map(({ path }) => path)).toEqual(["/api/threads", "/api/agent", "/api/threads/copy"]);
});
