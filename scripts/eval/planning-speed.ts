import { destinations } from "@/lib/atlas/guide/guide";
import { planning, planTrip } from "@/lib/schedule/plan-trip";
import type { Steps } from "@/lib/steps";
import type { Booking } from "@/lib/trip/booking";
import type { Brief } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { addDays, zonedTime } from "@/lib/trip/basics/time";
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
const trains = bookings.map(({ place, ...booking }, index): Booking => ({
  ...booking,
  kind: "ground",
  from: place,
  to: bookings.at(index - 10)?.place,
}));
const mustSee = cities.flatMap(({ sights }) => sights.slice(0, 5).map(({ name }) => ({ name })));
const breaks = [{ label: "Nap", start: "13:00", end: "15:00" }];
const largest = { ...tour, bookings, mustSee, budget: { amount: 5000, currency: "EUR" } };
const week = { ...tour, stops: tour.stops.slice(0, 1), returnDate: addDays(START, 6) };

export const SIZES: Record<string, Brief> = {
  "A week in one city": week,
  "180 days in one city": { ...tour, stops: week.stops },
  "180 days, 20 stops": tour,
  "The same in any order, with a daily nap, over budget": {
    ...tour,
    anyOrder: true,
    breaks,
    budget: { amount: 30_000, currency: "EUR" },
  },
  "180 days, 20 stops, 200 bookings, 100 must-sees, over budget": largest,
  "180 days, 20 stops, 200 booked trains": { ...tour, bookings: trains },
};

/** Processor time, which other work on the machine does not add to: in all, and of the longest step. */
function millisecondsOf(steps: Steps<unknown>) {
  const now = () => Object.values(process.cpuUsage()).reduce((sum, micros) => sum + micros / 1000, 0);
  const times: number[] = [];
  for (let done = false; !done;) {
    const began = now();
    done = steps.next().done === true;
    times.push(now() - began);
  }
  return { all: times.reduce((sum, time) => sum + time), longest: Math.max(...times) };
}

export function medianOf(start: () => Steps<unknown>): string {
  const runs = Array.from({ length: 5 }, () => millisecondsOf(start()));
  const [all, longest] = (["all", "longest"] as const).map((figure) =>
    Math.round(runs.map((run) => run[figure]).sort((a, b) => a - b)[2] ?? NaN),
  );
  return `${all} ms (longest step ${longest})`;
}

export function evaluatePlanningSpeed(): string[] {
  return Object.entries(SIZES).map(([size, brief]) => {
    const previous = planTrip(brief, context);
    const [first, party, taste] = [
      () => planning(brief, context),
      () => planning({ ...brief, adults: 3 }, { ...context, previous }),
      () => planning({ ...brief, interests: ["art"] }, { ...context, previous }),
    ].map(medianOf);
    return `${size}: planned in ${first}; revised for another traveller in ${party}, and for another interest in ${taste}`;
  });
}
