import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "@/lib/steps";
import { apply } from "@/lib/apply/apply";
import { checkTrip } from "@/lib/trip/checks/check";
import { isOuting } from "@/lib/trip/items";
import { closureOn } from "@/lib/trip/facts/opening";
import { addDays, formatDate, localClock, localDate } from "@/lib/trip/basics/time";
import { context } from "@/test/trips/briefs";
import { dates, expectWellFormed, guidedCities, seeded } from "@/test/trips/properties";
import { readPlan } from "./read-plan";

const TIMES = ["09:00", "11:30", "14:00", "16:30"];
const lineOf = ({ name, time }) => (time ? `${time} ${name}` : name);
const LAYOUTS = [
  (date, at, day) =>
    `Day ${at + 1} (${formatDate(date)})\n${day.map((each) => `- ${lineOf(each)}`).join("\n")}`,
  (date, _, day) => `${formatDate(date)}: ${day.map(lineOf).join("; ")}`,
  (date, _, day) => `## ${date}\n${day.map((each, at) => `${at + 1}. **${lineOf(each)}**`).join("\n")}\n`,
];

/** Some of a city's sights in any order, on two or three days, with or without times. */
const pastes = guidedCities.chain((city) => {
  // A name with "and" or a comma in it may fairly be read as two entries.
  const sights = city.sights.filter(({ name }) => !/ and |[,&(]/.test(name));
  return fc
    .tuple(
      fc.shuffledSubarray(sights, { minLength: Math.min(6, sights.length) }),
      dates,
      fc.integer({ min: 2, max: 4 }),
      fc.boolean(),
      fc.constantFrom(...LAYOUTS),
    )
    .map(([chosen, first, each, isTimed, layout]) => {
      const days = [0, 1, 2]
        .map((day) =>
          chosen.slice(day * each, (day + 1) * each).map(({ name, opening }, at) => ({
            name,
            opening,
            date: addDays(first, day),
            time: isTimed ? TIMES[at] : undefined,
          })),
        )
        .filter((day) => day.length > 0);
      const text = `Check my plan for ${city.name}\n\n${days.map((day, at) => layout(day[0].date, at, day)).join("\n")}`;
      return { text, entries: days.flat(), toString: () => text };
    });
});

const laidDown = (text) =>
  apply({}, finish(readPlan(text, { ...context, state: {} })).operations, context).state;
const outingsOf = ({ items }) => items.filter(isOuting);

test("a pasted plan is laid down as written, and whatever is shut that day is named", () => {
  fc.assert(
    fc.property(pastes, ({ text, entries }) => {
      const { trip } = laidDown(text);
      expectWellFormed(trip);
      const outings = outingsOf(trip);
      expect(
        outings.map(({ title, start, guessed }) => [
          title.toLowerCase(),
          localDate(start),
          guessed ? undefined : localClock(start),
        ]),
      ).toEqual(entries.map(({ name, date, time }) => [name.toLowerCase(), date, time]));
      const named = trip.problems.filter(({ rule }) => rule === "closed").map(({ itemId }) => itemId);
      for (const [at, { opening, date }] of entries.entries())
        if (closureOn(opening, date)) expect(named).toContain(outings[at].id);
    }),
    seeded(30),
  );
});

test("fixing a plan adds nothing, leaves fewer problems, and names those that remain", () => {
  fc.assert(
    fc.property(pastes, ({ text }) => {
      const before = laidDown(text);
      fc.pre(before.trip.problems.length > 0);
      const { brief, trip } = apply(before, [{ op: "fix" }], context).state;
      expectWellFormed(trip);
      expect(before.trip.items.map(({ id }) => id)).toEqual(
        expect.arrayContaining(trip.items.map(({ id }) => id)),
      );
      expect(trip.problems.length).toBeLessThan(before.trip.problems.length);
      const messages = (problems) => problems.map(({ message }) => message);
      expect(messages(trip.problems)).toEqual(messages(checkTrip(brief, trip)));
    }),
    seeded(6),
  );
});
