import { expect, test } from "vitest";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { MemoryThread } from "@/test/memory-thread";
import { readWithStockClient } from "@/test/stock-client";

// Whole conversations with the built-in planner. Today is Saturday 2 January 2027.

async function talk(...messages) {
  const thread = new MemoryThread();
  const turns = [];
  for (const message of messages) {
    const { reply, cards, interrupts } = await thread.say(message);
    const { brief, trip, question, suggestions } = thread.state;
    const of = (...kinds) => trip?.items.filter(({ kind }) => kinds.includes(kind)) ?? [];
    turns.push({
      reply,
      roles: cards.map(({ name }) => name),
      interrupts,
      brief,
      trip,
      question,
      suggestions,
      of,
    });
  }
  await readWithStockClient(thread.events);
  return turns;
}
const within = ({ start, end }, date) => localDate(start) <= date && date < localDate(end);

test("a first request gets three cards, estimated flights at the asked times, and its dates by name", async () => {
  const [{ roles, reply, of, trip }] = await talk(
    "LAX to JFK for one adult in economy, out next Tuesday morning and back Friday evening",
  );
  const [out, back] = of("flight");

  expect(roles).toEqual(["research", "booking", "itinerary"]);
  expect(reply).toContain("Tuesday 5 January to Friday 8 January");
  expect([localClock(out.start) < "12:00", localClock(back.start) >= "17:00"]).toEqual([true, true]);
  expect(
    trip.items.filter(({ source, basis, flightNumber }) => !source || basis !== "estimate" || flightNumber),
  ).toEqual([]);
});

test("what is missing is asked for once, and what was said is remembered", async () => {
  const [asked, planned] = await talk("Lisbon for 2 adults", "from Oslo, 12-16 March");

  expect([asked.roles, asked.trip, asked.brief.adults]).toEqual([[], undefined, 2]);
  expect(planned.brief).toMatchObject({ adults: 2, origin: { name: "Oslo" }, departDate: "2027-03-12" });
  expect(planned.question).toBeUndefined();
});

test.each([
  "Oslo to Xqzzyville 12-16 March",
  "Oslo to Lisbon 30 February for 3 nights",
  "Oslo to Lisbon leaving 16 March 2027, back 12 March 2027",
])("“%s” gets a question and no trip", async (request) => {
  const [{ reply, trip, roles }] = await talk(request);
  expect([trip, roles]).toEqual([undefined, []]);
  expect(reply).toContain("?");
});

test("a place outside the guide gets its travel and nights, and says that it has no sights", async () => {
  const [{ of, reply }] = await talk("Oslo to Poznań 12-15 March");
  expect([of("flight").length, of("stay").length, of("visit").map(({ title }) => title)]).toEqual([
    2,
    1,
    ["A look round Poznań"],
  ]);
  expect(reply).toMatch(/no sights/i);
});

test("a follow-up calls only the specialists that it needs, and a question none", async () => {
  const [, cabin, pace, cost] = await talk(
    "Oslo to Lisbon 12-16 March",
    "business class",
    "a relaxed pace please",
    "how much is it?",
  );

  expect([cabin.roles, pace.roles, cost.roles]).toEqual([["booking"], ["itinerary"], []]);
  expect(cost.reply).toMatch(/NOK.*in all/);
  expect(cost.trip).toEqual(pace.trip);
});

test.each([
  ["Plane", 2],
  ["I'd rather fly", 2],
  ["not the plane", 0],
  ["no, the train", 0],
])("a close call is asked after the trip is published, and “%s” settles it", async (answer, flights) => {
  const thread = new MemoryThread();
  const { interrupts } = await thread.say("London to Edinburgh 3-6 May");
  expect(thread.state.trip.items).not.toEqual([]);

  const { cards } = await thread.answer(interrupts[0].id, answer);
  expect(cards.map(({ status }) => status)).toEqual(["complete", "complete", "complete"]);
  expect(thread.state.trip.items.filter(({ kind }) => kind === "flight")).toHaveLength(flights);
});

test("a flight that replaces a train is told as new, and not as moved", async () => {
  const thread = new MemoryThread();
  const { interrupts } = await thread.say("London to Edinburgh 12-15 March");
  const { reply } = await thread.answer(interrupts[0].id, "Plane");

  expect(reply).toMatch(/New in the plan: .*flight to Edinburgh/);
  expect(reply).not.toContain("now leaves");
});

test("a toddler's naps stay free, and August brings a word on the heat", async () => {
  const [may, august] = await talk(
    "me, wife + our 22 month old, lisbon 8-13 may from manchester. she naps 1-3, nothing before 9",
    "actually make it august",
  );
  const intrudes = ({ start, end }) =>
    localClock(start) < "09:00" || (localClock(start) < "15:00" && localClock(end) > "13:00");

  expect(may.brief.origin.country).toBe("GB");
  expect([...may.of("visit", "meal"), ...august.of("visit", "meal")].filter(intrudes)).toEqual([]);
  expect(august.brief).toMatchObject({ departDate: "2027-08-08", returnDate: "2027-08-13", childAges: [1] });
  expect(august.reply).toContain("heat");
});

test("a rail tour flies only in and out, and holds its fixed day through a change of city", async () => {
  const turns = await talk(
    "2 weeks in june by train, no flying once we're there: amsterdam berlin prague vienna budapest. in and out of Toronto, must be in Vienna on the 12th",
    "drop berlin, add krakow",
  );
  for (const { of, trip } of turns) {
    expect([of("flight").length, trip.problems]).toEqual([2, []]);
    expect(of("stay").find((stay) => within(stay, "2027-06-12")).title).toContain("Vienna");
  }
  expect(turns[1].brief.stops.map(({ place }) => place.name)).toContain("Kraków");
});

test("a night flight over the date line needs no hotel for the two nights that it takes", async () => {
  const [{ of }] = await talk(
    "LA to Sydney leaving the night of March 10, then Auckland, then Honolulu on the 20th, home on the 24th.",
  );
  expect([of("flight")[0].end, of("stay")[0].start].map(localDate)).toEqual(["2027-03-12", "2027-03-12"]);
  expect(localDate(of("flight")[2].end)).toBe("2027-03-20");
});

test("a budget that is too small is said to be so, and no estimate shrinks", async () => {
  const [tight] = await talk("5 days NYC from Chicago in feb, 2 of us, $900 TOTAL incl flights and hotel.");
  expect(tight.reply).toMatch(/\$900 is unlikely/);
  expect(tight.trip.budget.total.low).toBeGreaterThan(900);
});

test("a booked flight that moves touches only the first evening", async () => {
  const [before, after] = await talk(
    "already booked JL61 LAX-NRT apr 2, lands apr 3 4:45pm, flying home from KIX apr 12 at 6pm. tokyo + kyoto",
    "flight moved, now lands 9:30pm",
  );
  const later = ({ of }) => of("visit", "meal").filter(({ start }) => localDate(start) > "2027-04-03");

  expect(after.of("flight")[0]).toMatchObject({
    basis: "booked",
    flightNumber: "JL61",
    end: "2027-04-03T21:30:00+09:00[Asia/Tokyo]",
  });
  expect(later(after)).toEqual(later(before));
  expect(after.of("stay").map(({ price }) => price)).toEqual(before.of("stay").map(({ price }) => price));
});

test("somewhere warm gets places to choose from, within the limits", async () => {
  const [{ suggestions, reply }] = await talk(
    "somewhere warm in march, not more than 5h from london, beach, not dubai",
  );
  expect(suggestions.filter(({ highC, flightMinutes }) => highC >= 18 && flightMinutes <= 300).length).toBe(
    suggestions.length,
  );
  expect(reply.match(/°C, [^)]+ by air/g).length).toBeGreaterThanOrEqual(3);
});

test("Springfield gets one question, with choices", async () => {
  const [asked, planned] = await talk(
    "need to be in springfield tues, back thursday, from denver",
    "illinois",
  );
  expect(asked.question.choices).toContain("Springfield, Illinois");
  expect(planned.brief).toMatchObject({
    departDate: "2027-01-05",
    stops: [{ place: { region: "Illinois" } }],
  });
});

test("a swap onto closing days is challenged, and made only when the traveller insists", async () => {
  const [planned, challenged, forced] = await talk(
    "Paris just mon and tues, 3-4 May, I'm already there. Louvre, Orsay, Eiffel at sunset",
    "swap the two days",
    "do it anyway",
  );
  expect(planned.of("flight")).toEqual([]);
  expect(challenged.trip).toEqual(planned.trip);
  expect(challenged.reply).toMatch(/Louvre is closed on Tuesdays/);
  expect(forced.trip.problems).toHaveLength(2);
});

test("a question about one sight is answered about that sight", async () => {
  const [, open, cost] = await talk(
    "Paris 5-9 may from Oslo",
    "is the Louvre open on tuesday?",
    "how much is the Louvre?",
  );
  expect(open.reply).toContain("It is closed on Tuesdays.");
  expect(cost.reply).toMatch(/Louvre.*About NOK\s\d+ for the whole party/s);
  expect(cost.reply).not.toContain("Flights");
});

test("a cheaper trip says what became cheaper, and gives its estimate once", async () => {
  const [, { reply }] = await talk("Vienna 5-9 may from Oslo", "make it cheaper");
  expect(reply).toContain("1 budget room");
  expect(reply.match(/estimate/g)).toHaveLength(1);
});

test("the summary gives the dates of the booking where they overrule those asked for", async () => {
  const [, { reply, of }] = await talk(
    "booked SK811 OSL-CDG on 5 may at 8am, back on 9 may",
    "make it a week later",
  );
  expect(localDate(of("flight")[0].start)).toBe("2027-05-05");
  expect(reply).toContain("Your booking leaves on Wed 5 May");
  expect(reply).not.toContain("Wednesday 12 May");
});

test("a country with a must-see goes by way of it, and a small island country is one stop", async () => {
  const [{ of }] = await talk("Peru 3-12 may from Madrid, must see Machu Picchu");
  expect(
    of("visit")
      .map(({ title }) => title)
      .join(),
  ).toContain("Machu Picchu");
  const [{ brief }] = await talk("the Maldives 10-20 feb from Munich");
  expect(brief.stops[0].place.airports).toEqual(["MLE"]);
});

test("one day's time at the beach can be dropped by its date", async () => {
  const request = "Bali 3-17 july from Sydney, beaches";
  const [{ of }] = await talk(request);
  const beach = of("visit").findLast(({ title }) => title === "Time at the beach");
  const [, after] = await talk(request, `drop the beach on ${localDate(beach.start)}`);
  expect(after.of("visit").map(({ id }) => id)).toEqual(
    of("visit").flatMap(({ id }) => (id === beach.id ? [] : id)),
  );
});

test("trouble walking and a conference shape the days, and are not reported as ignored", async () => {
  const [dad] = await talk("Edinburgh 3-6 June from Oslo with my dad, he can't walk far");
  expect(dad.reply).toContain("No hikes");
  expect(dad.reply).not.toMatch(/could not do|did not use/);
  const [work] = await talk("conference in Chicago 8-11 march from Austin");
  const onWorkDays = work.of("visit").filter(({ start }) => /^2027-03-(08|09|10|11)/.test(start));
  expect(onWorkDays.filter(({ start }) => start.slice(11, 16) < "17:00")).toEqual([]);
  expect(work.of("other").filter(({ anchor }) => anchor === "work")).toHaveLength(4);
});
