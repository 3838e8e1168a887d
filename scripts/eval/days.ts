import fc from "fast-check";
import { destinations } from "@/lib/atlas/guide/guide";
import { planTrip } from "@/lib/schedule/plan-trip";
import { framesOf, outingsByFrame } from "@/lib/trip/day/frame";
import { addDays } from "@/lib/trip/basics/time";
import { briefs, context } from "@/test/trips/briefs";
import { leastTravel, travelOf } from "./days-brute-force";
import { groupingOf } from "./days-grouping";

const TRIPS = 200;
const SEARCHABLE = { least: 3, most: 7 };
const TARGET = 0.02;

/** For each day small enough to search exhaustively, by what share its travel time passes the best order's. */
export function travelGaps(trips: number, seed: number): number[] {
  return fc.sample(briefs, { numRuns: trips, seed }).flatMap((brief) => {
    const trip = planTrip(brief, context);
    return [...outingsByFrame(trip.items, framesOf(brief, trip.sojourns))].flatMap(([frame, items]) => {
      if (!frame || items.length < SEARCHABLE.least || items.length > SEARCHABLE.most) return [];
      // A whole day's outing that takes the day's breaks in leaves no order to choose.
      if (frame.blocks.length > 0 && items.some(({ holdsBreaks }) => holdsBreaks)) return [];
      const planned = travelOf(frame, items);
      // A day that beats every valid order has broken a limit, which is a miss as well.
      return planned === 0 ? 0 : Math.abs(planned / leastTravel(frame, items) - 1);
    });
  });
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Three days in each of the guide's destinations, on dates spread over a year. */
function groupingLines(): string[] {
  const stays = destinations.map(({ name, country, lat, lon, timeZone, airports }, index) => {
    const departDate = addDays("2027-02-01", (3 * index) % 365);
    const stops = [{ place: { name, country, lat, lon, timeZone, airports } }];
    const brief = { alreadyThere: true, stops, departDate, returnDate: addDays(departDate, 2) };
    return groupingOf(brief, planTrip(brief, context));
  });
  // The search tries every sight of a day at its best hour, or none of them, and some days need a mixture.
  const compared = stays.filter(({ travel }) => travel.planned < Infinity);
  // A stay with no travel at all would give 0 / 0, which no sort can place.
  const gaps = compared
    .map(({ travel: { planned, least } }) => (planned === least ? 0 : planned / least - 1))
    .sort((a, b) => a - b);
  const over =
    sum(compared.map(({ travel }) => travel.planned)) / sum(compared.map(({ travel }) => travel.least)) - 1;
  const pairs = sum(compared.map((stay) => stay.pairs));
  const parted = (which: "planned" | "least") =>
    percent(sum(compared.map((stay) => stay.parted[which])) / pairs);
  return [
    `Three-day stays compared with every other sharing of their sights: ${compared.length} of ${stays.length}`,
    `Travel time over the best sharing: ${percent(over)} in all, median ${percent(gaps[gaps.length >> 1] ?? NaN)}, worst ${percent(gaps.at(-1) ?? NaN)}`,
    `Of ${pairs} pairs of neighbours, on different days: ${parted("planned")}; the fewest possible: ${parted("least")}`,
  ];
}

export function evaluateDays(): Promise<string[]> {
  const gaps = travelGaps(TRIPS, 2027);
  return Promise.resolve([
    `Days of ${SEARCHABLE.least} to ${SEARCHABLE.most} stops in ${TRIPS} generated trips: ${gaps.length}`,
    `Within ${TARGET * 100}% of the best order's travel time: ${gaps.filter((gap) => gap <= TARGET).length}`,
    `Travel time over the best order: mean ${percent(sum(gaps) / gaps.length)}, worst ${percent(Math.max(...gaps))}`,
    ...groupingLines(),
  ]);
}
