import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { messagesOf, toolCallsOf } from "@/lib/transcript/select";
import { MemoryThread } from "@/test/memory-thread";
import { ROLES, reportOf, SUMMARY } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { readWithStockClient } from "@/test/stock-client";

const REQUEST = "Oslo to Lisbon 12-14 March, 2 adults";
const model = await startScriptedModel({ pace: { firstTokenMs: 0, tokensPerSecond: 3000 } });
afterAll(() => model.close());

const planners = fc.constantFrom({}, model.env);
const at = (point, fate) => ({ watch: (_, count) => (count === point ? fate : undefined) });
const withoutResult = ({ turns }) =>
  turns.flatMap(({ parts }) => parts).filter(({ kind, result }) => kind === "toolCall" && !result);

test("a delegation goes on the wire as call, card, the card's own events, and result", async () => {
  const { events, cards } = await new MemoryThread().say(REQUEST);

  expect(events.slice(0, 2).map(({ type }) => type)).toEqual(["RUN_STARTED", "STATE_SNAPSHOT"]);
  expect(cards.map(({ name }) => name)).toEqual(ROLES);
  for (const { id, toolCallId } of cards) {
    const order = events
      .filter((event) => event.toolCallId === toolCallId || event.subagentRunId === id)
      .map(({ type, subagentRunId }) => (subagentRunId && !type.startsWith("SUBAGENT") ? "own" : type));
    expect([...new Set(order)]).toEqual([
      "TOOL_CALL_START",
      "TOOL_CALL_ARGS",
      "TOOL_CALL_END",
      "SUBAGENT_STARTED",
      "own",
      "SUBAGENT_FINISHED",
      "TOOL_CALL_RESULT",
    ]);
  }
  expect(events.filter(({ type, subagentRunId }) => type.startsWith("STATE") && subagentRunId)).toEqual([]);
});

test("the trip is published before any specialist's prose", async () => {
  const { events } = await new MemoryThread(model.env).say(REQUEST);
  const published = events.findIndex(({ snapshot }) => snapshot?.trip);

  expect(published).toBeGreaterThan(0);
  expect(published).toBeLessThan(events.findIndex(({ type }) => type === "TEXT_MESSAGE_START"));
});

test("after Stop at any point the log is valid, and a Retry or a new message is answered", async () => {
  const property = fc.asyncProperty(
    planners,
    fc.integer({ min: 1, max: 100 }),
    fc.boolean(),
    async (env, point, retries) => {
      const thread = new MemoryThread(env);
      const stopped = await thread.say(REQUEST, at(point, "stop"));
      expect(stopped.cards.filter(({ status }) => status === "running")).toEqual([]);
      expect(withoutResult(thread.transcript)).toEqual([]);

      const next = retries ? await thread.run() : await thread.say(REQUEST);
      expect(next.ending).toMatchObject({ type: "RUN_FINISHED", outcome: { type: "success" } });
      expect(next.reply).not.toBe("");
      expect((await readWithStockClient(thread.events)).state).toEqual(thread.state);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

test("after a crash at any point the run goes on, with each card and each text once", async () => {
  const undisturbed = new MemoryThread(model.env);
  await undisturbed.say(REQUEST);
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 110 }), async (point) => {
    const thread = new MemoryThread(model.env);
    const { cards, turn } = await thread.say(REQUEST, at(point, "crash"));

    expect(cards.map(({ id }) => messagesOf(turn, id).map(({ text }) => text))).toEqual(
      ROLES.map((role) => [reportOf(role)]),
    );
    expect(messagesOf(turn).map(({ text }) => text)).toEqual([REQUEST, SUMMARY]);
    expect(toolCallsOf(turn, cards[0].id).map(({ name }) => name)).toEqual(["look_up_places", "find_sights"]);
    expect(thread.state).toEqual(undisturbed.state);
    await readWithStockClient(thread.events);
  });
  await fc.assert(property, { seed: 3, numRuns: 30 });
});

test("when any of a run's requests fails in any way, the log is valid and nothing is left running", async () => {
  const faults = fc.constantFrom(
    { refusal: { status: 400 } },
    ...["none", "broken", "content_filter"].map((ending) => ({ text: "Half a", ending })),
  );
  const property = fc.asyncProperty(fc.nat(4), faults, async (failing, fault) => {
    let count = 0;
    model.script = () => (count++ === failing ? fault : undefined);
    const thread = new MemoryThread(model.env);
    const { cards, ending } = await thread.say(REQUEST);

    const isCoordinators = failing === 0 || failing === 4;
    expect(ending.type).toBe(isCoordinators ? "RUN_ERROR" : "RUN_FINISHED");
    expect(cards.filter(({ status }) => status !== "complete").map(({ status }) => status)).toEqual(
      isCoordinators ? [] : ["error"],
    );
    expect((await thread.run()).reply).toBe(SUMMARY);
    await readWithStockClient(thread.events);
  });
  await fc.assert(property, { seed: 4, numRuns: 20 });
  model.script = undefined;
});

test("a run with nothing new does nothing to a turn that is answered", async () => {
  const thread = new MemoryThread();
  await thread.say(REQUEST);
  const { events } = await thread.run();
  expect(events.map(({ type }) => type)).toEqual(["RUN_STARTED", "STATE_SNAPSHOT", "RUN_FINISHED"]);
});
