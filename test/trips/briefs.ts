import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { destinations } from "@/lib/atlas/guide/guide";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import type { Brief } from "@/lib/trip/brief";
import { INTERESTS } from "@/lib/trip/wishes/interests";
import { addDays } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";

export const context = { now: Temporal.ZonedDateTime.from("2027-01-02T09:00:00+00:00[Europe/London]") };

export function placeNamed(name: string): Place {
  const choice = resolvePlace(name);
  if (choice.kind !== "found") throw new Error(`${name} is not one place`);
  return choice.place;
}

export const briefFor = (
  stops: string[],
  departDate: string,
  returnDate: string,
  rest: Partial<Brief> = {},
): Brief => ({
  ...(rest.origin ? {} : { alreadyThere: true }),
  stops: stops.map((name) => ({ place: placeNamed(name) })),
  departDate,
  returnDate,
  ...rest,
});

const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, { arbitrary: value, weight: 1 });
const partOfDay = fc.constantFrom("morning", "afternoon", "evening", "night");

/** Briefs of every shape, to one to three of the guide's destinations. */
export const briefs: fc.Arbitrary<Brief> = fc
  .record({
    origin: fc.constantFrom("Manchester, England", "Toronto", "Singapore", "Denver", undefined),
    visited: fc.uniqueArray(fc.constantFrom(...destinations), { minLength: 1, maxLength: 3 }),
    start: fc.integer({ min: 0, max: 364 }),
    nightsEach: fc.integer({ min: 2, max: 9 }),
    wish: sometimes(
      fc.record({ index: fc.nat(14), at: sometimes(fc.constantFrom("sunset", "morning", "evening")) }),
    ),
    rest: fc.record({
      departTime: sometimes(partOfDay),
      returnTime: sometimes(partOfDay),
      adults: sometimes(fc.integer({ min: 1, max: 4 })),
      childAges: sometimes(fc.array(fc.nat(17), { minLength: 1, maxLength: 2 })),
      pace: sometimes(fc.constantFrom("relaxed", "balanced", "packed")),
      interests: sometimes(fc.subarray([...INTERESTS], { minLength: 1, maxLength: 2 })),
      dislikes: sometimes(fc.subarray([...INTERESTS], { minLength: 1, maxLength: 1 })),
      dayStart: sometimes(fc.constantFrom("07:30", "10:00", "11:30")),
      dayEnd: sometimes(fc.constantFrom("18:00", "21:00", "01:00")),
      breaks: sometimes(
        fc.constantFrom<Brief["breaks"]>(
          [{ label: "Nap", start: "13:00", end: "15:00" }],
          [{ label: "Call", start: "16:30", end: "17:00" }],
        ),
      ),
    }),
  })
  .filter(({ origin, visited }) => !visited.some(({ name }) => name === origin))
  .map(({ origin, visited, start, nightsEach, wish, rest }): Brief => {
    const departDate = addDays("2027-01-10", start);
    const name = wish && visited[0]?.sights[wish.index]?.name;
    return {
      ...(origin ? { origin: placeNamed(origin) } : { alreadyThere: true }),
      stops: visited.map(({ name, country, lat, lon, timeZone, airports }) => ({
        place: { name, country, lat, lon, timeZone, airports },
      })),
      departDate,
      returnDate: addDays(departDate, nightsEach * visited.length + 1),
      ...(name && { mustSee: [{ name, at: wish.at }] }),
      ...rest,
    };
  });
