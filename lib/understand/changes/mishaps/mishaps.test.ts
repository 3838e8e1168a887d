import { describe, expect, test } from "vitest";
import { localDate } from "@/lib/trip/basics/time";
import { dayOf, onceUnderWay } from "@/test/trips/under-way";

const rome = await onceUnderWay("Rome 10-15 May from London, 2 adults");
const inRome = (day, time) => `2027-05-${day}T${time}:00+02:00[Europe/Rome]`;
const find = ({ trip }, words) => trip.items.find(({ title }) => words.test(title));
const daysChanged = (after, before = rome) =>
  before.trip.days
    .map(({ date }) => date)
    .filter((date) => String(dayOf(after, date)) !== String(dayOf(before, date)));
const labels = ({ question }) => question?.options.map(({ label }) => label) ?? [];

describe("lateness", () => {
  test("a late flight asks how late, and then changes only its day", async () => {
    const now = inRome(10, "09:00");
    const late = await rome.tell([now, "ugh, our flight is delayed"], [now, "3 hours"]);
    expect(dayOf(late, "2027-05-10")[1]).toMatch(/^13:00–16:35 .*flight to Rome/);
    expect(daysChanged(late)).toEqual(["2027-05-10"]);
  });

  test("a day that runs behind keeps its morning, and only offers another day for what it loses", async () => {
    const late = await rome.tell([inRome(11, "10:30"), "we're running four hours behind"]);
    expect(dayOf(late, "2027-05-11")[0]).toBe(dayOf(rome, "2027-05-11")[0]);
    expect(daysChanged(late)).toEqual(["2027-05-11"]);
    expect(labels(late)[0]).toMatch(/^Fit in /);
  });

  test("a flight that is rebooked for tomorrow has its new hour, a bed until then, and the way there", async () => {
    const stranded = await rome.tell([
      inRome(15, "14:30"),
      "flight home cancelled, they rebooked us for tomorrow 10am",
    ]);
    const [transfer, flight] = dayOf(stranded, "2027-05-16");
    expect([transfer, flight]).toEqual([
      expect.stringMatching(/Transfer to .*FCO/),
      expect.stringMatching(/^10:00.* Flight/),
    ]);
    const { start, end } = stranded.trip.items.find(({ kind }) => kind === "stay");
    expect([localDate(start), localDate(end)]).toEqual(["2027-05-10", "2027-05-16"]);
    expect([daysChanged(stranded), stranded.trip.problems]).toEqual([["2027-05-15"], []]);
  });

  test("a train that should have left is replaced by tomorrow's", async () => {
    const italy = await onceUnderWay("3 nights in Rome then 3 nights in Florence, 10-16 May, from London");
    const { trip } = await italy.tell([
      inRome(13, "10:40"),
      "the train is cancelled, next is tomorrow at 8am",
    ]);
    const trains = trip.items.filter(({ title }) => /train to Fl/i.test(title));
    expect([trains.map(({ start }) => start), trip.problems]).toEqual([[inRome(14, "08:00")], []]);
  });

  test("a drive that has begun takes longer, part by part, and later edits leave it so", async () => {
    const road = await onceUnderWay(
      "Road trip Los Angeles to San Francisco 3-8 June, max 6 hours driving a day",
    );
    const at = (time) => `2027-06-03T${time}:00-07:00[America/Los_Angeles]`;
    const late = await road.tell(
      [at("10:30"), "stuck in traffic, we'll be 2 hours late"],
      [at("14:00"), "we're running 30 minutes behind"],
      [at("14:05"), "nothing before 11 on 5 June"],
    );
    expect(
      dayOf(late, "2027-06-03")
        .slice(0, 3)
        .map((line) => line.slice(0, 11)),
    ).toEqual(["09:00–13:50", "13:50–14:40", "14:40–18:20"]);
    expect(late.trip.problems).toEqual([]);
  });

  test.each([
    ["our flight got pushed to 9pm", /^21:00.*flight to London/],
    ["we missed our flight, next one is at 7pm", /^19:00.*flight to London/],
  ])("%s", async (news, flight) => {
    const late = await rome.tell([inRome(15, "14:30"), news]);
    expect(dayOf(late, "2027-05-15")).toContainEqual(expect.stringMatching(flight));
    expect(late.brief.bookings).toBeUndefined();
  });
});

describe("other news", () => {
  test("what is sold out goes, though only half its name is given", async () => {
    const after = await rome.tell([inRome(11, "08:00"), "Borghese is sold out"]);
    expect(find(after, /^Borghese Gallery/)).toBeUndefined();
    expect(daysChanged(after)).toEqual([localDate(find(rome, /^Borghese Gallery/).start)]);
  });

  test("rain is never escaped by a swap with a day trip", async () => {
    const now = inRome(11, "20:00");
    // With Friday wet too, the day trip's is the only dry day left to swap with.
    const wet = await rome.tell([now, "it will rain on Friday"], [now, "it's going to pour tomorrow"]);
    expect([wet.brief.wetDays.toSorted(), localDate(find(rome, /^Day trip/).start)]).toEqual([
      ["2027-05-12", "2027-05-14"],
      "2027-05-13",
    ]);
    expect(labels(wet).length).toBeGreaterThan(0);
    expect(labels(wet).join()).not.toContain("13 May");
  });

  test.each(["my wife has food poisoning", "my daughter threw up all night"])(
    "%s clears today",
    async (news) => {
      const ill = await rome.tell([inRome(12, "08:00"), news]);
      expect([dayOf(ill, "2027-05-12"), daysChanged(ill)]).toEqual([[], ["2027-05-12"]]);
    },
  );

  test("an illness that is only feared changes no day", async () => {
    expect(daysChanged(await rome.tell([inRome(12, "08:00"), "hope we do not get food poisoning"]))).toEqual(
      [],
    );
  });

  test("shut lifts cost that day's skiing alone", async () => {
    const ski = await onceUnderWay("ski week in Morzine 6-13 Feb from London");
    const shut = await ski.tell([
      "2027-02-09T08:00:00+01:00[Europe/Paris]",
      "lifts are closed today because of wind",
    ]);
    expect(dayOf(shut, "2027-02-09").join()).not.toContain("Skiing");
    expect(daysChanged(shut, ski)).toEqual(["2027-02-09"]);
  });

  test("what has happened cannot be taken out", async () => {
    const after = await rome.tell([inRome(14, "20:00"), "remove the Colosseum"]);
    expect([after.reply, daysChanged(after)]).toEqual([expect.stringContaining("has already happened"), []]);
  });
});
