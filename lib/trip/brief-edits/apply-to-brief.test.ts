import { describe, expect, test } from "vitest";
import { applyToBrief } from "./apply-to-brief";
import { type Brief, briefSchema } from "../brief";
import type { Operation } from "../operations";

const town = (name: string, lat: number) => ({
  name,
  country: "PT",
  lat,
  lon: -9,
  timeZone: "Europe/Lisbon",
  airports: [],
});
const [lisbon, porto, faro] = [town("Lisbon", 38.7), town("Porto", 41.1), town("Faro", 37)];
const dates = { departDate: "2027-03-12", returnDate: "2027-03-18" };
const one: Brief = { stops: [{ place: lisbon }], ...dates, adults: 2 };
const two: Brief = {
  ...one,
  stops: [
    { place: lisbon, nights: 4 },
    { place: porto, nights: 2 },
  ],
};

const after = (brief: Brief, ...operations: Operation[]) =>
  briefSchema.parse(applyToBrief(brief, operations));
const routeOf = ({ stops, departDate, returnDate }: Brief) =>
  `${stops.map(({ place, nights }) => place.name + (nights ?? "")).join(" ")} ${departDate?.slice(5)}/${returnDate?.slice(5)}`;

describe("stops, nights and dates", () => {
  test.each<[Brief, Operation, string]>([
    [one, { op: "add_stop", place: porto }, "Lisbon Porto 03-12/03-18"],
    [one, { op: "add_stop", place: porto, nights: 3, length: "change" }, "Lisbon Porto3 03-12/03-21"],
    [
      one,
      { op: "add_stop", place: porto, position: 0, length: "change", at: "start" },
      "Porto2 Lisbon 03-10/03-18",
    ],
    [
      two,
      { op: "add_stop", place: faro, after: "lisbon", length: "keep" },
      "Lisbon2 Faro2 Porto2 03-12/03-18",
    ],
    [
      two,
      { op: "add_stop", place: lisbon, nights: 1, length: "change" },
      "Lisbon4 Porto2 Lisbon1 03-12/03-19",
    ],
    [two, { op: "drop_stop", stop: "Porto" }, "Lisbon6 03-12/03-18"],
    [two, { op: "drop_stop", stop: 1, length: "change" }, "Lisbon4 03-12/03-16"],
    [two, { op: "replace_stop", stop: "Porto", place: faro }, "Lisbon4 Faro2 03-12/03-18"],
    [two, { op: "reorder_stops", stops: ["Porto", "Lisbon"] }, "Porto2 Lisbon4 03-12/03-18"],
    [two, { op: "move_stop", stop: "Porto", position: 0 }, "Porto2 Lisbon4 03-12/03-18"],
    [two, { op: "set_nights", stop: "Lisbon", by: 1 }, "Lisbon5 Porto2 03-12/03-19"],
    [two, { op: "set_nights", stop: "Porto", nights: 3, length: "keep" }, "Lisbon3 Porto3 03-12/03-18"],
    [two, { op: "set_nights", stop: "Porto", by: -1, length: "keep" }, "Lisbon5 Porto1 03-12/03-18"],
    [one, { op: "set_nights", stop: "Lisbon", nights: 3 }, "Lisbon 03-12/03-15"],
    [two, { op: "set_length", by: 2 }, "Lisbon4 Porto4 03-12/03-20"],
    [two, { op: "set_length", nights: 3 }, "Lisbon2 Porto1 03-12/03-15"],
    [two, { op: "shift_dates", days: 7 }, "Lisbon4 Porto2 03-19/03-25"],
    [one, { op: "shift_dates", months: 2 }, "Lisbon 05-12/05-18"],
    [one, { op: "shift_dates", to: "2027-04-01" }, "Lisbon 04-01/04-07"],
    [two, { op: "shift_dates", days: 1, only: "start" }, "Lisbon3 Porto2 03-13/03-18"],
    [two, { op: "shift_dates", days: 1, only: "end" }, "Lisbon4 Porto3 03-12/03-19"],
  ])("case %#", (brief, operation, route) => expect(routeOf(after(brief, operation))).toBe(route));

  test("dropping a stop takes back the nights that were added for it", () => {
    const added = after(
      one,
      { op: "add_stop", place: porto, nights: 2, length: "change" },
      { op: "set_nights", stop: "Porto", by: 1 },
    );
    expect(after(added, { op: "drop_stop", stop: "Porto" })).toEqual(one);
  });

  test("a trip given by its length keeps being given so", () => {
    const brief = { stops: one.stops, nights: 4, window: { from: "2027-06-01", to: "2027-06-30" } };
    expect(after(brief, { op: "set_length", by: 1 }, { op: "shift_dates", months: 1 })).toEqual({
      ...brief,
      nights: 5,
      window: { from: "2027-07-01", to: "2027-07-31" },
    });
  });

  test.each<[Operation, string]>([
    [{ op: "drop_stop", stop: "Faro" }, "Faro is not a stop: the trip goes to Lisbon and Porto."],
    [{ op: "add_stop", place: porto }, "Porto is a stop already."],
    [{ op: "set_nights", stop: "Porto", by: -3 }, "Porto has only 2 nights."],
    [{ op: "set_length", by: -7 }, "end before it starts"],
    [{ op: "set_length", by: 174 }, "180 days at most"],
    [{ op: "shift_dates" }, "Say how far"],
    [{ op: "mark_day", date: "2027-04-01", as: "free" }, "not one of the trip's days"],
    [{ op: "change_party", how: "leave", adults: 2 }, "at least one adult"],
    [{ op: "change_party", how: "join", people: 19 }, "20 travellers at most"],
  ])("refuses %j", (operation, reason) => expect(() => after(two, operation)).toThrow(reason));
});

describe("dated wishes", () => {
  const dated: Brief = {
    ...two,
    freeDays: ["2027-03-18"],
    mustSee: [{ name: "Belém Tower", date: "2027-03-13" }],
  };

  test.each<Operation>([
    { op: "shift_dates", days: 2 },
    { op: "update_brief", changes: { departDate: "2027-03-14", returnDate: "2027-03-20" } },
  ])("move with the whole trip: %j", (operation) => {
    expect(after(dated, operation)).toMatchObject({
      freeDays: ["2027-03-20"],
      mustSee: [{ date: "2027-03-15" }],
    });
  });

  test("stay where the trip only grows, or gets its exact dates", () => {
    const changes = { departDate: "2027-03-11", returnDate: "2027-03-19", window: null };
    const open = {
      ...dated,
      departDate: undefined,
      returnDate: undefined,
      window: { from: "2027-03-01", to: "2027-03-31" },
    };
    for (const brief of [dated, open])
      expect(after(brief, { op: "update_brief", changes }).freeDays).toEqual(dated.freeDays);
  });

  test("lose a day that the trip no longer holds", () => {
    const { freeDays, mustSee } = after(dated, { op: "shift_dates", days: 2, only: "start" });
    expect({ freeDays, mustSee }).toEqual({ freeDays: ["2027-03-18"], mustSee: [{ name: "Belém Tower" }] });
  });

  test("outlast a night that moves between stops", () => {
    const moved = after(
      dated,
      { op: "set_nights", stop: "Lisbon", by: -1 },
      { op: "set_nights", stop: "Porto", by: 1 },
    );
    expect(moved.freeDays).toEqual(["2027-03-18"]);
  });
});

describe("the party", () => {
  const family: Brief = { ...one, childAges: [6, 9] };

  test.each<[Omit<Extract<Operation, { op: "change_party" }>, "op">, unknown[]]>([
    [{ how: "join", adults: 1 }, [3, [6, 9], undefined]],
    [{ how: "join", children: 2, childAges: [4] }, [2, [6, 9, 4], 1]],
    [{ how: "leave", childAges: [9] }, [2, [6], undefined]],
    [{ how: "leave", children: 2 }, [2, undefined, undefined]],
    [{ how: "set", adults: 3 }, [3, [6, 9], undefined]],
    [{ how: "set", people: 5 }, [3, [6, 9], undefined]],
    [{ how: "set", people: 2 }, [2, undefined, undefined]],
    [{ how: "set", children: 3 }, [2, [6, 9], 1]],
  ])("%j", (change, expected) => {
    const { adults, childAges, childrenOfUnknownAge } = after(family, { op: "change_party", ...change });
    expect([adults, childAges, childrenOfUnknownAge]).toEqual(expected);
  });

  test("it is not guessed which child stays at home", () => {
    expect(() => after(family, { op: "change_party", how: "leave", children: 1 })).toThrow(
      "Which is not coming?",
    );
  });
});

test("a wish leaves the opposite list, and is not listed twice", () => {
  const art = { op: "add_wish", list: "interests", name: "art" } as const;
  expect(after({ ...one, dislikes: ["Art"] }, art, art)).toEqual({ ...one, interests: ["art"] });
  expect(after(one, art, { ...art, op: "remove_wish" })).toEqual(one);
});

test("a day has one mark", () => {
  const mark = (as: "light" | "free" | "normal") => ({ op: "mark_day", date: "2027-03-13", as }) as const;
  expect(after(one, mark("light"), mark("free"))).toEqual({ ...one, freeDays: ["2027-03-13"] });
  expect(after(one, mark("free"), mark("normal"))).toEqual(one);
});

test("notes add up, and are deleted by what they are about", () => {
  const noted = after(
    one,
    { op: "note", text: "Pack hats" },
    { op: "note", text: "Ana's birthday", date: "2027-03-13" },
  );
  expect(noted.notes).toHaveLength(2);
  expect(after(noted, { op: "note", text: null, date: "2027-03-13" }).notes).toEqual([{ text: "Pack hats" }]);
});
