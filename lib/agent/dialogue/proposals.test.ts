import { afterEach, expect, test, vi } from "vitest";
import { understandInSteps } from "@/lib/understand/understand";
import { MemoryThread } from "@/test/memory-thread";
import { afterPlanning } from "@/test/talk";

// These are about what is done with a reading, so a test may dictate the reading of one message.
vi.mock("@/lib/understand/understand", { spy: true });
const real = (await vi.importActual("@/lib/understand/understand")).understandInSteps;
afterEach(() => vi.mocked(understandInSteps).mockImplementation(real));

const MESSAGE = "Something oblique";
const readAs = (reading) =>
  vi.mocked(understandInSteps).mockImplementation(function* (text, context) {
    if (text !== MESSAGE) return yield* real(text, context);
    return { ...(yield* real("", context)), guesses: undefined, ...reading };
  });
const setting = (changes) => [{ op: "update_brief", changes }];
const planOf = ({ brief, trip }) => ({ brief, trip });

const lisbon = await afterPlanning("Oslo to Lisbon 12-16 March, 2 adults");

test("a doubted reading changes nothing, and shows what would differ", async () => {
  readAs({ proposal: setting({ returnDate: "2027-03-18" }) });
  const proposed = await lisbon.say(MESSAGE);
  expect(planOf(proposed)).toEqual(planOf(lisbon));
  expect(proposed.reply).toMatch(/What would change.*18 Mar/s);
  expect(proposed.question.choices).toEqual(["Make this change", "Leave it as it is"]);
});

test.each([
  [["Make this change"], "2027-03-18"],
  [["yes"], "2027-03-18"],
  [["yes please, and a relaxed pace"], "2027-03-18"],
  [["the first one"], "2027-03-18"],
  [["what should I pack?", "sure"], "2027-03-18"],
  [["Leave it as it is"], "2027-03-16"],
  [["no"], "2027-03-16"],
  [["no", "yes"], "2027-03-16"],
  [["business class", "yes"], "2027-03-16"],
])("after a proposal, %j leaves the return on %s", async (answers, returnDate) => {
  readAs({ proposal: setting({ returnDate: "2027-03-18" }) });
  const { brief, question } = await lisbon.say(MESSAGE, ...answers);
  expect([brief.returnDate, question?.differences]).toEqual([returnDate, undefined]);
});

test("what was clear is done while the rest is proposed", async () => {
  readAs({ operations: setting({ cabin: "business" }), proposal: setting({ adults: 3 }) });
  const { brief, question } = await lisbon.say(MESSAGE);
  expect([brief.cabin, brief.adults, question.about]).toEqual(["business", 2, "confirm"]);
});

test("a reading found among other words is held back if it throws most of the trip away", async () => {
  readAs({ operations: setting({ returnDate: "2027-03-13" }), ignored: ["Sintra"] });
  const held = await lisbon.say(MESSAGE);
  expect([planOf(held), held.reply]).toEqual([
    planOf(lisbon),
    expect.stringContaining("from 5 days to 2 days"),
  ]);
  expect((await lisbon.say(MESSAGE, "Do it anyway")).brief.returnDate).toBe("2027-03-13");
});

test.each(["make it 2 days", "go to Rome instead", "make it 3-7 June"])(
  "“%s” is done at once",
  async (text) => {
    const { brief, question } = await lisbon.say(text);
    expect(question).toBeUndefined();
    expect(brief).not.toEqual(lisbon.brief);
  },
);

test("guesses are buttons: one changes the trip, one is answered, and one asks further", async () => {
  readAs({
    ignored: ["oblique"],
    guesses: [
      { label: "Slow down", operations: setting({ pace: "relaxed" }) },
      { label: "The weather", topic: { about: "weather" } },
      { label: "Change the dates", question: { about: "dates", text: "Which dates?" } },
    ],
  });
  expect((await lisbon.say(MESSAGE, "Slow down")).brief.pace).toBe("relaxed");
  const answered = await lisbon.say(MESSAGE, "The weather");
  expect([answered.reply, answered.question]).toEqual([expect.stringContaining("typically"), undefined]);
  expect((await lisbon.say(MESSAGE, "Change the dates")).reply).toBe("Which dates?");
  expect((await lisbon.say(MESSAGE, "Change the dates", "3-7 June")).brief.departDate).toBe("2027-06-03");
});

test("a trip is planned from buttons alone, one question at a time, and no label is read", async () => {
  const thread = new MemoryThread();
  await thread.say("I need a holiday");
  expect(thread.state.question.text).toBe("Where would you like to go?");
  await thread.say("Lisbon");
  vi.mocked(understandInSteps).mockClear();
  for (const about of ["origin", "dates"]) {
    expect(thread.state.question.about).toBe(about);
    await thread.say(thread.state.question.choices[0]);
  }
  await thread.say("More food");
  expect(thread.state.brief).toMatchObject({
    origin: { name: "Los Angeles" },
    departDate: "2027-01-08",
    interests: ["food"],
  });
  expect([thread.state.trip.days.length > 0, vi.mocked(understandInSteps).mock.calls]).toEqual([true, []]);
});

test("a side question leaves the coordinator's question open", async () => {
  const asked = await afterPlanning("Denver to Springfield 3-6 May");
  const aside = await asked.say("do I need a visa?");
  expect([aside.question, aside.brief]).toEqual([asked.question, asked.brief]);
  expect((await asked.say("do I need a visa?", "Illinois")).brief.stops[0].place.region).toBe("Illinois");
});

test("all the changes of a message are one call", async () => {
  const thread = new MemoryThread();
  await thread.say("Oslo to Paris 3-7 May");
  const { turn } = await thread.say("business class, and drop the Louvre");
  const calls = turn.parts.filter(
    ({ kind, owner, name }) => kind === "toolCall" && !owner && name !== "task",
  );
  expect(calls.map(({ name }) => name)).toEqual(["edit_trip"]);
  expect(thread.state.brief.cabin).toBe("business");
});

const BOOKED = "booked SK4701 OSL-LIS 12 March at 9am";

test("new dates far from a booked flight are held back, and do not make a trip of months", async () => {
  const { brief, reply } = await lisbon.say(BOOKED, "make it 3-7 June");
  expect([brief.returnDate, reply]).toEqual(["2027-03-16", expect.stringContaining("keeps its date")]);
});

test("another trip says which of the traveller's own items it leaves behind", async () =>
  expect((await lisbon.say("add a cooking class on Monday", "go to Rome instead")).reply).toMatch(
    /Left behind.*Cooking class/s,
  ));

test.each([
  [["ok"], "2027-03-16"],
  [["ok thanks", "yes"], "2027-03-16"],
  [["ok", "yes"], "2027-03-18"],
])("after a what-if, %j leaves the return on %s", async (answers, returnDate) =>
  expect((await lisbon.say("what if we stay two more nights?", ...answers)).brief.returnDate).toBe(
    returnDate,
  ),
);

test("an edit that is refused does not take the rest of its message with it", async () => {
  readAs({ operations: [...setting({ cabin: "business" }), { op: "remove", itemId: "nothing" }] });
  const { brief, reply } = await lisbon.say(MESSAGE);
  expect([brief.cabin, reply]).toEqual(["business", expect.stringContaining("no item")]);
});

test("another destination waits for a yes where it would strand a booking, and is not told as done", async () => {
  const booking = { id: "out", kind: "flight", title: "Flight TP765", date: "2027-03-12" };
  const thread = new MemoryThread();
  await thread.say("Oslo to Lisbon 12-16 March, 2 adults");
  thread.edit({ op: "book", booking });
  const { reply } = await thread.say("Go to Rome instead");
  expect(thread.state.brief.stops[0].place.name).toBe("Lisbon");
  expect(reply).toMatch(/- Add .*- Take out .*no use for what you booked: Flight TP765/s);

  await thread.say("Do it and take out that booking");
  const { brief, trip } = thread.state;
  expect([brief.stops[0].place.name, brief.bookings, trip.problems]).toEqual(["Rome", undefined, []]);
  expect(JSON.stringify(trip.items)).not.toMatch(/TP765|Lisbon/);
});

test("each saving is a button, which a later question leaves behind", async () => {
  const asked = "what can we cut to save money";
  expect((await lisbon.say(asked)).question.choices).toEqual(["Cheaper rooms and meals", "One night fewer"]);
  expect((await lisbon.say(asked, "Cheaper rooms and meals")).brief.standard).toBe("budget");
  expect((await lisbon.say(asked, "what should I pack?")).question).toBeUndefined();
});
