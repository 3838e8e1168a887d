import { describe, expect, test } from "vitest";
import { daylight } from "@/lib/atlas/daylight";
import { planTrip } from "@/lib/schedule/plan-trip";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";

function planned(stops, returnDate = "2027-05-17") {
  const brief = briefFor(stops, "2027-05-13", returnDate, { origin: placeNamed("London"), adults: 2 });
  return { brief, trip: planTrip(brief, context) };
}
const after = (plan, ...operations) => revise(plan, operations, context);
const add = (title, rest) => ({ op: "add", title, ...rest });
const named = ({ trip }, name) =>
  trip.items.find(({ kind, title, chosen }) => (kind !== "meal" || chosen) && title.includes(name));

const [lisbon, barcelona, italy] = [
  planned(["Lisbon"]),
  planned(["Barcelona"]),
  planned(["Rome", "Florence"], "2027-05-21"),
];

describe("an activity goes at a time that suits it", () => {
  test.each([undefined, "2027-05-14", "2027-05-15"])("a sunset cruise takes in the sunset (%s)", (date) => {
    const plan = after(lisbon, add("Sunset cruise", { date }));
    const { start, end } = named(plan, "Sunset cruise");
    const { sunset } = daylight(lisbon.brief.stops[0].place, localDate(start));
    expect([localClock(start) < sunset, sunset < localClock(end), plan.trip.problems]).toEqual([
      true,
      true,
      [],
    ]);
  });

  test.each([
    ["Dinner show", "19:00", "21:00"],
    ["Flamenco", "19:00", "22:00"],
    ["Flamenco class", "09:00", "15:00"],
    ["Sunrise yoga", "05:00", "07:00"],
    ["Pub crawl", "19:00", "22:30"],
    ["Cooking class", "09:00", "15:00"],
  ])("%s starts between %s and %s", (title, from, until) => {
    const item = named(after(barcelona, add(title)), title);
    expect([localClock(item.start) >= from, localClock(item.start) <= until]).toEqual([true, true]);
    expect([item.note, item.unverified]).toEqual([expect.stringContaining("Not located"), undefined]);
  });

  test("not on a day that ends before it", () => {
    expect(() => after(lisbon, add("Sunset cruise", { date: "2027-05-17" }))).toThrow(
      "could not fit in Sunset cruise on Mon 17 May",
    );
  });
});

describe("a name that no source places near the trip", () => {
  test.each([
    [barcelona, "Legoland", "I know of no Legoland in or near Barcelona"],
    [barcelona, "legoland", "I know of no legoland"],
    [planned(["Moab"]), "Antelope Canyon", "near Page, is about"],
    [lisbon, "Zorblat Gorge", "I know of no Zorblat Gorge in or near Lisbon"],
    [lisbon, "Louvre", "Louvre, near Paris, is"],
    [lisbon, "Louvre tour", "Louvre, near Paris, is"],
    [lisbon, "Madrid", "too far for a day trip"],
  ])("case %# adds nothing, and says why", (plan, title, reason) => {
    expect(() => after(plan, add(title))).toThrow(reason);
  });

  test("is added on the day that it is given, and marked", () => {
    const plan = after(barcelona, add("Legoland", { date: "2027-05-14" }));
    expect(named(plan, "Legoland")).toMatchObject({
      start: expect.stringMatching(/^2027-05-14T(09|1[0-7])/),
      unverified: true,
    });
    expect(plan.trip.changes.join(" ")).toContain("I could not find where Legoland is");
  });

  test("a spa is not the town in Belgium", () => {
    expect(named(after(planned(["Brussels"]), add("Spa")), "Spa").journey).toBeUndefined();
  });
});

describe("a day trip", () => {
  test.each([
    [lisbon, "Sintra", "Lisbon"],
    [lisbon, "Tomar", "Lisbon"],
    [planned(["Paris"]), "Versailles", "Paris"],
    [planned(["Osaka"]), "Miyajima", "Osaka"],
    [planned(["Lyon"]), "Annecy", "Lyon"],
    [italy, "Siena", "Florence"],
    [italy, "Arezzo", "Florence"],
    [italy, "Viterbo", "Rome"],
  ])("case %# is made by day, from the nearest stop", (plan, name, stop) => {
    for (const operation of [{ op: "day_trip", name }, add(name), add(`Day trip to ${name}`)]) {
      const { trip } = after(plan, operation);
      const item = named({ trip }, name);
      expect(trip.days.find(({ date }) => date === localDate(item.start)).place).toBe(stop);
      expect([Boolean(item.journey), localClock(item.start) < "13:00", trip.problems]).toEqual([
        true,
        true,
        [],
      ]);
    }
  });

  test("may be a must-see, which is then no problem; one that is too far still is", () => {
    const wished = after(lisbon, { op: "add_wish", list: "mustSee", name: "Tomar", date: "2027-05-16" });
    expect([localDate(named(wished, "Tomar").start), wished.trip.problems, wished.trip.unmet]).toEqual([
      "2027-05-16",
      [],
      [],
    ]);
    const again = after(wished, { op: "add_wish", list: "mustSee", name: "Madrid" });
    expect(again.trip.items).toEqual(wished.trip.items);
    expect(again.trip.problems.map(({ message }) => message)).toEqual([expect.stringContaining("Madrid")]);
  });

  test("outside the guide stays through a revision, and its fare follows the party", () => {
    const two = after(lisbon, { op: "day_trip", name: "Tomar", date: "2027-05-16" });
    const four = after(two, { op: "change_party", how: "join", adults: 2 });
    expect(named(four, "Tomar").start).toBe(named(two, "Tomar").start);
    expect(named(four, "Tomar").price.amount).toBeGreaterThan(1.8 * named(two, "Tomar").price.amount);
  });

  test.each([
    [{ name: "Palermo" }, "too far for a day trip"],
    [{ name: "Trieste", date: "2027-05-14" }, "where you are on Fri 14 May"],
    [{ name: "Florence" }, "a stop of this trip already"],
    [{ name: "Xyzzyville" }, "I do not know where Xyzzyville is"],
  ])("%j is refused with the reason", (fields, reason) => {
    expect(() => after(italy, { op: "day_trip", ...fields })).toThrow(reason);
  });
});

test("a sight that is asked for when it is already planned is then kept", () => {
  const noHistory = { op: "add_wish", list: "dislikes", name: "history" };
  const asked = after(lisbon, add("belem tower"));
  expect(asked.trip.changes).toEqual([expect.stringMatching(/^Belém Tower is already planned, at/)]);
  expect(named(after(lisbon, noHistory), "Belém Tower")).toBeUndefined();
  expect(named(after(asked, noHistory), "Belém Tower")).toBeDefined();
});

describe("a full day gives way", () => {
  test.each([
    ["Osaka", "Universal Studios Japan"],
    ["Cairo", "Alexandria"],
    ["Las Vegas", "Hoover Dam"],
  ])("in %s, to %s on any day", (stop, title) => {
    const plan = planned([stop], "2027-05-19");
    for (const date of ["2027-05-15", "2027-05-16", "2027-05-17", "2027-05-18"]) {
      const edited = after(plan, add(title, { date }));
      expect([localDate(named(edited, title).start), edited.trip.problems]).toEqual([date, []]);
    }
  });

  test.each([
    ["09:00", "lunch"],
    ["15:30", "dinner"],
  ])("to eight hours from %s, which take in %s", (start, meal) => {
    const date = "2027-05-15";
    const { trip } = after(lisbon, add("Wedding", { kind: "other", date, start, minutes: 480 }));
    const meals = trip.items.filter((item) => item.meal && localDate(item.start) === date);
    expect([meals.filter((item) => item.meal === meal), trip.problems]).toEqual([[], []]);
  });
});

test("a restaurant that we chose gives way when its day is swapped for one on which it is shut", () => {
  const [saturday, sunday] = ["2027-05-15", "2027-05-16"];
  const { id } = lisbon.trip.items.find(
    ({ meal, start }) => meal === "dinner" && localDate(start) === saturday,
  );
  const items = lisbon.trip.items.map((item) =>
    item.id === id ? { ...item, opening: { closedOn: ["sun"] } } : item,
  );
  const { trip } = after(
    { ...lisbon, trip: { ...lisbon.trip, items } },
    { op: "swap_days", first: saturday, second: sunday },
  );
  const dinner = trip.items.find((item) => item.id === id);
  expect([localDate(dinner.start), dinner.opening]).toEqual([sunday, undefined]);
  expect(trip.problems.filter(({ itemId }) => itemId === id)).toEqual([]);
});
