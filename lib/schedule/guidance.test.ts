import { describe, expect, it } from "vitest";
import { spansOf } from "@/lib/atlas/guide/when";
import { recheck } from "@/lib/trip/checks/check";
import { closureOn } from "@/lib/trip/facts/opening";
import { localDate } from "@/lib/trip/basics/time";
import { planTrip } from "./plan-trip";
import { briefOf, now, place } from "./route/test-briefs";
import { finish } from "@/lib/steps";
import { suggestDestinations } from "./suggest";

const plan = (origin, stop, rest) => planTrip(briefOf(origin, [stop].flat(), rest), { now });
const dates = (departDate, returnDate) => ({ departDate, returnDate });
const legs = ({ items }) => items.filter(({ kind }) => kind === "flight" || kind === "ground");
const named = ({ items }, title) => items.find((item) => item.title === title);
const meals = ({ items }) =>
  items
    .filter(({ meal }) => meal)
    .map(({ title, note }) => `${title} ${note}`)
    .join("\n");

it.each([
  ["05-01", ["2027-05-01", "2027-05-01"]],
  ["thu>=11-22", ["2027-11-25", "2027-11-25"]],
  ["sat>=09-16..sun>=10-01", ["2027-09-18", "2027-10-03"]],
  ["12-20..01-06", ["2027-12-20", "2028-01-06"]],
  ["easter-2..easter+1", ["2027-03-26", "2027-03-29"]],
  ["orthodox-easter", ["2027-05-02", "2027-05-02"]],
  ["lunar-new-year", ["2027-02-06", "2027-02-06"]],
  ["ramadan..eid-al-fitr-1", ["2027-02-08", "2027-03-08"]],
  ["02-01..02-29", ["2027-02-01", "2027-02-28"]],
  ["2027-07-03", ["2027-07-03", "2027-07-03"]],
])("dates %s in 2027", (when, [from, to]) => {
  expect(spansOf(when, { from: "2027-01-10", to: "2027-12-31" })).toEqual([{ from, to }]);
});

describe("holiday closures", () => {
  const brief = briefOf("London", ["Paris"], dates("2027-04-30", "2027-05-03"));
  const trip = planTrip(brief, { now });

  it("keeps the Louvre off 1 May, and the checker objects to it there", () => {
    const louvre = named(trip, "Louvre");
    expect(localDate(louvre.start)).not.toBe("2027-05-01");
    const onMayDay = (time) => `2027-05-01${time.slice(10)}`;
    const moved = { ...louvre, start: onMayDay(louvre.start), end: onMayDay(louvre.end) };
    expect(
      recheck(brief, { ...trip, items: [moved] })
        .problems.map(({ message }) => message)
        .join(),
    ).toContain("Louvre is closed on 1 May");
  });

  it("follows a holiday that moves, and a span over the new year", () => {
    const { opening } = named(
      plan("London", "Lisbon", dates("2027-03-26", "2027-03-31")),
      "Jerónimos Monastery",
    );
    expect(["2027-03-28", "2028-04-16", "2028-03-28"].map((date) => !!closureOn(opening, date))).toEqual([
      true,
      true,
      false,
    ]);
    expect(
      ["2028-01-01", "2028-01-04"].map((date) => !!closureOn({ closedDates: ["12-29..01-03"] }, date)),
    ).toEqual([true, false]);
  });
});

describe("the way in", () => {
  const week = dates("2027-01-23", "2027-01-30");

  it.each([["London"], ["Paris"], ["Lyon"], ["Paris", "train"], ["New York"]])(
    "reaches Val Thorens from %s by road %s",
    (origin, travelBy) => {
      const rides = legs(plan(origin, "Val Thorens", { ...week, travelBy }));
      const atTheResort = rides.filter(({ from, to }) => [from.name, to.name].includes("Val Thorens"));
      expect(atTheResort.map(({ mode }) => mode)).toEqual(["bus", "bus"]);
      if (travelBy) expect(rides.map(({ mode }) => mode)).toEqual(["train", "bus", "bus", "train"]);
    },
  );

  it("drives all the way when asked to", () => {
    const modes = legs(plan("Paris", "Val Thorens", { ...week, travelBy: "car" })).map(({ mode }) => mode);
    expect([...new Set(modes)]).toEqual(["car"]);
  });

  it.each(["Chicago", "Arusha"])("charges the real fare into the Serengeti from %s", (origin) => {
    const last = legs(
      plan(origin, "Serengeti", { ...week, budget: { amount: 50_000, currency: "USD" } }),
    ).find(({ to }) => to.name.includes("Serengeti"));
    expect(last.mode).not.toBe("bus");
    expect(last.price.amount).toBeGreaterThan(200);
  });

  it.each([
    ["Manchester", "York", ["train"]],
    ["Interlaken", "Zermatt", ["train"]],
    ["Naxos", "Santorini", ["ferry"]],
    ["Cusco", "Machu Picchu", ["train"]],
    ["Rome", "Sorrento", ["train", "train"]],
  ])("takes no one from %s to %s by way of an airport or a far gateway", (origin, stop, modes) => {
    const rides = legs(plan(origin, stop, { ...week, oneWay: true })).filter(
      ({ mode }) => mode !== "transit",
    );
    expect(rides.filter(({ from, to }) => from.iata ?? to.iata)).toEqual([]);
    expect(rides.map(({ mode }) => mode)).toEqual(modes);
  });

  it("goes straight to a park from its neighbour", () => {
    const trip = plan("Chicago", ["Cedar City", "Zion"], week);
    expect(legs(trip).find(({ to }) => to.name.includes("Zion"))).toMatchObject({
      mode: "car",
      from: { name: "Cedar City" },
    });
  });
});

describe("events and seasons", () => {
  const stay = ({ items }) => items.find(({ kind }) => kind === "stay");

  it("tells of Oktoberfest, and prices it", () => {
    const [during, after] = [
      plan("London", "Munich", dates("2027-09-24", "2027-09-27")),
      plan("London", "Munich", dates("2027-10-15", "2027-10-18")),
    ];
    expect(during.events.join()).toMatch(/Oktoberfest \(Munich, Sat 18 Sep to Sun 3 Oct\)/);
    expect(after.events).toEqual([]);
    expect(stay(during).price.amount / stay(after).price.amount).toBeCloseTo(2.2, 0);
  });

  it("proposes the dates of an event that is wished for", () => {
    const trip = plan("London", "Munich", { nights: 3, otherWishes: ["Oktoberfest"] });
    expect(localDate(stay(trip).start)).toMatch(/2027-09-(18|2\d)/);
    expect(trip.unmet).toEqual([]);
  });

  it("waits out a season to avoid, and says so", () => {
    const trip = plan("London", "Serengeti", { nights: 6, window: { from: "2027-04-01", to: "2027-06-30" } });
    expect(localDate(stay(trip).start) > "2027-05-20").toBe(true);
    expect(trip.events.join()).toMatch(/long rains.*clear of it/);
  });

  it("suggests a ski resort in its season only", () => {
    const suggested = (departDate) =>
      finish(
        suggestDestinations(
          briefOf("London", [], {
            departDate,
            interests: ["sport"],
            somewhere: { climate: "cold", within: "Val Thorens" },
          }),
          now,
        ),
      );
    expect(suggested("2027-01-23")[0].why).toContain("On then: The ski season");
    expect(suggested("2027-10-16")[0].why).toContain("Mind: The autumn closure");
  });
});

describe("meals", () => {
  const week = dates("2027-06-01", "2027-06-07");

  it("names dishes and places, each place once and never on its closed day", () => {
    const trip = plan("London", "Paris", week);
    const places = trip.items.filter(({ meal, title }) => meal && title.includes(": "));
    expect(places.length).toBeGreaterThan(1);
    expect(new Set(places.map((item) => item.place.name)).size).toBe(places.length);
    expect(trip.problems).toEqual([]);
    expect(meals(trip)).toMatch(/Steak frites/i);
  });

  it("follows a diet, also one that is named later", () => {
    const brief = briefOf("London", ["Paris"], week);
    const previous = planTrip(brief, { now });
    const trip = planTrip({ ...brief, otherWishes: ["vegetarian"] }, { now, previous });
    expect(meals(previous)).toMatch(/steak|duck/i);
    expect(meals(trip)).not.toMatch(/steak|duck|onion soup|Chartier|Procope/i);
    expect(meals(trip)).toMatch(/galette|falafel/i);
    expect(trip.unmet).toEqual([]);
  });

  it("names nothing for an allergy, and says that the wish is not met", () => {
    const trip = plan("London", "Paris", { ...week, otherWishes: ["nut allergy"] });
    expect(meals(trip)).not.toMatch(/Try|(Lunch|Dinner):/);
    expect(trip.unmet.join()).toContain("nut allergy");
  });
});

it("leaves out stairs for limited mobility, and calls unknown access unknown", () => {
  const trip = plan("London", "Lisbon", { ...dates("2027-06-01", "2027-06-08"), limitedMobility: true });
  const visits = trip.items.filter(({ kind }) => kind === "visit");
  expect(visits.filter(({ stepFree }) => stepFree === "no")).toEqual([]);
  const notes = trip.days.flatMap((day) => day.notes ?? []).join("\n");
  const unknown = visits.find(({ stepFree }) => !stepFree);
  expect(notes).toMatch(new RegExp(`Access not confirmed: [^.]*${unknown.place.name}`));
  expect(notes).toMatch(/Step-free: [^.]*Praça do Comércio/);
});

describe("what to book", () => {
  it("takes in a model's deadlines, and drops what is booked", () => {
    const tips = [
      { note: "Reserve the night tour", bookBy: "2027-02-01" },
      { itemId: "stay:paris", bookBy: "2027-02-10" },
    ];
    const rest = { ...dates("2027-06-01", "2027-06-04"), advice: { tips } };
    expect(plan("London", "Paris", rest).toBook.slice(0, 2)).toMatchObject([
      { title: "Reserve the night tour" },
      { itemId: "stay:paris", by: "2027-02-10" },
    ]);
    const bookings = [
      { id: "b", kind: "stay", title: "Hôtel du Nord", date: "2027-06-01", endDate: "2027-06-04" },
    ];
    expect(
      plan("London", "Paris", { ...rest, bookings })
        .toBook.map(({ title }) => title)
        .join(),
    ).not.toMatch(/nights|Hôtel/);
  });

  it("dates sights, flights, stays and permits, soonest first", () => {
    const paris = plan("New York", "Paris", dates("2027-06-01", "2027-06-07"));
    expect(paris.toBook[0]).toMatchObject({
      by: "2027-03-03",
      title: expect.stringMatching(/flight to Paris/),
    });
    expect(paris.toBook.find(({ title }) => title === "Louvre")).toMatchObject({
      sellsOut: true,
      itemId: named(paris, "Louvre").id,
    });
    const safari = plan("London", "Serengeti", dates("2027-11-01", "2027-11-06")).toBook;
    expect(safari[0]).toMatchObject({ title: expect.stringMatching(/nights/), sellsOut: true });
    expect(safari.map(({ title }) => title).join()).toContain("Park fees");
  });
});

it.each([
  ["Zion", "Zion National Park"],
  ["Bryce Canyon", "Bryce Canyon National Park"],
  ["Grand Canyon", "Grand Canyon National Park"],
  ["Serengeti", "Serengeti National Park"],
])("takes %s for the park", (name, park) => {
  expect(place(name).name).toBe(park);
});

it("gives a short stay's day to the sight that the place is known for", () => {
  const trip = plan("London", "Ha Long Bay", dates("2027-09-12", "2027-09-16"));
  expect(named(trip, "Ha Long Bay cruise")).toBeDefined();
});
