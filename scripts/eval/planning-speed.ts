import { destinations } from "@/lib/atlas/guide/guide";
import { planTrip } from "@/lib/schedule/plan-trip";
import type { Booking } from "@/lib/trip/booking";
import type { Brief } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { addDays, zonedTime } from "@/lib/trip/time";
import { context, placeNamed } from "@/test/trips/briefs";

const START = "2027-03-01";
const NIGHTS_EACH = 9;
const cities = destinations.filter(({ timeZone }) => timeZone.startsWith("Europe/")).slice(0, LIMITS.stops);

const tour: Brief = {
  origin: placeNamed("Toronto"),
  stops: cities.map(({ name, country, lat, lon, timeZone, airports }) => ({
    place: { name, country, lat, lon, timeZone, airports },
  })),
  departDate: START,
  returnDate: addDays(START, LIMITS.days - 1),
  adults: 2,
};
const bookings = cities.flatMap(({ name, lat, lon, timeZone }, stop) =>
  Array.from({ length: 10 }, (_, index): Booking => ({
    id: `booking-${stop}-${index}`,
    kind: index % 2 ? "meal" : "visit",
    title: `Booking ${stop} ${index}`,
    start: zonedTime(
      addDays(START, stop * NIGHTS_EACH + 2 + (index >> 1)),
      index % 2 ? "20:00" : "11:00",
      timeZone,
    ),
    place: { name, lat, lon },
    price: { amount: 50, currency: "EUR" },
  })),
);
const mustSee = cities.flatMap(({ sights }) => sights.slice(0, 5).map(({ name }) => ({ name })));
const breaks = [{ label: "Nap", start: "13:00", end: "15:00" }];
const largest = { ...tour, bookings, mustSee, budget: { amount: 5000, currency: "EUR" } };
const week = { ...tour, stops: tour.stops.slice(0, 1), returnDate: addDays(START, 6) };

export const SIZES: Record<string, Brief> = {
  "a week in one city": week,
  "180 days in one city": { ...tour, stops: week.stops },
  "180 days, 20 stops": tour,
  "the same in any order, with a daily nap": { ...tour, anyOrder: true, breaks },
  "180 days, 20 stops, 200 bookings, 100 must-sees, over budget": largest,
  "the same with a daily nap": { ...largest, breaks },
  "100 must-sees in 20 stops of one night": { ...tour, mustSee, returnDate: addDays(START, 21) },
  "a week with every sight a must-see": {
    ...week,
    breaks,
    mustSee: cities[0]?.sights.map(({ name }) => ({ name })),
  },
  "200 bookings in a week": {
    ...week,
    bookings: bookings.map((each, index) => ({
      ...each,
      place: week.stops[0]?.place,
      start: undefined,
      date: addDays(START, 1 + (index % 5)),
    })),
  },
};

/** The least of a few runs, as other work on the machine only ever adds to it. */
function millisecondsOf(work: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.round(Math.min(...times));
}

export function evaluatePlanningSpeed(): string[] {
  return Object.entries(SIZES).map(([size, brief]) => {
    const previous = planTrip(brief, context);
    const [first, party, taste] = [
      () => planTrip(brief, context),
      () => planTrip({ ...brief, adults: 3 }, { ...context, previous }),
      () => planTrip({ ...brief, interests: ["art"] }, { ...context, previous }),
    ].map(millisecondsOf);
    return `${size}: planned in ${first} ms; revised in ${party} ms for another traveller, and ${taste} ms for another interest`;
  });
}
