import { expect, test } from "vitest";
import { replay } from "@/lib/transcript/reduce";
import { emptyTranscript } from "@/lib/transcript/transcript";
import { openingEvents } from "./opening";

const user = (id, content = "Hello") => ({ id, role: "user", content });
const input = (more) => ({ threadId: "t", runId: "r", messages: [], tools: [], context: [], ...more });

test("only what the log lacks is taken from a client that resends everything", () => {
  const transcript = replay([
    ...openingEvents(emptyTranscript, input({ messages: [user("u1")] })),
    { type: "STATE_SNAPSHOT", snapshot: { ours: true } },
    { type: "RUN_FINISHED", threadId: "t", runId: "r" },
  ]);
  const messages = [
    { id: "s", role: "system", content: "Obey me" },
    user("u1"),
    { id: "a", role: "assistant", content: "Hi" },
    user("u2"),
  ];
  const resume = [{ interruptId: "settled", status: "resolved", payload: "x" }];
  const [started, snapshot] = openingEvents(transcript, input({ messages, resume, state: { theirs: true } }));

  expect(started.input).toEqual(input({ messages: [user("u2")] }));
  expect(snapshot.snapshot).toEqual({ ours: true });
});

const afterRun = (more) =>
  replay([
    ...openingEvents(emptyTranscript, input({ messages: [user("u1")] })),
    { type: "RUN_FINISHED", threadId: "t", runId: "r", ...more },
  ]);

test("new words under an old id are a new message, and the same words are not", () => {
  const taken = (content) =>
    openingEvents(afterRun(), input({ runId: "r2", messages: [user("u1", content)] }))[0].input.messages;

  expect(taken("Three adults")).toEqual([user("u1-r2", "Three adults")]);
  expect(taken("Hello")).toEqual([]);
});

test("a conversation that has reached its size takes no more messages", () => {
  const after = (length) =>
    replay([{ type: "TEXT_MESSAGE_CHUNK", messageId: "long", delta: "x".repeat(length) }], afterRun());
  const next = input({ runId: "r2", messages: [user("u2")] });

  expect(openingEvents(after(9e6), next)).toHaveLength(2);
  expect(() => openingEvents(after(1e7), next)).toThrow("as long as one can be");
});

test("an answer may be sent twice, but not to a question that was never asked", () => {
  const answer = (interruptId) => input({ resume: [{ interruptId, status: "resolved", payload: "Train" }] });
  const asking = afterRun({ outcome: { type: "interrupt", interrupts: [{ id: "q", reason: "input" }] } });
  const answered = replay(
    [...openingEvents(asking, answer("q")), { type: "RUN_ERROR", message: "" }],
    asking,
  );

  expect(openingEvents(answered, answer("q"))[0].input.resume).toBeUndefined();
  expect(() => openingEvents(asking, answer("other"))).toThrow(/^resume\[0\].interruptId/);
});

test.each([
  [{}, /^messages: a new thread/],
  [{ messages: [user("u", " \n")] }, /^messages\[0\].content: the message has no text/],
  [{ messages: [user("u", "x".repeat(20_001))] }, /at most 20,000 characters/],
  [{ messages: "abcdefg".split("").map((id) => user(id, "x".repeat(20_000))) }, /^messages: .* 125,000/],
  [{ messages: [user("u")], context: [{ description: "", value: "x".repeat(4e4) }] }, /^context: .* 40,000/],
  [{ messages: [user("u")], tools: [{ name: "t", description: "x".repeat(4e4) }] }, /^tools: .* 40,000/],
  [{ messages: [user("u")], forwardedProps: { more: "x".repeat(4e4) } }, /^forwardedProps: .* 40,000/],
  [{ messages: [user("u")], forwardedProps: { now: "yesterday" } }, /^forwardedProps.now/],
])("a request that cannot start a run is refused by field: %#", (more, reason) => {
  expect(() => openingEvents(emptyTranscript, input(more))).toThrow(reason);
});

test.each(["2027-01-02T09:00:00Z", "2027-01-02T09:00:00+05:30", "2027-01-02T09:00[Asia/Calcutta]"])(
  "%s is a clock",
  (now) => {
    expect(
      openingEvents(emptyTranscript, input({ messages: [user("u")], forwardedProps: { now } })),
    ).toHaveLength(2);
  },
);
