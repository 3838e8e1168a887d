import { expect, test, vi } from "vitest";
import { reduce, replay } from "./reduce";
import { messagesOf, partsOf, subagentsOf, toolCallsOf } from "./select";

function subagentView(turn, id) {
  return {
    ...subagentsOf(turn).findLast((subagent) => subagent.id === id),
    messages: messagesOf(turn, id),
    toolCalls: toolCallsOf(turn, id),
  };
}

const started = (runId = "r1", text = "Hello") => ({
  type: "RUN_STARTED",
  threadId: "t",
  runId,
  input: { messages: text ? [{ id: `${runId}-user`, role: "user", content: text }] : [] },
});
const finished = (outcome) => ({ type: "RUN_FINISHED", threadId: "t", runId: "r", outcome });
const call = (toolCallId, more = {}) => ({
  type: "TOOL_CALL_START",
  toolCallId,
  toolCallName: "task",
  ...more,
});
const card = (subagentRunId, more = {}) => ({
  type: "SUBAGENT_STARTED",
  subagentRunId,
  name: "research",
  ...more,
});
const done = (subagentRunId, more = {}) => ({ type: "SUBAGENT_FINISHED", subagentRunId, ...more });
const text = (messageId, delta, subagentRunId) => [
  { type: "TEXT_MESSAGE_START", messageId, subagentRunId },
  { type: "TEXT_MESSAGE_CONTENT", messageId, delta },
  { type: "TEXT_MESSAGE_END", messageId },
];
const turnOf = (...events) => replay([started(), ...events.flat()]).turns.at(-1);
const ids = (parts) => parts.map(({ id }) => id);

test("a card stands in place of its call, with its own text, calls and state", () => {
  const turn = turnOf(
    call("c1"),
    call("c2"),
    card("s1", { parentToolCallId: "c1" }),
    text("m1", "Inside", "s1"),
    call("inner", { parentMessageId: "m1" }),
    { type: "STATE_SNAPSHOT", snapshot: { step: 1 }, subagentRunId: "s1" },
    done("s1", { result: "Found" }),
    text("m2", "Outside"),
  );

  expect(ids(partsOf(turn))).toEqual(["r1-user", "s1", "c2", "m2"]);
  expect(subagentView(turn, "s1")).toMatchObject({
    name: "research",
    toolCallId: "c1",
    status: "complete",
    result: "Found",
    state: { step: 1 },
    messages: [{ text: "Inside" }],
    toolCalls: [{ id: "inner" }],
  });
});

test("a card may come and go before its call has ended, with only a result", () => {
  const turn = turnOf(
    call("c1"),
    card("s1", { parentToolCallId: "c1" }),
    done("s1", { result: { answer: 4 } }),
    { type: "TOOL_CALL_RESULT", toolCallId: "c1", messageId: "x", content: "4" },
    { type: "TOOL_CALL_END", toolCallId: "c1" },
  );
  expect(partsOf(turn)[1]).toMatchObject({ id: "s1", status: "complete", result: { answer: 4 } });
});

test("an attributed event before its announcement makes the card, and the announcement names it", () => {
  const turn = turnOf(call("c1"), text("m1", "Early", "s1"), card("s1", { parentToolCallId: "c1" }));
  expect(ids(partsOf(turn))).toEqual(["r1-user", "s1"]);
  expect(subagentView(turn, "s1")).toMatchObject({ name: "research", messages: [{ text: "Early" }] });
});

test("a card with no parent call is anchored where it began, and a nested one inside its parent", () => {
  const turn = turnOf(
    text("m1", "Before"),
    card("outer", { parentToolCallId: "missing" }),
    card("inner", { parentSubagentRunId: "outer" }),
    text("m2", "After"),
  );
  expect(ids(partsOf(turn))).toEqual(["r1-user", "m1", "outer", "m2"]);
  expect(ids(partsOf(turn, "outer"))).toEqual(["inner"]);
});

test("chunks open their message or call, and continue it without an id", () => {
  const turn = turnOf(
    { type: "TEXT_MESSAGE_CHUNK", messageId: "m1", delta: "One " },
    { type: "TEXT_MESSAGE_CHUNK", delta: "two" },
    { type: "TOOL_CALL_CHUNK", toolCallId: "c1", toolCallName: "search", delta: "{" },
    { type: "TOOL_CALL_CHUNK", delta: "}" },
    finished(),
  );
  expect(turn.parts.slice(1)).toMatchObject([
    { text: "One two", status: "complete" },
    { name: "search", args: "{}", streaming: false },
  ]);
});

test("a failed run leaves nothing running, and marks its half-written text", () => {
  const turn = turnOf(card("s1"), text("m1", "Half", "s1").slice(0, 2), {
    type: "RUN_ERROR",
    message: "Lost",
  });
  expect(turn.parts.slice(1)).toMatchObject([{ status: "error" }, { text: "Half", status: "stopped" }]);
  expect(turn.runs).toMatchObject([{ status: "error", error: { message: "Lost" } }]);
});

const suspended = [
  started(),
  card("s1"),
  done("s1", { outcome: { type: "suspended" } }),
  finished({ type: "interrupt", interrupts: [{ id: "q", reason: "input", subagentRunId: "s1" }] }),
];

test("a suspended card stays running, and resumes as the same card", () => {
  expect(subagentsOf(replay(suspended).turns[0])).toMatchObject([{ status: "running", waiting: true }]);
  const { turns, interrupts } = replay([...suspended, started("r2", ""), card("s1"), done("s1"), finished()]);
  expect(turns.map(subagentsOf)).toMatchObject([[{ status: "complete" }]]);
  expect(interrupts).toEqual([]);
});

test("a suspended card that the next run leaves behind is cancelled", () => {
  const { turns } = replay([...suspended, started("r2"), finished()]);
  expect(subagentsOf(turns[0])).toMatchObject([{ status: "error", error: { code: "cancelled" } }]);
});

test("ids that a later run uses again make new parts", () => {
  const run = (id) => [started(id), card("s"), ...text("m", id, "s"), done("s"), finished()];
  const { turns } = replay([...run("r1"), ...run("r2")]);
  expect(turns.map((turn) => messagesOf(turn, "s").map((message) => message.text))).toEqual([["r1"], ["r2"]]);
});

test("a patch that does not apply keeps the state, and an unknown event is logged and dropped", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const before = replay([started(), { type: "STATE_SNAPSHOT", snapshot: { a: 1 } }]);
  const patch = (path) => ({ type: "STATE_DELTA", delta: [{ op: "replace", path, value: 2 }] });

  expect(reduce(before, patch("/a")).state).toEqual({ a: 2 });
  expect(reduce(before, patch("/no/such")).state).toEqual({ a: 1 });
  expect(reduce(before, { type: "FROM_THE_FUTURE" })).toBe(before);
  expect(warn).toHaveBeenCalledOnce();
});

test("a reply that comes only in a snapshot is shown, and a streamed one is not doubled", () => {
  const messages = [
    { id: "r1-user", role: "user", content: "Hello" },
    { id: "other", role: "assistant", content: "Streamed" },
    { id: "m2", role: "assistant", content: "Only here" },
  ];
  const turn = turnOf(text("m1", "Streamed"), { type: "MESSAGES_SNAPSHOT", messages });
  expect(messagesOf(turn).map((message) => message.text)).toEqual(["Hello", "Streamed", "Only here"]);
});

test("a token replaces its own message and nothing else", () => {
  const before = replay([started(), ...text("m1", "Old"), finished(), started("r2"), text("m2", "")[0]]);
  const after = reduce(before, { type: "TEXT_MESSAGE_CONTENT", messageId: "m2", delta: "New" });

  expect(after.turns[0]).toBe(before.turns[0]);
  expect(after.turns[1].parts[0]).toBe(before.turns[1].parts[0]);
  expect([before, after].map(({ turns }) => turns[1].parts[1].text)).toEqual(["", "New"]);
});
