import { expect, test } from "vitest";
import { Reply } from "./reply";

function read(text, size) {
  const written = { text: "", reasoning: "" };
  const reply = new Reply((delta, channel) => (written[channel] += delta));
  for (let at = 0; at < text.length; at += size)
    reply.add({ choices: [{ delta: { content: text.slice(at, at + size) } }] });
  reply.add({ choices: [{ finish_reason: "stop" }] });
  reply.end();
  reply.finish("");
  return written;
}

test.each([
  ["\n<think>Is 1 < 2? It is.</think>Go in May.", "Is 1 < 2? It is.", "Go in May."],
  ["Write <think> to begin.", "", "Write <think> to begin."],
  ["<th", "", "<th"],
])("reasoning in leading tags is told from the answer, however it is split: %j", (sent, reasoning, text) => {
  for (let size = 1; size <= sent.length; size++) expect(read(sent, size)).toEqual({ reasoning, text });
});

test("reasoning that never closes is no answer", () => {
  expect(() => read("<think>Let me see", 3)).toThrow(/empty answer/);
});

test("a reply that held no stream points to the setting", () => {
  expect(() => new Reply(() => {}).end()).toThrow(/OPENAI_BASE_URL/);
});

function stream(...calls) {
  const reply = new Reply(() => {});
  for (const [index, args] of calls.entries())
    for (const piece of args.match(/.{1,7}/g))
      reply.add({
        choices: [{ delta: { tool_calls: [{ index, function: { name: "submit", arguments: piece } }] } }],
      });
}

test("calls that loop are cut off, and long ones that go on are not", () => {
  const entry = (day) => `{"date":"2027-03-${day}","entries":[{"title":"Rest","start":"15:00"}]},`;
  const days = Array.from({ length: 60 }, (_, day) => entry(day));
  expect(() => stream(`{"days":[${days.join("")}`)).not.toThrow();
  expect(() => stream(`{"days":[${entry(10).repeat(30)}`)).toThrow(/repeating itself/);
  expect(() => stream(...Array(4).fill('{"tips":[]}'))).toThrow(/repeating itself/);
});
