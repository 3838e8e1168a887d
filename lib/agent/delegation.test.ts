import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { messagesOf, toolCallsOf } from "@/lib/transcript/select";
import { MemoryThread } from "@/test/memory-thread";
import { SUMMARY, task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";
import { readWithStockClient } from "@/test/stock-client";

const model = await startScriptedModel();
afterAll(() => model.close());
beforeEach(() => void (model.requests.length = 0));

const brief = (more = {}) => ({
  name: "update_brief",
  args: {
    origin: "Oslo",
    stops: [{ place: "Lisbon" }],
    departDate: "2027-03-12",
    returnDate: "2027-03-16",
    ...more,
  },
});
const ask = (question, options) => ({ name: "ask_traveller", args: { question, options } });
const requestsFrom = (who) => model.requests.filter(({ from }) => from === who);

/** The coordinator makes these calls and then sums up; `specialist` answers for the specialists. */
function delegate(calls, specialist = () => undefined, env = {}) {
  model.script = (request) => {
    if (request.from === "specialist") return specialist(request);
    return request.results.length === 0 && request.said !== "Never mind" ? { calls } : { text: SUMMARY };
  };
  return new MemoryThread({ ...model.env, ...env });
}

test("a specialist sees its task, context, brief and findings, and nothing of the conversation or other tasks", async () => {
  const thread = delegate([
    task("research", "First errand", { context: "Some context" }),
    task("booking", "Second errand"),
    brief(),
  ]);
  const { cards } = await thread.say("A secret of the traveller's");
  const sent = JSON.stringify(
    requestsFrom("specialist").find(({ said }) => said.includes("First errand")).body,
  );

  for (const words of ["Some context", "Lisbon, Portugal", "look_up_places", "ask_traveller"])
    expect(sent).toContain(words);
  for (const words of ["secret", "Second errand", '"task"']) expect(sent).not.toContain(words);
  expect(cards).toMatchObject([
    { description: "First errand", result: expect.stringContaining("report") },
    {},
  ]);
});

test("two delegations to one role run at the same time, each on its own stop", async () => {
  const stops = [{ place: "Lisbon" }, { place: "Madrid" }];
  const bothAsked = () =>
    vi.waitFor(() => expect(requestsFrom("specialist")).toHaveLength(2)).then(() => undefined);
  const thread = delegate(
    [brief({ stops }), ...stops.map(({ place }) => task("research", "Look", { stop: place }))],
    bothAsked,
  );
  const { cards, turn } = await thread.say("Plan");

  const places = cards.map(({ id }) =>
    JSON.parse(toolCallsOf(turn, id)[0].result).stops.map(({ place }) => place.name),
  );
  expect(places).toEqual([["Lisbon"], ["Madrid"]]);
  expect(cards.map(({ status }) => status)).toEqual(["complete", "complete"]);
});

test("a model that delegates one task a turn gets the same trip", async () => {
  const together = delegate([brief(), task("research"), task("booking"), task("itinerary")]);
  await together.say("Plan");
  const steps = [brief(), task("research"), task("booking"), task("itinerary")];
  model.script = ({ from, results }) =>
    from === "coordinator" && steps[results.length] ? { calls: [steps[results.length]] } : undefined;
  const inTurn = new MemoryThread(model.env);

  expect((await inTurn.say("Plan")).cards).toHaveLength(3);
  expect(inTurn.state).toEqual(together.state);
});

test.each([
  ["fails", { refusal: { status: 400, message: "Out of cheese" } }, "model_refused", "Out of cheese"],
  ["times out", { text: "Half", ending: "stalled" }, "expired", "did not finish within"],
])(
  "when a specialist %s, the coordinator is told why and the trip stands",
  async (_, fault, code, reason) => {
    const failing = ({ said }) => (said.includes("Do the booking") ? fault : undefined);
    const thread = delegate([brief(), task("research"), task("booking")], failing, {
      SPECIALIST_TIMEOUT_SECONDS: "1",
    });
    const { cards, reply } = await thread.say("Plan");

    expect(cards).toMatchObject([{ status: "complete" }, { status: "error", error: { code } }]);
    expect(requestsFrom("coordinator").at(-1).results[2]).toContain(reason);
    expect(thread.state.trip.items.some(({ kind }) => kind === "flight")).toBe(true);
    expect(reply).toBe(SUMMARY);
  },
);

test("a specialist whose model falls silent has expired too", async () => {
  const silent = ({ from }) => (from === "specialist" ? { text: "Half", ending: "stalled" } : undefined);
  const thread = delegate([brief(), task("research")], silent, { MODEL_TIMEOUT_SECONDS: "1" });

  expect((await thread.say("Plan")).cards).toMatchObject([{ status: "error", error: { code: "expired" } }]);
});

test("a model that delegates one task at a time can use all 30", async () => {
  model.script = ({ from, results }) =>
    from === "coordinator" && results.length <= 30
      ? { calls: [results.length === 0 ? brief() : task("research")] }
      : undefined;
  const { cards, reply } = await new MemoryThread(model.env).say("Plan");

  expect([cards.length, reply]).toEqual([30, SUMMARY]);
});

test.each([
  [task("astrology"), "Unknown role"],
  [{ name: "task", args: { role: "research" } }, "task_description"],
  [{ name: "task", args: '{"role": "resea' }, "not valid JSON"],
  [{ name: "teleport", args: {} }, "no tool named"],
  [brief({ departDate: "2027-02-31" }), "departDate"],
])("a bad call goes back to the model as a tool error: %#", async (call, reason) => {
  const { cards, reply } = await delegate([call]).say("Plan");

  expect(JSON.parse(requestsFrom("coordinator").at(-1).results[0]).error).toContain(reason);
  expect([cards, reply]).toEqual([[], SUMMARY]);
});

test("a run stops at 30 delegations, and a model that goes on asking for more is stopped", async () => {
  model.script = ({ from }) =>
    from === "coordinator" ? { calls: Array(7).fill(task("research")) } : undefined;
  const { cards, ending } = await new MemoryThread(model.env).say("Plan");

  expect(cards).toHaveLength(30);
  expect(ending).toMatchObject({ type: "RUN_ERROR", code: "model_stuck" });
});

test("an ambiguous place from the model becomes a question, and no trip is guessed", async () => {
  const thread = delegate([brief({ stops: [{ place: "Springfield" }], adults: null }), task("booking")]);
  await thread.say("Plan");

  expect(thread.state.question.choices).toContain("Springfield, Illinois");
  expect(thread.state.brief).toMatchObject({ origin: { name: "Oslo" }, stops: [] });
  expect(thread.state.trip).toBeUndefined();
});

test("a specialist edits a copy; the coordinator applies it, and marks a place that no source confirms", async () => {
  const edit = {
    name: "edit_trip",
    args: { operations: [{ op: "add", title: "The Museum of Fog", date: "2027-03-14" }] },
  };
  const thread = delegate([brief(), task("itinerary")], ({ results }) =>
    results.length === 0 ? { calls: [edit] } : undefined,
  );
  const { events } = await thread.say("Plan");
  const added = ({ snapshot }) => snapshot?.trip?.items.find(({ title }) => title === "The Museum of Fog");

  expect(events.findIndex(added)).toBeGreaterThan(
    events.findIndex(({ type }) => type === "SUBAGENT_FINISHED"),
  );
  expect(added({ snapshot: thread.state })).toMatchObject({ unverified: true });
});

const asking = ({ said, results }) => {
  if (said.includes("Do the itinerary")) return undefined;
  return results.length === 0 ? { calls: [ask("Which?", ["A", "B"])] } : { text: `They chose ${results[0]}` };
};
const threeTasks = [brief(), task("research"), task("booking"), task("itinerary")];

test("two questions wait in their cards, and each resumes under its id without repeating work", async () => {
  const thread = delegate(threeTasks, asking);
  const asked = await thread.say("Plan");
  const [first, second] = asked.interrupts;
  expect(asked.interrupts).toMatchObject(
    asked.cards
      .slice(0, 2)
      .map(({ id }) => ({ subagentRunId: id, message: "Which?", metadata: { options: ["A", "B"] } })),
  );

  thread.edit({ op: "update_brief", changes: { adults: 2 } });
  expect(thread.events.at(-1).outcome.interrupts).toEqual(asked.interrupts);
  expect((await thread.answer(second.id, "B")).interrupts).toEqual([first]);
  const { cards, turn, reply, events } = await thread.answer(first.id, "A");

  expect(cards.map(({ id, status }) => [id, status])).toEqual(asked.cards.map(({ id }) => [id, "complete"]));
  expect(cards.slice(0, 2).map(({ id }) => messagesOf(turn, id)[0].text)).toEqual([
    "They chose A",
    "They chose B",
  ]);
  expect(events.filter(({ type }) => type === "TOOL_CALL_START")).toEqual([]);
  expect([requestsFrom("specialist").length, reply]).toEqual([5, SUMMARY]);
  await readWithStockClient(thread.events);
});

test("a new message instead of an answer cancels the questions", async () => {
  const thread = delegate(threeTasks, asking);
  await thread.say("Plan");
  const { reply, interrupts } = await thread.say("Never mind");

  const cards = thread.transcript.turns[0].parts.filter(({ kind }) => kind === "subagent");
  expect(cards.map(({ error }) => error?.code)).toEqual(["cancelled", "cancelled", undefined]);
  expect([reply, interrupts]).toEqual([SUMMARY, []]);
  await readWithStockClient(thread.events);
});

test("a run's usage includes its delegations", async () => {
  const { ending } = await delegate(threeTasks).say("Plan");
  const inputTokens = model.requests.reduce(
    (sum, { body }) => sum + Math.ceil(JSON.stringify(body).length / 4),
    0,
  );

  expect(model.requests).toHaveLength(5);
  expect(ending.usage).toMatchObject([{ model: "gpt-6.1-terra", inputTokens }]);
});

test("a client's tools and context reach the coordinator, and its result continues the turn", async () => {
  const client = {
    tools: [{ name: "read_calendar", description: "Free days" }],
    context: [{ description: "Home", value: "Bergen" }],
  };
  const thread = delegate([{ name: "read_calendar", args: {} }]);
  const { ending } = await thread.say("When am I free?", client);
  const [toolCallId] = ending.outcome.pendingToolCallIds;
  const { reply } = await thread.run({
    ...client,
    messages: [{ id: "r", role: "tool", toolCallId, content: "In May" }],
  });

  expect(model.requests[0].body.messages[0].content).toContain("Bergen");
  expect([model.requests[1].results, reply]).toEqual([["In May"], SUMMARY]);
});

test("past the token budget the built-in planner takes over, and says so", async () => {
  const thread = delegate(threeTasks);
  thread.tokens = { reserve: async () => undefined };
  const { turn, cards } = await thread.say("Oslo to Lisbon 12-16 March");

  expect(messagesOf(turn)[1].text).toContain("the built-in planner has taken over");
  expect([cards.length, model.requests.length]).toEqual([3, 0]);
});

test("after the model fails, the same message can be planned without it", async () => {
  model.script = () => ({ refusal: { status: 401 } });
  const thread = new MemoryThread(model.env);
  expect((await thread.say("Oslo to Lisbon 12-16 March")).ending.code).toBe("model_key");
  expect((await thread.run({ forwardedProps: { planner: "built-in" } })).reply).toContain("Lisbon");
});

test("a long thread is trimmed from its start, and no call loses its result", async () => {
  const thread = delegate([brief()]);
  for (let n = 0; n < 8; n++) await thread.say(`Message ${n} ${"word ".repeat(3000)}`);
  const said = model.requests.at(-1).body.messages.filter(({ role }) => role === "user");

  expect(said.map(({ content }) => content.slice(0, 9))).toEqual([
    "Message 4",
    "Message 5",
    "Message 6",
    "Message 7",
  ]);
  expect(thread.events.filter(({ type }) => type === "RUN_ERROR")).toEqual([]);
});
