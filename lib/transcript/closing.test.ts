import fc from "fast-check";
import { expect, test } from "vitest";
import { readWithStockClient } from "@/test/stock-client";
import { closingEvents } from "./closing";
import { replay } from "./reduce";
import { messagesOf, subagentsOf } from "./select";

const WORDS = ["alpha ", "beta ", "gamma"];

/** One delegation's events, in their own order. */
function delegation(n) {
  const tag = { subagentRunId: `s${n}` };
  return [
    { type: "TOOL_CALL_START", toolCallId: `c${n}`, toolCallName: "task" },
    { type: "TOOL_CALL_ARGS", toolCallId: `c${n}`, delta: "{}" },
    { type: "TOOL_CALL_END", toolCallId: `c${n}` },
    { type: "SUBAGENT_STARTED", ...tag, name: "research", parentToolCallId: `c${n}` },
    { type: "STEP_STARTED", stepName: "work", ...tag },
    { type: "REASONING_START", messageId: `r${n}`, ...tag },
    { type: "REASONING_MESSAGE_START", messageId: `r${n}`, role: "reasoning", ...tag },
    { type: "REASONING_MESSAGE_END", messageId: `r${n}`, ...tag },
    { type: "REASONING_END", messageId: `r${n}`, ...tag },
    { type: "TEXT_MESSAGE_START", messageId: `m${n}`, role: "assistant", ...tag },
    ...WORDS.map((word) => ({ type: "TEXT_MESSAGE_CONTENT", messageId: `m${n}`, delta: `${n}${word}` })),
    { type: "TEXT_MESSAGE_END", messageId: `m${n}`, ...tag },
    { type: "STEP_FINISHED", stepName: "work", ...tag },
    { type: "SUBAGENT_FINISHED", ...tag },
    { type: "TOOL_CALL_RESULT", messageId: `x${n}`, toolCallId: `c${n}`, content: "done" },
  ];
}

const endings = fc.constantFrom({ type: "cancelled" }, { type: "error", message: "Lost", code: "lost" });

test("any interleaving, ended at any point, passes the stock client and keeps each card's words apart", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.nat(2), { maxLength: 60, size: "max" }),
    endings,
    async (turns, ending) => {
      const queues = [0, 1, 2].map(delegation);
      const before = [
        { type: "RUN_STARTED", threadId: "t", runId: "r" },
        ...turns.flatMap((n) => queues[n].shift() ?? []),
      ];
      const events = [...before, ...closingEvents(replay(before), "t", ending)];

      const stock = await readWithStockClient(events);
      const [turn] = replay(events).turns;
      for (const card of subagentsOf(turn)) {
        const words = stock.messages.filter(
          ({ role, subagentRunId }) => role === "assistant" && subagentRunId === card.id,
        );
        expect(messagesOf(turn, card.id).map(({ text }) => text)).toEqual(
          words.map(({ content }) => content),
        );
        expect(card.status).not.toBe("running");
      }
      expect(turn.parts.filter(({ kind, result }) => kind === "toolCall" && result === undefined)).toEqual(
        [],
      );
      expect(replay(events.slice(before.length), JSON.parse(JSON.stringify(replay(before))))).toEqual(
        replay(events),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
