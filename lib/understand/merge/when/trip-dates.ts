import type { Brief } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { addDays, daysBetween } from "@/lib/trip/time";
import { addMonths, describeDate, partsOf } from "../../calendar";
import type { MeaningOf, Period } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import type { Ends } from "./assign-dates";
import { nightsOf } from "@/lib/trip/trip-length";

const movesWholeTrip = phrase(
  "(move*|shift*|push*|postpone*|reschedule*|make) (it|everything|the (whole)? (trip|thing))|postpone*|same length",
);
export function setEnds(reading: Reading, { depart, back }: Ends, said: number | undefined): void {
  const { brief } = reading;
  const nights = said ?? brief.nights;
  const dates: Partial<Brief> = {
    departDate: depart ?? brief.departDate,
    returnDate: back ?? brief.returnDate,
    window: undefined,
  };
  if (depart && !back) {
    const old = nightsOf(brief);
    // A new start alone leaves the return where it was, unless that makes nonsense of the trip.
    const far =
      !!brief.returnDate &&
      (depart >= brief.returnDate || daysBetween(depart, brief.departDate ?? depart) > 14);
    const kept =
      nights ??
      (brief.departDate && old !== undefined && old >= 0 && (far || movesWholeTrip(reading))
        ? old
        : undefined);
    if (kept !== undefined && !brief.oneWay) dates.returnDate = addDays(depart, kept);
    if (kept !== undefined && said === undefined && brief.returnDate)
      reading.assume(`I kept the trip's length, so you come back on ${describeDate(addDays(depart, kept))}.`);
    dates.nights = nights;
  } else if (back) {
    const start = !dates.departDate && nights !== undefined ? addDays(back, -nights) : undefined;
    Object.assign(dates, {
      departDate: dates.departDate ?? start,
      nights: undefined,
      window: dates.departDate || start ? undefined : brief.window,
    });
    if (brief.oneWay && reading.before.oneWay) dates.oneWay = false;
  }
  reading.set(dates);
}

export function setLength(reading: Reading, nights: number): void {
  const { departDate, returnDate, oneWay } = reading.brief;
  if (departDate) reading.set({ nights, returnDate: oneWay ? undefined : addDays(departDate, nights) });
  else reading.set({ nights, departDate: returnDate && addDays(returnDate, -nights) });
}

export function setPeriod(
  reading: Reading,
  { period, month, weekend, feast }: MeaningOf<"period">,
  said: number | undefined,
): void {
  const { brief, today } = reading;
  const { departDate } = brief;
  const old = nightsOf(brief);
  const nights = said ?? (old !== undefined && old >= 0 && old <= LIMITS.days ? old : undefined);
  const from = period.from < today && period.to >= today ? today : period.from;
  if (weekend) {
    reading.assume(`I took the weekend to run from ${describeDate(from)}.`);
    return setEnds(
      reading,
      { depart: from, back: said === undefined && !brief.oneWay ? period.to : undefined },
      said,
    );
  }
  if (month && departDate) {
    const [then, now] = [partsOf(departDate), partsOf(period.from)];
    const depart = addMonths(departDate, (now.year - then.year) * 12 + now.month - then.month);
    if (depart >= today)
      return reading.set({
        departDate: depart,
        returnDate: nights === undefined || brief.oneWay ? undefined : addDays(depart, nights),
        nights: said ?? brief.nights,
      });
  }
  const to =
    nights !== undefined && daysBetween(from, period.to) < nights ? addDays(from, nights) : period.to;
  const window = feast && !feast.runs && nights ? takingIn(feast.date, nights, { from, to }) : { from, to };
  reading.set({ window, nights, departDate: undefined, returnDate: undefined });
}

/** Two nights "at Christmas" must not be over by the 24th. */
function takingIn(date: string, nights: number, { from, to }: Period): Period {
  const [earliest, latest] = [addDays(date, 1 - nights), addDays(date, nights)];
  const narrowed = { from: earliest > from ? earliest : from, to: latest < to ? latest : to };
  return daysBetween(narrowed.from, narrowed.to) < nights ? { from, to } : narrowed;
}
