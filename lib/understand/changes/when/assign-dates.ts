import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { LIMITS } from "@/lib/trip/limits";
import { addDays, daysBetween, weekdayOf } from "@/lib/trip/basics/time";
import { describeDate } from "../../calendar";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { changeStop } from "../where/nights";
import { firstDayOfWork, isArrivalDay } from "./dated-days";
import type { Dated } from "./settle-dates";

export type Ends = { depart?: string; back?: string };

const LONGEST_DAY_FLIGHT_KM = 3500;

/** On a flight this long, arrival may be a day after departure, and only the scheduler can tell. */
export const mayFlyOvernight = (from: Place | undefined, to: Place | undefined) =>
  !!from && !!to && distanceKm(from, to) > LONGEST_DAY_FLIGHT_KM;

const arrivesEarly = phrase("(the|a) (night|day|evening) (before|early|ahead)");

/** One end of a stop's own range: "Paris 3-6 May, Rome 6-10 May". */
function dateStop(
  reading: Reading,
  ends: Ends,
  { date, role }: Dated,
  stop: number,
  from: string | undefined,
): void {
  if (role === "depart" && stop === 0) ends.depart ??= date;
  else if (role === "depart") changeStop(reading, stop, { arriveDate: date });
  else {
    if (from && date >= from)
      changeStop(reading, stop, { nights: Math.min(daysBetween(from, date), LIMITS.days) });
    if (stop === reading.brief.stops.length - 1) ends.back ??= date;
  }
}

/** A new start on a bare weekday is this near to the old one. */
const NEAR_START_DAYS = 2;
const movesTheStart = phrase("instead|earlier|later|sooner|week|previous|before");

/** With a trip that ends on a Sunday, "we leave on Sunday" speaks of its end, and not of the Sunday before it. */
function asTheKnownReturn(reading: Reading, dated: Dated): Dated {
  const { departDate, returnDate } = reading.before;
  const { role, day, date, ranged } = dated;
  const isBareWeekday = day.weekday && !day.day && !day.counted && !ranged;
  if (!departDate || !returnDate || role !== "depart" || !isBareWeekday) return dated;
  const isTheEnd =
    weekdayOf(date) === weekdayOf(returnDate) &&
    Math.abs(daysBetween(date, departDate)) > NEAR_START_DAYS &&
    !movesTheStart(reading);
  return isTheEnd ? { ...dated, role: "return", date: returnDate } : dated;
}

/** Gives stops their own dates, and returns those of the whole trip. */
export function assignDates(reading: Reading, said: Dated[], hasStart: boolean, hasLength: boolean): Ends {
  const all = said.length === 1 ? said.map((dated) => asTheKnownReturn(reading, dated)) : said;
  const { before, brief } = reading;
  const ends: Ends = {};
  const last = brief.stops.length - 1;
  const rangesAreOfStops =
    last > 0 &&
    (new Set(all.filter(({ ranged }) => ranged).map(({ stop }) => stop)).size > 1 || !!before.departDate);
  const setsOut = hasStart || all.some(({ role }) => role === "depart");
  const hasEnd = hasLength || all.some(({ role }) => role === "return") || !!firstDayOfWork(reading);

  for (const [at, dated] of all.entries()) {
    const { date, day, stop, ranged, token, role } = dated;
    const isSecond = role === "depart" && !!ends.depart && date > ends.depart && !ranged && !hasLength;
    const standsForDeparture =
      !ends.depart &&
      !stop &&
      (role === "arrive"
        ? !(hasStart && last > 0) && all.every((other) => other.role !== "depart")
        : role === "present" && !setsOut && last <= 0);
    const isLanding =
      !ranged &&
      !stop &&
      !before.departDate &&
      (role === "arrive" ? standsForDeparture : role === "depart" && isArrivalDay(reading, token));
    if (isLanding && hasEnd && mayFlyOvernight(brief.origin, brief.stops[0]?.place))
      changeStop(reading, 0, { arriveDate: date });
    else if (role === "depart" && !ranged && stop && hasStart && !before.departDate)
      changeStop(reading, stop, { presentOn: date });
    else if (ranged && rangesAreOfStops && stop !== undefined)
      dateStop(reading, ends, dated, stop, all[at - 1]?.date);
    else if ((role === "depart" && (ends.depart ?? date) === date) || standsForDeparture) {
      ends.depart = date;
      if (day.part && role === "depart") reading.set({ departTime: day.part });
      if (standsForDeparture && !dated.bound && !arrivesEarly(reading))
        reading.assume(
          `I have you setting out on ${describeDate(date)}; say so if you need to be there earlier that day.`,
        );
    } else if (
      role === "return" ||
      (role === "leave" && stop === last) ||
      (isSecond && !stop && !ends.back)
    ) {
      if (!(ranged && ends.back)) ends.back = date;
      if (day.part) reading.set({ returnTime: day.part });
    } else if (role === "leave" && stop !== undefined) changeStop(reading, stop + 1, { arriveDate: date });
    else if (role === "present" && (stop !== undefined || last === 0))
      changeStop(reading, stop ?? 0, { presentOn: date });
    else if (stop !== undefined && !ranged) changeStop(reading, stop, { arriveDate: date });
    else reading.unused.push(token.text);
  }
  if (ends.depart && !before.departDate && arrivesEarly(reading)) ends.depart = addDays(ends.depart, -1);
  else if (all.some(({ ranged, token }) => ranged && token.role === "be"))
    reading.assume(
      "I have you travelling on the event's first and last days; say so if you need to arrive the day before.",
    );
  return ends;
}
