import fc from "fast-check";
import { expect, it } from "vitest";
import { replay } from "@/lib/transcript/reduce";
import { PendingEvents } from "./pending-events";

const say = (messageId, delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta });

it("hurries the first delta, and merges the rest", () => {
  const pending = new PendingEvents();
  expect([say("a", "1"), say("b", "2"), say("a", "3")].map((event) => pending.add(event))).toEqual([
    true,
    false,
    false,
  ]);
  expect(pending.take().map(({ wire }) => JSON.parse(wire.json))).toEqual([say("a", "13"), say("b", "2")]);
  expect(pending.add(say("a", "4"))).toBe(false);
});

it("gives the same transcript wherever the commits fall", () => {
  const id = fc.constantFrom("a", "b", "c");
  const step = fc.oneof(
    fc
      .tuple(id, fc.string({ minLength: 1, unit: "binary" }))
      .map(([messageId, delta]) => say(messageId, delta)),
    id.map((messageId) => ({ type: "TEXT_MESSAGE_START", messageId, role: "assistant" })),
    id.map((messageId) => ({ type: "TEXT_MESSAGE_END", messageId })),
    fc.constant("commit"),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
    const pending = new PendingEvents();
    const committed = [...steps, "commit"].flatMap((next) =>
      next === "commit" ? pending.take() : (pending.add(next), []),
    );
    const started = { type: "RUN_STARTED", threadId: "t", runId: "r" };
    expect(replay([started, ...committed.map(({ wire }) => JSON.parse(wire.json))])).toEqual(
      replay([started, ...steps.filter((next) => next !== "commit")]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
