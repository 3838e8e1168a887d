import type { Brief } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { dateOf, dayOf, daysBetween, localDate, weekdayOf } from "@/lib/trip/basics/time";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { exactly, type Pull, solveCalendar } from "./calendar";
import type { Journey } from "./journey";
import { idealNights, lengthOf } from "./length";
import { checkOutOf, firstNightOf } from "./nights";
import type { Previous } from "./previous";
import { bestStart } from "./seasons";
import type { RouteStop } from "./stops";

const WEIGHT = WEIGHTS.dates;
/** Time enough to book, where the dates are ours to propose. */
export const NOTICE_DAYS = 14;
const WEEKS_AHEAD = 52;

export type DateInputs = {
  brief: Brief;
  stops: RouteStop[];
  previous: Previous;
  /** The first day on which the trip can still start. */
  earliest: number;
  /** For each stop, the nights that must pass before the next journey can leave. */
  leastNights: number[];
};

/** The first start with enough notice that takes in a weekend, or else the nearest that fits; or a later week in a better season. */
function proposeStart({ brief, earliest }: DateInputs, nights: number): number {
  const { window } = brief;
  const first = Math.max(earliest, window ? dayOf(window.from) : earliest);
  const last = Math.max(first, window ? dayOf(window.to) - nights : Infinity);
  const weekday = nights === 0 || nights > 4 ? "sat" : nights === 4 ? "thu" : "fri";
  const weekFrom = (day: number) => Array.from({ length: 7 }, (_, later) => day + later);
  const noticed = Math.min(last, Math.max(first, earliest + NOTICE_DAYS));
  const days = [...weekFrom(noticed), ...weekFrom(noticed - 7)];
  const soonest =
    days.find((day) => day >= first && day <= last && weekdayOf(dateOf(day)) === weekday) ?? noticed;
  const weeks = Array.from({ length: WEEKS_AHEAD }, (_, week) => soonest + 7 * week).filter(
    (day) => day <= last,
  );
  return bestStart(weeks, nights, brief) ?? soonest;
}

function startPulls(inputs: DateInputs, nights: number): Pull[] {
  const { brief, previous, earliest } = inputs;
  if (brief.departDate) return [exactly(dayOf(brief.departDate), WEIGHT.departDate)];
  const [from, to] = brief.window ? [dayOf(brief.window.from), dayOf(brief.window.to)] : [earliest, Infinity];
  const kept = previous.startDate ? dayOf(previous.startDate) : -Infinity;
  // Keep the previous start date only if we proposed it, which is not so where a return date or a booking set it.
  const keeps =
    kept >= Math.max(from, earliest) && kept <= to && !brief.returnDate && !brief.bookings?.length;
  return [
    keeps ? exactly(kept, WEIGHT.previousStart) : exactly(proposeStart(inputs, nights), WEIGHT.proposedStart),
    ...(brief.window ? [{ min: from, max: Math.max(from, to - nights), weight: WEIGHT.window }] : []),
  ];
}

/** The wishes on a journey's day that come from the stops on either side of it. */
function stopPulls(journey: Journey, day: number, last?: RouteStop, next?: RouteStop): Pull[] {
  const pulls: Pull[] = [];
  const landsAfter = dayOf(localDate(journey.lands)) - day;
  const sleepsAfter = dayOf(firstNightOf(journey.arrive)) - day;
  if (next?.arriveDate) pulls.push(exactly(dayOf(next.arriveDate) - landsAfter, WEIGHT.fixedDate));
  const [first, final] = [next?.fixedDates[0], last?.fixedDates.at(-1)];
  if (first) pulls.push({ max: dayOf(first) - sleepsAfter, weight: WEIGHT.fixedDate });
  if (final) pulls.push({ min: dayOf(final), weight: WEIGHT.fixedDate });
  if (next?.presentOn) pulls.push({ max: dayOf(next.presentOn) - sleepsAfter - 1, weight: WEIGHT.wholeDay });
  if (last?.presentOn) pulls.push({ min: dayOf(last.presentOn) + 1, weight: WEIGHT.wholeDay });
  return pulls;
}

function nightPulls(stop: RouteStop, ideal: number, previous: Previous, isPlaced: boolean): Pull[] {
  if (stop.nights !== undefined) return [exactly(stop.nights, WEIGHT.askedNights)];
  const kept = stop.hotels.length > 0 && !isPlaced ? undefined : previous.nights.get(stop.key);
  return [
    { min: Math.min(1, Math.ceil(ideal)), weight: WEIGHT.oneNight },
    ...(kept === undefined
      ? [{ min: Math.round(ideal * 0.65), weight: previous.nights.size > 0 ? WEIGHT.fairShare : 0 }]
      : [exactly(kept, WEIGHT.previousNights)]),
  ];
}

/** The date of each journey. `journeys` are a draft, which tells how many days each one takes. */
export function chooseDates(inputs: DateInputs, journeys: Journey[]): string[] {
  const { brief, stops, previous, earliest } = inputs;
  const days = journeys.map((journey) => dayOf(journey.date));
  // A stop loses the nights spent getting to it, and any spent getting from it to the next boat or plane.
  const shifts = journeys.map(({ arrive, date }, index) => {
    const next = journeys[index + 1];
    return (
      daysBetween(date, firstNightOf(arrive)) + (next ? daysBetween(checkOutOf(next.leave), next.date) : 0)
    );
  });
  const inTransit = shifts.slice(0, -1).reduce((sum, shift) => sum + shift, 0);
  const booked = journeys.map(({ hop, leave }) =>
    hop.booked.length > 0 ? dayOf(checkOutOf(leave)) : undefined,
  );
  const start = booked[0] ?? (brief.departDate ? dayOf(brief.departDate) : undefined);
  const end = booked.at(-1) ?? (brief.returnDate ? dayOf(brief.returnDate) : undefined);
  const asked = lengthOf(brief);
  // If travel would use up all the nights asked for, they are taken to mean nights at the stops.
  const length = asked !== undefined && asked > 0 && asked <= inTransit ? asked + inTransit : asked;
  const total = start !== undefined && end !== undefined ? end - start : length;
  const ideals = idealNights(stops, total === undefined ? undefined : total - inTransit);
  const nights = Math.max(
    0,
    Math.min(LIMITS.days, Math.round(ideals.reduce((sum, ideal) => sum + ideal, inTransit))),
  );

  const pulls = journeys.map((journey, index): Pull[] => {
    const fixed = booked[index];
    if (fixed !== undefined) return [exactly(fixed, WEIGHT.booked)];
    return [
      ...stopPulls(journey, days[index] ?? 0, stops[index - 1], stops[index]),
      ...(index === 0 ? [{ min: earliest, weight: WEIGHT.possible }, ...startPulls(inputs, nights)] : []),
      ...(index === stops.length && end !== undefined ? [exactly(end, WEIGHT.returnDate)] : []),
    ];
  });
  const centre =
    booked.find((day) => day !== undefined) ?? Math.max(earliest, start ?? heaviestDay(pulls.flat()));
  const anchors = pulls
    .flat()
    .flatMap(({ min, max }) => [min ?? centre, max ?? centre])
    .filter((day) => (day !== earliest || day === start) && Math.abs(day - centre) <= LIMITS.days);
  const calendar = {
    stops: stops.map((stop, index) => {
      const ideal = ideals[index] ?? 0;
      const wait = { min: inputs.leastNights[index], weight: WEIGHT.possible };
      return { ideal, pulls: [wait, ...nightPulls(stop, ideal, previous, total !== undefined)] };
    }),
    firstDay: Math.min(centre, ...anchors) - (start === undefined ? nights : 0) - 2,
    lastDay: Math.max(centre, ...anchors) + nights + 2 * stops.length + 2,
  };
  const solve = () =>
    solveCalendar({
      ...calendar,
      journeys: pulls.map((own, index) => ({ pulls: own, shift: shifts[index] ?? 0 })),
    });

  // A length ties the two ends together, which the search cannot see: settle one end, then hold the other to it.
  if (length !== undefined && (start === undefined || end === undefined)) {
    const first = Math.max(
      booked[0] ?? earliest,
      start ?? (end === undefined ? (solve()[0] ?? earliest) : end - length),
    );
    if (start === undefined) pulls[0]?.push(exactly(first, WEIGHT.askedNights * 2));
    if (end === undefined) pulls.at(-1)?.push(exactly(first + length, WEIGHT.askedNights / 2));
  }
  return solve().map(dateOf);
}

/** The day of the weightiest wish that names one. */
function heaviestDay(pulls: Pull[]): number {
  const [pull] = pulls
    .filter(({ weight }) => weight !== WEIGHT.possible)
    .toSorted((a, b) => b.weight - a.weight);
  return pull?.min ?? pull?.max ?? 0;
}
