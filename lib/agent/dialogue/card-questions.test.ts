import { afterAll, expect, test } from "vitest";
import { subagentsOf } from "@/lib/transcript/select";
import { MemoryThread } from "@/test/memory-thread";
import { SUMMARY, task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { readWithStockClient } from "@/test/stock-client";

const REQUEST = "London to Edinburgh 3-6 May, 2 adults";
const model = await startScriptedModel();
afterAll(() => model.close());

const flightsOf = ({ state }) => state.trip.items.filter(({ kind }) => kind === "flight").length;
const statusesOf = ({ transcript }) => transcript.turns.flatMap(subagentsOf).map(({ status }) => status);

async function asked(environment, options) {
  const thread = new MemoryThread(environment);
  const { interrupts } = await thread.say(REQUEST, options);
  return { thread, interrupts };
}

test.each([
  ["the plane please", 2],
  ["I'd rather fly", 2],
  ["Train", 0],
  ["not the plane", 0],
])("“%s” in the message box answers the card", async (text, flights) => {
  const { thread } = await asked();
  const { interrupts, turn } = await thread.say(text);
  expect([flightsOf(thread), interrupts]).toEqual([flights, []]);
  expect(statusesOf(thread)).toEqual(["complete", "complete", "complete"]);
  expect(turn.parts.map(({ role }) => role)).toEqual(["user", "assistant"]);
  await readWithStockClient(thread.events);
});

test.each([
  ["in the box", (thread) => thread.say("the plane please")],
  ["by its id", (thread, id) => thread.answer(id, "Plane")],
])("the question stays open through side questions, and is then answered %s", async (_, answer) => {
  const { thread, interrupts } = await asked();
  const { trip } = thread.state;
  for (const text of ["how long does the train take?", "what should I pack", "thanks"]) {
    expect((await thread.say(text)).interrupts).toEqual(interrupts);
    expect(thread.state.trip).toEqual(trip);
  }
  const { reply } = await answer(thread, interrupts[0].id);
  expect([flightsOf(thread), reply]).toEqual([2, expect.stringContaining("What changed")]);
  expect(statusesOf(thread)).toEqual(["complete", "complete", "complete"]);
  await readWithStockClient(thread.events);
});

test("a question that has outlived its turn can be declined", async () => {
  const { thread, interrupts } = await asked();
  await thread.say("what should I pack?");
  const declined = await thread.run({ resume: [{ interruptId: interrupts[0].id, status: "cancelled" }] });
  expect([declined.interrupts, flightsOf(thread)]).toEqual([[], 0]);
});

test("another trip cancels the question", async () => {
  const { thread } = await asked();
  const { interrupts } = await thread.say("go to Rome instead");
  expect([interrupts, statusesOf(thread)[1]]).toEqual([[], "error"]);
  await readWithStockClient(thread.events);
});

test.each(["stop", "crash"])("a %s at any point of a typed answer leaves a valid log", async (fate) => {
  const { thread: start } = await asked();
  for (let at = 1; at < 16; at++) {
    const thread = new MemoryThread();
    thread.log.push(...start.log);
    await thread.say("the plane please", { watch: (_, count) => (count === at ? fate : undefined) });
    await thread.say("what should I pack?");
    expect(statusesOf(thread)).not.toContain("running");
    await readWithStockClient(thread.events);
  }
});

test.each([
  ["in the card", (thread, id) => thread.answer(id, "Plane")],
  ["in the box", (thread) => thread.say("the plane please")],
])("with the model down, the built-in planner's question is answered %s", async (_, answer) => {
  model.script = () => ({ refusal: { status: 401 } });
  const { thread, interrupts } = await asked(model.env, { forwardedProps: { planner: "built-in" } });
  const { ending } = await answer(thread, interrupts[0].id);
  expect([ending.type, flightsOf(thread)]).toEqual(["RUN_FINISHED", 2]);
});

test("“continue” after Stop finishes the request once, wherever it was stopped", async () => {
  const start = new MemoryThread();
  await start.say("Oslo to Lisbon 12-16 March");
  for (const [log, text, returnDate] of [
    [[], "Oslo to Lisbon 12-16 March", "2027-03-16"],
    [start.log, "one more night", "2027-03-17"],
  ]) {
    for (const at of [1, 5, 12, 40]) {
      const thread = new MemoryThread();
      thread.log.push(...log);
      await thread.say(text, { watch: (_, count) => (count === at ? "stop" : undefined) });
      const { reply } = await thread.say("continue");
      expect([thread.state.brief.returnDate, reply]).toEqual([
        returnDate,
        expect.stringContaining("Here is your trip"),
      ]);
    }
  }
});

const BRIEF = {
  name: "update_brief",
  args: { origin: "Oslo", stops: [{ place: "Lisbon" }], departDate: "2027-03-12", returnDate: "2027-03-16" },
};
function withModel(specialist) {
  model.script = (request) => {
    if (request.from === "specialist") return specialist(request);
    return request.said === "Plan" && request.results.length === 0
      ? { calls: [BRIEF, task("booking")] }
      : { text: SUMMARY };
  };
  return new MemoryThread(model.env);
}

test("a model's specialist gets the words typed in the box, after a side question", async () => {
  const thread = withModel(({ results }) =>
    results.length === 0
      ? { calls: [{ name: "ask_traveller", args: { question: "Which part of town?" } }] }
      : { text: `They said ${results[0]}` },
  );
  const { interrupts } = await thread.say("Plan");
  expect((await thread.say("Is it hilly?")).interrupts).toEqual(interrupts);
  await thread.say("whichever is quieter");
  expect(subagentsOf(thread.transcript.turns[0])).toMatchObject([
    { result: "They said whichever is quieter" },
  ]);
  await readWithStockClient(thread.events);
});

test("a Retry calls the specialists that failed, and then has nothing to do", async () => {
  let isDown = true;
  const thread = withModel(() => (isDown ? { refusal: { status: 401 } } : { text: "Found" }));
  await thread.say("Plan");
  isDown = false;
  await thread.run();
  await thread.run();
  expect(statusesOf(thread)).toEqual(["error", "complete"]);
  await readWithStockClient(thread.events);
});
