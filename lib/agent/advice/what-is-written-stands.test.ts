import { afterAll, describe, expect, test } from "vitest";
import { writeCalendar } from "@/lib/formats/export/calendar";
import { writePage } from "@/lib/formats/export/page";
import { senderTo } from "@/test/scripted-model/sender";
import { task } from "@/test/scripted-model/sensible-model";
import { startScriptedModel } from "@/test/scripted-model/server";

const model = await startScriptedModel();
afterAll(() => model.close());
const send = senderTo(model);

const [MON, TUE, WED, FRI] = ["2027-05-03", "2027-05-04", "2027-05-05", "2027-05-07"];
const brief = (args) => ({ name: "update_brief", args });
const plan = (place, more = {}) => brief({ stops: [{ place }], departDate: MON, returnDate: FRI, ...more });
const edit = (args) => ({ name: "edit_trip", args });
const day = (date, ...entries) => edit({ days: [{ date, entries }] });
const ROME = plan("Rome, Italy");
const FIRST = { title: "Zed's", start: "10:00", minutes: 60, at: [41.9, 12.48] };
const second = (more) => ({ title: "Yon", start: "11:20", minutes: 60, at: [41.91, 12.48], ...more });

describe("the way to an entry", () => {
  test.each([
    [{ by: "taxi", travel: 6, fare: 11 }, "6 min by taxi (about €11)"],
    [{ by: "walk", travel: 20 }, "20 min on foot"],
    [{ by: "driver", travel: 12 }, "12 min with your driver"],
    [{ by: "ferry", travel: 9 }, "9 min by ferry"],
    [{ by: "bus", travel: 15, at: undefined, kind: "other" }, "15 min by bus"],
    [{ by: "train", travel: 18, at: [41.73, 12.28] }, "18 min by train"],
    [{ by: "walk", travel: 10, at: FIRST.at }, "10 min on foot"],
    [{ by: "bike" }, "8 min by bike"],
  ])("%j is in every export, and outlasts a new plan and a rewrite", async (way, words) => {
    const first = await send([ROME, day(TUE, FIRST, second(way))]);
    expect(first.results).not.toContain("warnings");
    const rewritten = day(TUE, FIRST, { title: "Yon", start: "11:20" });
    for (const { text, named, ...state } of [first, await send([brief({ adults: 3 }), rewritten], first)]) {
      const titled = { title: "", brief: state.brief, trip: state.trip };
      const calendar = writeCalendar({ ...titled, key: "k", revision: 1, updatedAt: new Date() });
      for (const shown of [text, writePage(titled, "en-GB"), calendar.replace(/\r\n /g, "")])
        expect(shown).toContain(`Getting there: ${words}`);
      expect([named("Yon")[0].start.slice(11, 16), state.trip.problems]).toEqual(["11:20", []]);
    }
  });

  test("a ride out of town shows when to set out, comes back the same way, and is in the budget", async () => {
    const far = { title: "Winery", start: "14:00", minutes: 120, at: [41.81, 12.68], by: "taxi", travel: 35 };
    const dinner = { title: "Dinner", kind: "meal", start: "20:00", atStay: true };
    const { text, trip } = await send([ROME, day(TUE, { ...far, fare: 900 }, dinner)]);
    expect(text).toMatch(/~13:25–~14:00 Set out · 35 min by taxi[^]*~16:35 Travel back · 35 min by taxi\n/);
    expect(trip.budget.categories.find(({ name }) => name === "Getting around").high).toBeGreaterThan(900);
  });

  test("one that is impossible, or over the limit for walking, is objected to", async () => {
    const fast = await send([ROME, day(TUE, FIRST, second({ by: "walk", travel: 2 }))]);
    expect(fast.results).toContain("too far from the place before for 2 minutes: 18 are shown");
    const slow = plan("Rome, Italy", { walkMinutes: 5 });
    expect((await send([slow, day(TUE, FIRST, second({ by: "walk" }))])).results).toContain(
      "over their limit",
    );
  });

  test("it lapses when the entry before it goes", async () => {
    const first = await send([
      ROME,
      day(TUE, { ...FIRST, at: [41.92, 12.46] }, second({ by: "ferry", travel: 9 })),
    ]);
    const { text } = await send([edit({ operations: [{ op: "remove", itemId: FIRST.title }] })], first);
    expect([first.text.includes("ferry"), text.includes("ferry")]).toEqual([true, false]);
  });

  test.each([
    [{ gettingAround: "taxi", limitedMobility: true }, /Getting there: \d min by taxi/],
    [{ gettingAround: "driver", limitedMobility: true }, /Getting there: \d min with your driver/],
    [{ walkMinutes: 4 }, /Getting there: \d min by taxi/],
  ])("%j holds for a hop of 400 m", async (wish, words) => {
    const { text } = await send([
      plan("Rome, Italy", wish),
      day(TUE, FIRST, second({ at: [41.9036, 12.48] })),
    ]);
    expect(text.slice(text.lastIndexOf("Yon")).split("\n")[1]).toMatch(words);
  });
});

test("a sight's hours and access are corrected, labelled and kept, and its closing day is not", async () => {
  const early = { title: "Louvre", start: "07:30", minutes: 90, hours: "07:00-18:00", stepFree: "no" };
  const first = await send([plan("Paris, France", { limitedMobility: true }), day(WED, early)]);
  const { named, text } = await send([day(WED, { title: "Louvre", start: "07:15" })], first);
  expect(named("Louvre")[0]).toMatchObject({
    stepFree: "no",
    opening: { opens: "07:00" },
    start: expect.stringContaining("T07:15"),
  });
  expect(text).toContain("Louvre (says AI)");
  expect((await send([day(TUE, early)], first)).results).toContain("closed on Tuesdays");
});

describe.each([
  ["Singapore", "SIN", [1.3602, 103.9898]],
  ["Lisbon, Portugal", "LIS", [38.7696, -9.1284]],
  ["Amsterdam, Netherlands", "AMS", [52.309, 4.762]],
])("a layover in %s", (place, code, at) => {
  const layover = (more = {}) =>
    brief({
      stops: [{ place, call: { by: "plane", arrives: "07:00", leaves: "20:00", ...more } }],
      departDate: TUE,
    });

  test("takes the time to get out, and its ride can be retimed and corrected", async () => {
    const first = await send([layover({ exitMinutes: 90 })]);
    expect(first.rides[0].start).toContain("T08:30");
    const operations = [{ op: "retime", itemId: first.rides[0].title, start: "08:50" }];
    const legs = [{ from: code, to: place, by: "taxi", minutes: 25, note: "Use the rank." }];
    const { text, results } = await send([edit({ operations, legs })], first);
    expect(text).toContain("~08:50–~09:15 Taxi into");
    expect(text).toContain("Use the rank.");
    expect(results).not.toMatch(/ignores|no leg/);
  });

  test("holds what is planned in the airport, until the day is written without it", async () => {
    const first = await send([layover(), day(TUE, { title: "Lounge", start: "18:15", at, note: "Shower" })]);
    expect(first.text).toMatch(/At the airport.*\n.*18:15 Lounge: Shower/);
    expect(first.results).not.toContain("left out");
    expect((await send([day(TUE)], first)).text).not.toContain("Lounge");
  });
});

test("legs between places that the atlas lacks, and from the airport, take corrections", async () => {
  const stops = [
    { place: "Xylo Lodge, Sri Lanka", at: [7.95, 80.75], nights: 2 },
    { place: "Zeta Estate, Sri Lanka", at: [6.87, 81.05], nights: 2 },
  ];
  const bookings = [{ kind: "flight", title: "Flight in", to: "CMB", end: `${MON}T08:00` }];
  const via = [{ name: "Tea stop", at: [7.02, 80.72], minutes: 60 }];
  const legs = [
    { from: "CMB", to: "Xylo Lodge", leaves: "09:30" },
    { from: "Xylo Lodge", to: "Zeta Estate", by: "taxi", leaves: "08:00", via },
  ];
  const { text, results } = await send([
    plan("", { stops, bookings, gettingAround: "driver" }),
    edit({ legs }),
  ]);
  expect(text).toMatch(/~09:30–.* driver[^]*~08:00–.* driver to Tea stop/);
  expect(results).not.toMatch(/ignores|leaves at/);
});

test("two tips on one item both stay, a retitled entry keeps its note, and one tip can be removed", async () => {
  const tips = ["Carry cash.", "Sit upstairs."].map((note) => ({ item: FIRST.title, note }));
  const first = await send([
    ROME,
    edit({ days: [{ date: TUE, entries: [{ ...FIRST, note: "Go early." }] }], tips }),
  ]);
  expect(first.text).toMatch(/Go early.*Carry cash.*Sit upstairs/);
  const { text } = await send([edit({ tips: [{ ...tips[0], remove: true }] })], first);
  expect(text).toContain("Go early. * Sit upstairs.");
  expect((await send([day(TUE, { ...FIRST, title: "Morning at Zed's" })], first)).text).toContain(
    "Go early.",
  );
});

test("a day's note that names what has left the day is pointed out", async () => {
  const crypt = second({ title: "The crypt" });
  const first = await send([
    ROME,
    edit({ days: [{ date: TUE, entries: [FIRST, crypt], ifWet: "Only the crypt" }] }),
  ]);
  expect((await send([day(TUE, FIRST, crypt)], first)).results).not.toContain("still says");
  expect((await send([day(TUE, FIRST)], first)).results).toContain("still says");
});

test("a bed that they have is neither costed nor to be booked", async () => {
  const { text } = await send([plan("Rome, Italy", { hosted: true }), day(TUE, FIRST)]);
  expect(text).not.toMatch(/Stays|nights/);
});

test.each([
  [day(TUE, { ...FIRST, transport: "taxi" }), "no such field: days.entries.transport"],
  [edit({ tips: [{ note: "Hi." }], weather: "hot" }), "no such field: weather"],
  [edit({ operations: [{ op: "set_length", by: 1, stop: "Rome" }] }), "set_length takes no such field: stop"],
  [brief({ stops: [{ place: "Rome, Italy", hotel: "Inn" }] }), "no such field: stops.hotel"],
  [edit({ tips: [{ note: "Never said", remove: true }] }), "No tip is removed"],
  [edit({ legs: [{ from: "Oslo", to: "Rome", price: 50 }] }), "ignores price"],
  [day(WED, { title: "Falco", kind: "meal", start: "20:30" }), "Falco stays at 19:00"],
])("%j is answered with what was not taken", async (call, words) => {
  const bookings = [{ kind: "meal", title: "Falco", city: "Rome", start: `${WED}T19:00` }];
  const first = await send([plan("Rome, Italy", { origin: "Oslo", bookings })]);
  const { results, requests } = await send([{ ...call, args: { ...call.args, reply: "Done." } }], first);
  expect(results).toContain(words);
  expect(requests).toHaveLength(2);
});

test("the coordinator is told what a specialist could not keep", async () => {
  const days = [{ date: TUE, entries: [FIRST, second({ start: "11:00", mood: "calm" })] }];
  const { results } = await send([ROME, task("itinerary", "Write")], { submit: { days } });
  expect(results).toMatch(/Not as it meant: .*days.entries.mood.*Yon cannot start before 11:15/);
});

test("a written trip has no filler, and takes a model's weather and packing", async () => {
  const bookings = [{ kind: "flight", title: "Flight home", from: "LEJ", start: `${FRI}T22:30` }];
  const leipzig = plan("Leipzig, Germany", { interests: ["Bach"], bookings });
  const filler = ["falls outside", "Not counted", "Comfortable shoes", "Plugs", "Deutschlandticket", "Day 6"];
  const drafted = await send([leipzig]);
  const { text } = await send([day(TUE, { title: "Bach Museum", start: "11:00" })], drafted);
  expect(filler.filter((words) => drafted.text.includes(words))).toEqual(filler);
  expect(filler.filter((words) => text.includes(words))).toEqual([]);
  expect(text).toContain("Not included: flights");

  const eat = ["Ristorante Klea", "Antigoni"].map((name) => ({ name, at: [16.772, -3.008] }));
  const submit = { places: [{ stop: "Timbuktu", weather: [11, 24], eat }], pack: ["shoes with grip"] };
  const researched = await send([plan("Timbuktu, Mali"), task("research", "Find")], { submit });
  const lunch = { title: "Lunch at Klea", kind: "meal", start: "13:00", at: [16.773, -3.007] };
  const days = [MON, TUE, WED, "2027-05-06", FRI].map((date) => ({ date, entries: [lunch] }));
  const written = await send([edit({ days })], researched);
  expect(written.text).toMatch(/24°C \/ 11°C[^]*Shoes with grip[^]*Antigoni/);
  expect(written.text).not.toContain("Ristorante Klea");
});
