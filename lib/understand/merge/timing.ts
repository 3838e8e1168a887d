import type { Brief } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { addDays, daysBetween } from "@/lib/trip/time";
import { addMonths, describeDate, partsOf } from "../calendar";
import { meaningOf, type MeaningOf } from "../grammar/meaning";
import { phrase } from "../grammar/rule";
import { nightsIn } from "../readers/periods";
import type { Reading } from "../reading";
import { readDateMentions, readTimesOfDay, sideOf } from "./date-mentions";
import { type Dated, settleDates } from "./settle-dates";
import { changeStop, mergeStopNights, nightsAt, stopOf } from "./stop-details";
import { nightsOf, stopNightsOf } from "./trip-length";

type Ends = { depart?: string; back?: string };

const movesWholeTrip = phrase(
  "(move*|shift*|push*|postpone*|reschedule*|make) (it|everything|the (whole)? (trip|thing))|postpone*|same length",
);
const isFlexible = phrase("between|sometime|anytime|any time|flexible|within");

/** Applies the message's dates and lengths, and keeps the ones that it did not mention consistent with them. */
export function mergeTiming(reading: Reading, stops: Map<number, number>): void {
  const periods = reading.tokens.flatMap((token, index) =>
    sideOf(reading, index) === "old" ||
    (/^(not|of)$/.test(reading.symbolAt(index - 1)) &&
      reading.symbolAt(index - 2) !== "month" &&
      reading.tokens.some((other) => other !== token && other.symbol === "<period>"))
      ? []
      : (meaningOf(token, "period") ?? []),
  );
  const [period] = periods;
  reading.period = period?.period;
  const [length] = mergeStopNights(reading, stops);
  const asked = length ? nightsIn(length) : 0;
  const nights = length && asked < LIMITS.days ? asked : undefined;
  if (asked >= LIMITS.days) {
    reading.doubt({
      about: "return",
      text: `I can plan trips of up to ${LIMITS.days} days, and that is ${asked + 1}. How long shall I make it?`,
    });
  }

  const dated = settleDates(reading, readDateMentions(reading, stops).slice(0, 60));
  const ends = assignDates(reading, dated ?? []);
  reading.set(readTimesOfDay(reading));
  if (ends.depart && ends.back && nights !== undefined) {
    const spare = daysBetween(ends.depart, ends.back) - nights;
    if (spare > 1 && (isFlexible(reading) || spare > 3)) {
      return reading.set({
        window: { from: ends.depart, to: ends.back },
        nights,
        departDate: undefined,
        returnDate: undefined,
      });
    }
    if (Math.abs(spare) > 1)
      reading.assume("The dates and the length that you gave differ, so I went by the dates.");
  }
  if (ends.depart || ends.back) setEnds(reading, ends, nights);
  else if (period) setPeriod(reading, period, nights);
  else if (nights !== undefined) setLength(reading, nights);
  applyShifts(reading, stops);
  followStopNights(reading, !!ends.back || nights !== undefined);
}

/** Gives stops their own dates, and returns those of the whole trip. */
function assignDates(reading: Reading, dated: Dated[]): Ends {
  const { brief } = reading;
  const ends: Ends = {};
  const perStop =
    new Set(dated.filter(({ ranged }) => ranged).map(({ stop }) => stop)).size > 1 ||
    (reading.before.stops.length > 1 && !!reading.before.departDate && !reading.replacesStops);
  const last = brief.stops.length - 1;
  for (const [at, { date, day, stop, ranged, role: said, token }] of dated.entries()) {
    const unplaced = !said && (stop === undefined || stop === 0 || (dated.length === 1 && !brief.departDate));
    const answersReturn =
      !!brief.departDate && !brief.returnDate && reading.wasAsked("return") && dated.length === 1;
    const role = unplaced ? (ends.depart || answersReturn ? "return" : "depart") : (said ?? "arrive");
    const setsOut =
      !ends.depart &&
      !stop &&
      (role === "arrive" ||
        (role === "present" &&
          !brief.departDate &&
          !brief.window &&
          !reading.period &&
          last <= 0 &&
          !dated.some((other) => other.role === "depart")));

    if (ranged && perStop && stop !== undefined) {
      const from = dated[at - 1]?.date;
      if (role === "depart" && stop > 0) changeStop(reading, stop, { arriveDate: date });
      if (role === "return" && from && date >= from)
        changeStop(reading, stop, { nights: Math.min(daysBetween(from, date), LIMITS.days) });
      if (role === "depart" && stop === 0) ends.depart = date;
      if (role === "return" && stop === last) ends.back = date;
    } else if ((role === "depart" && !ends.depart) || setsOut) {
      ends.depart = date;
      if (day.part && !setsOut) reading.set({ departTime: day.part });
      if (setsOut)
        reading.assume(
          `I have you setting out on ${describeDate(date)}; say so if you need to be there earlier that day.`,
        );
    } else if (
      role === "return" ||
      (role === "leave" && stop === last) ||
      (role === "depart" && stop === undefined && !ends.back && !ranged && date > (ends.depart ?? ""))
    ) {
      if (ends.back && ranged) reading.unused.push(token.text);
      else ends.back = date;
      if (day.part) reading.set({ returnTime: day.part });
    } else if (role === "leave" && stop !== undefined) changeStop(reading, stop + 1, { arriveDate: date });
    else if (role === "present" && (stop !== undefined || last === 0))
      changeStop(reading, stop ?? 0, { presentOn: date });
    else if (stop !== undefined && !ranged) changeStop(reading, stop, { arriveDate: date });
    else reading.unused.push(token.text);
  }
  return ends;
}

function setEnds(reading: Reading, { depart, back }: Ends, said: number | undefined): void {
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

function setLength(reading: Reading, nights: number): void {
  const { departDate, returnDate, oneWay } = reading.brief;
  if (departDate) reading.set({ nights, returnDate: oneWay ? undefined : addDays(departDate, nights) });
  else reading.set({ nights, departDate: returnDate && addDays(returnDate, -nights) });
}

function setPeriod(
  reading: Reading,
  { period, month, weekend }: MeaningOf<"period">,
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
  reading.set({ window: { from, to }, nights, departDate: undefined, returnDate: undefined });
}

/** "A week later", "one more night", "come back a day earlier". */
function applyShifts(reading: Reading, stops: Map<number, number>): void {
  for (const [index, token] of reading.tokens.entries()) {
    const shift = meaningOf(token, "shift");
    if (!shift) continue;
    const { brief } = reading;
    const scheduled = reading.context.state.trip?.days;
    const departDate = brief.departDate ?? (shift.of === "start" ? scheduled?.[0]?.date : undefined);
    const nights = nightsOf(brief);
    const side = sideOf(reading, index);
    const at = shift.of === "length" ? stopOf(reading, stops, index) : undefined;
    const stop = at === undefined || brief.stops.length === 1 ? undefined : brief.stops[at];
    const isNew = !reading.before.stops.some(({ place }) => place.name === stop?.place.name);
    const there = stop && (isNew ? 0 : nightsAt(reading, stop));
    if (at !== undefined && there !== undefined)
      changeStop(reading, at, { nights: Math.min(LIMITS.days, Math.max(0, there + shift.days)) });

    if (shift.of === "length" || side === "return") {
      const longer = nights === undefined ? undefined : nights + shift.days;
      if (longer === undefined) reading.unused.push(token.text);
      else if (longer < 0 || longer >= LIMITS.days)
        reading.doubt({
          about: "return",
          text: `That would make the trip ${longer < 0 ? "end before it starts" : `longer than the ${LIMITS.days} days that I can plan`}. How long shall it be?`,
        });
      else
        reading.set({
          returnDate: brief.returnDate && addDays(brief.returnDate, shift.days),
          nights: brief.nights === undefined && brief.returnDate ? undefined : longer,
        });
      reading.resized = true;
    } else if (!departDate) reading.unused.push(token.text);
    else {
      const move = (date: string) =>
        shift.months ? addMonths(date, shift.months) : addDays(date, shift.days);
      const alone =
        side === "depart" &&
        /^(leave|leaving|depart|departing|out)$/.test(reading.symbolAt(index - 1)) &&
        nights !== undefined &&
        shift.days < nights &&
        Math.abs(shift.days) < 7;
      const returnDate = alone
        ? brief.returnDate
        : nights === undefined || brief.oneWay
          ? undefined
          : addDays(move(departDate), nights);
      reading.set({
        departDate: move(departDate),
        returnDate,
        window: undefined,
        nights: alone && returnDate ? undefined : brief.nights,
      });
    }
  }
}

/** Where every stop has its nights, they and the trip's length must agree: whichever was said last wins. */
function followStopNights(reading: Reading, lengthWasSaid: boolean): void {
  const { brief, before } = reading;
  const [total, nights] = [stopNightsOf(brief), nightsOf(brief)];
  const fresh = brief.stops.filter(
    (stop) => !before.stops.some(({ place }) => place.name === stop.place.name),
  );
  const added =
    before.stops.length > 0 && brief.stops.length === before.stops.length + fresh.length
      ? fresh.reduce((sum, stop) => sum + (stop.nights ?? 0), 0)
      : 0;
  const was = stopNightsOf(before);
  if (total === undefined || nights === undefined) {
    if (
      added > 0 &&
      nights !== undefined &&
      added >= nights &&
      !lengthWasSaid &&
      nights + added < LIMITS.days
    )
      setLength(reading, nights + added);
    return;
  }
  if (total >= LIMITS.days) return;
  if (
    total === was &&
    nights !== nightsOf(before) &&
    nightsOf(before) !== undefined &&
    (brief.returnDate || brief.nights !== undefined)
  ) {
    const last = brief.stops.length - 1;
    const rest = (brief.stops[last]?.nights ?? 0) + nights - (nightsOf(before) ?? nights);
    if (rest > 0 && rest <= LIMITS.days) changeStop(reading, last, { nights: rest });
    else reading.set({ stops: brief.stops.map((stop) => ({ ...stop, nights: undefined })) });
  } else if (!lengthWasSaid && !reading.resized && (total !== was || !brief.returnDate)) {
    const length = was !== undefined && before.returnDate ? nights + total - was : total;
    if (brief.departDate && !brief.oneWay)
      reading.set({ returnDate: addDays(brief.departDate, length), nights: undefined });
    else if (brief.nights !== undefined) reading.set({ nights: total });
  }
}
