import type { Brief } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/geo";
import { LIMITS } from "@/lib/trip/limits";
import { addDays, daysBetween } from "@/lib/trip/time";
import { phrase } from "../../grammar/rule";
import { nightsIn } from "../../readers/when/lengths";
import type { Reading } from "../../reading";
import { assignDates } from "./assign-dates";
import { askBetweenRanges, choosePeriod } from "./rival-times";
import { readDateMentions } from "./date-mentions";
import { settleDates } from "./settle-dates";
import { applyShifts } from "./shifts";
import { changeStop, mergeStopNights } from "../where/stop-details";
import { readTimesOfDay } from "./times-of-day";
import { setEnds, setLength, setPeriod } from "./trip-dates";
import { nightsOf, stopNightsOf } from "@/lib/trip/trip-length";

const LONGEST_DAY_FLIGHT_KM = 3500;

const isThereNow = phrase("right now|currently|at the moment|<place> now|just (landed|arrived)");
const isFlexible = phrase("between|sometime|anytime|any time|flexible|within");

/** Applies the message's dates and lengths, and keeps the ones that it did not mention consistent with them. */
export function mergeTiming(reading: Reading, stops: Map<number, number>): void {
  const period = choosePeriod(reading);
  reading.period = period?.period;
  reading.occasion ??= period?.feast?.date;
  // Of several lengths, the shorter are of parts of the trip.
  const [longest] = mergeStopNights(reading, stops).sort((a, b) => nightsIn(b) - nightsIn(a));
  // "A day in Naples" is not the trip's length while it is open what Naples is to the trip.
  const isOfAnOpenPlace = !!reading.trip && reading.doubts.some(({ about }) => about.includes("route"));
  const length = isOfAnOpenPlace ? undefined : longest;
  const asked = length ? nightsIn(length) : 0;
  const nights = length && asked < LIMITS.days ? asked : undefined;
  if (asked >= LIMITS.days) {
    reading.doubt({
      about: "return",
      text: `I can plan trips of up to ${LIMITS.days} days, and that is ${asked + 1}. How long shall I make it?`,
    });
  }

  const mentions = readDateMentions(reading, stops).slice(0, 60);
  const dated = askBetweenRanges(reading, mentions) ? [] : settleDates(reading, mentions);
  const ends = assignDates(reading, dated, nights !== undefined);
  reading.set(readTimesOfDay(reading));
  if (ends.depart && ends.back && nights !== undefined) {
    const spare = daysBetween(ends.depart, ends.back) - nights;
    if (spare > 1 && (isFlexible(reading) || (spare > 3 && nights > 0))) {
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
  startTodayIfThere(reading);
  applyShifts(reading, stops);
  followStopNights(reading, !!ends.back || nights !== undefined);
}

/** "Already in Kyoto until Tuesday" has begun. */
function startTodayIfThere(reading: Reading): void {
  const { brief, today } = reading;
  if (!brief.alreadyThere || brief.departDate || brief.window) return;
  const endsSoon = !!brief.returnDate && daysBetween(today, brief.returnDate) <= 14;
  if (!endsSoon && !isThereNow(reading)) return;
  setEnds(reading, { depart: today, back: brief.returnDate }, brief.nights);
  reading.assume("I took the plan to start today.");
}

/** A night in the air is not one at a stop, so only the scheduler can tell when such a trip ends. */
function mayTravelOvernight({ origin, stops }: Brief): boolean {
  const places = [origin, ...stops.map(({ place }) => place)];
  return stops.some(({ place }, at) => distanceKm(places[at] ?? place, place) > LONGEST_DAY_FLIGHT_KM);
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
    if (brief.departDate && !brief.oneWay && (brief.returnDate || !mayTravelOvernight(brief)))
      reading.set({ returnDate: addDays(brief.departDate, length), nights: undefined });
    else if (brief.nights !== undefined) reading.set({ nights: total });
  }
}
