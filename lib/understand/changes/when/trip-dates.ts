import { LIMITS } from "@/lib/trip/limits";
import { addDays, addMonths, daysBetween } from "@/lib/trip/basics/time";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import { describeDate, partsOf } from "../../calendar";
import type { MeaningOf, Period, Token } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import type { Ends } from "./assign-dates";
import { keepsReturn } from "./shifts";

const movesWholeTrip = phrase(
  "(move*|shift*|push*|postpone*|reschedule*|make) (it|everything|the (whole)? (trip|thing))|postpone*|same (length|duration|number of)",
);
/** A new start further off than this takes the return along. */
const NEAR_START_DAYS = 14;

/** New ends for a trip that has its dates. */
function moveEnds(
  reading: Reading,
  { depart, back }: Ends,
  nights: number | undefined,
  grounds: Token[],
): void {
  const { departDate = "", returnDate = "" } = reading.brief;
  if (depart && depart !== departDate) {
    const isFar = depart >= returnDate || Math.abs(daysBetween(depart, departDate)) > NEAR_START_DAYS;
    const isWhole =
      isFar ||
      (back
        ? back !== returnDate && daysBetween(depart, back) === daysBetween(departDate, returnDate)
        : movesWholeTrip(reading) && !keepsReturn(reading));
    reading.change({ op: "shift_dates", to: depart, only: isWhole ? undefined : "start" }, ...grounds);
    if (isWhole && !back && nights === undefined && reading.brief.returnDate)
      reading.assume(
        `I kept the trip's length, so you come back on ${describeDate(reading.brief.returnDate)}.`,
      );
  }
  if (back && back !== reading.brief.returnDate)
    reading.change({ op: "shift_dates", to: back, only: "end" }, ...grounds);
  else if (!back && nights !== undefined) reading.change({ op: "set_length", nights }, ...grounds);
}

export function setEnds(reading: Reading, ends: Ends, said: number | undefined, grounds: Token[] = []): void {
  const { brief } = reading;
  const { depart = brief.departDate, back } = ends;
  // Dates in the wrong order are recorded as they were said, and then asked about.
  if (brief.departDate && brief.returnDate && (!back || back >= (depart ?? "")))
    return moveEnds(reading, ends, said, grounds);
  const nights = said ?? brief.nights;
  const end =
    back ?? (depart && nights !== undefined && !brief.oneWay ? addDays(depart, nights) : brief.returnDate);
  const start = depart ?? (back && nights !== undefined ? addDays(back, -nights) : undefined);
  const oneWay = back && reading.before.oneWay ? false : brief.oneWay;
  reading.set(
    {
      departDate: start,
      returnDate: end,
      nights: back ? undefined : nights,
      window: start ? undefined : brief.window,
      oneWay,
    },
    ...grounds,
  );
}

export function setLength(reading: Reading, nights: number, grounds: Token[]): void {
  const { departDate, returnDate } = reading.brief;
  if (departDate ?? returnDate)
    setEnds(reading, { back: departDate ? undefined : returnDate }, nights, grounds);
  else reading.set({ nights }, ...grounds);
}

export function setPeriod(
  reading: Reading,
  { period, month, weekend, feast }: MeaningOf<"period">,
  said: number | undefined,
  grounds: Token[],
): void {
  const { brief, today } = reading;
  const old = nightsOf(brief);
  const nights = said ?? (old !== undefined && old >= 0 && old <= LIMITS.days ? old : undefined);
  const from = period.from < today && period.to >= today ? today : period.from;
  if (weekend) {
    reading.assume(`I took the weekend to run from ${describeDate(from)}.`);
    return setEnds(
      reading,
      { depart: from, back: said === undefined && !brief.oneWay ? period.to : undefined },
      said,
      grounds,
    );
  }
  if (month && brief.departDate) {
    const [then, now] = [partsOf(brief.departDate), partsOf(period.from)];
    const months = (now.year - then.year) * 12 + now.month - then.month;
    if (addMonths(brief.departDate, months) >= today) {
      if (months !== 0) reading.change({ op: "shift_dates", months }, ...grounds);
      if (said !== undefined) setLength(reading, said, grounds);
      return;
    }
  }
  const to =
    nights !== undefined && daysBetween(from, period.to) < nights ? addDays(from, nights) : period.to;
  const window = feast && !feast.runs && nights ? takingIn(feast.date, nights, { from, to }) : { from, to };
  reading.set({ window, nights, departDate: undefined, returnDate: undefined }, ...grounds);
}

/** Two nights "at Christmas" must not be over by the 24th. */
function takingIn(date: string, nights: number, { from, to }: Period): Period {
  const [earliest, latest] = [addDays(date, 1 - nights), addDays(date, nights)];
  const narrowed = { from: earliest > from ? earliest : from, to: latest < to ? latest : to };
  return daysBetween(narrowed.from, narrowed.to) < nights ? { from, to } : narrowed;
}
