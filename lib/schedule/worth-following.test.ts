import { describe, expect, test } from "vitest";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { visitsKept } from "@/lib/trip/day/make-room";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "./plan-trip";

const planned = (stops, from, to, rest) => {
  const brief = briefFor(stops, `2027-${from}`, `2027-${to}`, rest);
  return { brief, trip: planTrip(brief, context) };
};
const after = (state, ...operations) => revise(state, operations, context);
const all = ({ trip }, kind) => trip.items.filter((item) => item.kind === kind);
const named = (state, name) => all(state, "visit").find(({ title }) => title.includes(name));
const on = ({ trip }, date) => trip.items.filter(({ start }) => localDate(start) === date);
const stopOf = ({ trip }, { start }) =>
  trip.sojourns.find(({ arrive, leave }) => arrive <= start && start <= leave)?.place.name;
const from = (name) => ({ origin: placeNamed(name) });
const wishing = (...names) => ({ mustSee: names.map((name) => ({ name })) });

describe("where a sight is visited from", () => {
  test("is the nearer of two stays in one region", () => {
    const state = planned(
      ["Dolomites", "Cortina d'Ampezzo"],
      "09-04",
      "09-11",
      wishing("Tre Cime", "Seceda"),
    );
    expect(stopOf(state, named(state, "Tre Cime"))).toBe("Cortina d'Ampezzo");
    expect(stopOf(state, named(state, "Seceda"))).toBe("Dolomites");
  });

  test.each([[{}], [wishing("Milford Sound")]])("is the stop that it belongs to", (rest) => {
    const state = planned(["Queenstown", "Fiordland"], "03-10", "03-16", rest);
    expect(stopOf(state, named(state, "Milford Sound"))).toBe("Fiordland");
  });

  test("holds for what is added later", () => {
    const before = planned(["Queenstown", "Fiordland"], "03-10", "03-16", { skip: ["Milford Sound cruise"] });
    const state = after(before, { op: "add", title: "Milford Sound cruise" });
    expect(stopOf(state, named(state, "Milford Sound"))).toBe("Fiordland");
  });

  test("sets a day trip's time", () => {
    const ride = (rest) =>
      named(planned(["Crete"], "06-05", "06-12", { ...wishing("Preveli Beach"), ...rest }), "Preveli").journey
        .minutes;
    expect(ride({ purpose: "beach" })).toBeLessThan(ride({}) - 30);
  });

  test("is never the road, for a theme park", () => {
    const rest = { gettingAround: "hire_car", ...wishing("Disneyland") };
    const state = planned(["San Diego", "Los Angeles"], "08-01", "08-08", rest);
    const day = on(state, localDate(named(state, "Disneyland").start));
    expect(day.filter(({ kind }) => kind === "ground")).toEqual([]);
  });
});

describe("meals", () => {
  test.each([["Rome"], ["Lisbon"], ["Paris"], ["Madrid"], ["Vienna"]])(
    "repeat no restaurant in %s as days are replanned",
    (city) => {
      const before = planned([city], "05-10", "05-16");
      for (const date of ["2027-05-10", "2027-05-11", "2027-05-12"]) {
        const state = after(before, { op: "update_brief", changes: { lightDays: [date] } });
        const tables = all(state, "meal").flatMap(({ title, place }) =>
          /^\w+: (?!a picnic)/.test(title) ? place.name : [],
        );
        expect(tables).toEqual([...new Set(tables)]);
      }
    },
  );

  test("are eaten at the food market that the day has reached", () => {
    const wish = { mustSee: [{ name: "Borough Market", date: "2027-05-12", start: "11:00" }] };
    const day = on(planned(["London"], "05-10", "05-14", wish), "2027-05-12");
    expect(day.find(({ meal }) => meal === "lunch").title).toBe("Lunch at Borough Market");
  });

  test("name no meat to a vegetarian", () => {
    const state = planned(["Singapore"], "03-11", "03-16", { otherWishes: ["vegetarian"] });
    expect(
      all(state, "meal")
        .map(({ note }) => note)
        .join(),
    ).not.toMatch(/chicken|satay/i);
  });

  test("come to an empty day with its first visit", () => {
    const before = planned(["Bruges"], "05-10", "05-24");
    const { date } = before.trip.days.slice(1, -1).find((day) => on(before, day.date).length === 0);
    const state = after(before, { op: "move", itemId: named(before, "Belfry").id, date });
    expect(on(state, date).flatMap(({ meal }) => meal ?? [])).toEqual(["lunch", "dinner"]);
  });

  test.each([["Washington"], ["Rome"], ["Wānaka"], ["Lisbon"], ["Prague"]])(
    "do not start at the minute of check-in in %s",
    (city) => {
      const state = planned([city], "05-10", "05-14", from("Paris"));
      expect(all(state, "meal").map(({ start }) => start)).not.toContain(all(state, "stay")[0].start);
    },
  );
});

describe("making room", () => {
  const visits = [
    { minutes: 30, draft: { kind: "visit", rank: 6 } },
    { minutes: 90, draft: { kind: "visit", rank: 14 } },
    { minutes: 60, draft: { kind: "visit", rank: 0, headline: true } },
    { minutes: 120, draft: { kind: "visit", rank: 3, headline: true } },
  ];
  const kept = (concession) =>
    visitsKept(visits, concession, ({ draft }) => draft).map((some) => some.map(({ draft }) => draft.rank));

  test("gives up the least known first", () => expect(kept("lesser sights")[0]).toEqual([6, 0, 3]));
  test("keeps no lesser sight where a headline one goes", () =>
    expect(kept("headline sights")).toEqual([[0], [3], []]));

  test("moves what a freed day held to days that have room", () => {
    const before = planned(["Bruges"], "05-10", "05-17");
    const best = named(before, "Belfry");
    const state = after(before, { op: "update_brief", changes: { freeDays: [localDate(best.start)] } });
    expect(named(state, "Belfry")).toBeDefined();
  });
});

describe("a trip with a purpose", () => {
  test("skis on the day after a long flight", () => {
    const state = planned(["Niseko"], "01-30", "02-07", { ...from("Vancouver"), purpose: "ski" });
    expect(all(state, "visit").filter(({ purpose }) => purpose === "ski")).toHaveLength(6);
  });

  test("sets out early on a long hike", () => {
    const state = planned(["Cortina d'Ampezzo"], "09-04", "09-09", wishing("Tre Cime", "Lago di Sorapis"));
    for (const name of ["Tre Cime", "Sorapis"])
      expect(localClock(named(state, name).start) <= "09:30").toBe(true);
  });

  test.each([["Crete"], ["Chania"], ["Mallorca"], ["Algarve"], ["Rhodes"], ["Phuket"]])(
    "keeps to the beach in %s, with a nap",
    (place) => {
      const breaks = [{ label: "Nap", start: "13:00", end: "15:00" }];
      const state = planned([place], "06-05", "06-12", { purpose: "beach", childAges: [3], breaks });
      const titles = all(state, "visit").map(({ title }) => title);
      expect(titles.filter((title) => /beach/i.test(title)).length).toBeGreaterThanOrEqual(4);
      expect(titles.join()).not.toMatch(/Museum/);
    },
  );

  test("goes down into the crater, sleeps at a camp's price and flies from the international airport", () => {
    const state = planned(["Ngorongoro", "Serengeti"], "08-14", "08-22", {
      ...from("Chicago"),
      purpose: "safari",
    });
    const crater = named(state, "Crater");
    expect(on(state, localDate(crater.start)).filter(({ kind }) => kind === "visit")).toEqual([crater]);
    expect(all(state, "stay")[0].price.amount).toBeGreaterThan(1000);
    expect(all(state, "flight").at(-1).from.iata).toBe("JRO");
  });

  test("pays a top resort's rooms in the season only", () => {
    const room = (start, end) => all(planned(["Verbier"], start, end, from("Paris")), "stay")[0].price.amount;
    expect(room("02-06", "02-13")).toBeGreaterThan(2 * room("07-06", "07-13"));
  });

  test("hopes for no northern lights in June", () =>
    expect(named(planned(["Reykjavik"], "06-12", "06-22"), "Grótta")).toBeUndefined());
});

test("a shared ticket is charged once, and again when the other sight goes", () => {
  const state = planned(["Rome"], "05-10", "05-14", wishing("Colosseum", "Roman Forum"));
  expect(named(state, "Forum").price.amount).toBe(0);
  const alone = after(state, { op: "remove", itemId: named(state, "Colosseum").id });
  expect(named(alone, "Forum").price.amount).toBeGreaterThan(0);
});

test.each([["Barcelona"], ["Lisbon"], ["Paris"]])(
  "a wheelchair in %s goes by public transport when asked, and up no steep hill",
  (city) => {
    const rest = { ...from("Dublin"), limitedMobility: true, stepFree: true, gettingAround: "transit" };
    const state = planned([city], "05-10", "05-15", rest);
    expect(JSON.stringify(state.trip.items)).not.toContain('"mode":"taxi"');
    const steep = destinationFor(placeNamed(city)).sights.filter((sight) => sight.steep);
    expect(steep.map(({ name }) => named(state, name))).toEqual(steep.map(() => undefined));
    expect(steep).not.toEqual([]);
  },
);

test("a very long drive is a problem, until a limit is chosen", () => {
  const state = planned(["Isle of Skye"], "05-08", "05-15", { ...from("Leeds"), gettingAround: "own_car" });
  const problem = state.trip.problems.find(({ code }) => code === "problem.tiring-drive");
  expect(after(state, ...problem.choices[0].operations).trip.problems).toEqual([]);
});

test("a must-see that belongs to no stop is said to lie where it does", () =>
  expect(planned(["Reykjavik"], "06-12", "06-18", wishing("Jokulsarlon")).trip.unmet.join()).toMatch(
    /Jökulsárlón is not in the plan: .* from Höfn/,
  ));

test("a beach beyond another town is further than that town", () => {
  const before = planned(["Heraklion"], "06-05", "06-12", { gettingAround: "hire_car" });
  const chania = destinationFor(placeNamed("Crete")).dayTrips.find(({ name }) => name === "Chania");
  const { journey } = named(after(before, { op: "day_trip", name: "Elafonisi" }), "Elafonisi");
  expect(journey.minutes).toBeGreaterThan(chania.travelMinutes + 30);
});

test("a region's flight and stay are named for their town", () => {
  const state = planned(["South Island"], "03-06", "03-10", from("Sydney"));
  for (const kind of ["flight", "stay"]) expect(all(state, kind)[0].title).toContain("Christchurch");
});
