import { LIMITS } from "@/lib/trip/limits";
import { addDays, addMinutes, datesBetween, daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Match } from "../../grammar/match";
import { type SaidDay, meaningOf } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import { ROLES } from "../../learned/labels";
import type { Reading, NamedSpot } from "../../reading";
import { resolveDay } from "../../spans/when/resolve-day";
import { earliestDated } from "../when/dated-days";
import { beside, partnerOf } from "../bind";

/** An arrival in the small hours belongs to the evening before. */
const SMALL_HOURS_MINUTES = 4 * 60;

const isDayMovedTo = cue("after((swap|switch|move) (it|<sight>) (to|with|for))");
const LEAST_FOR_ON = 0.05;
/** In "move it from Monday to Friday" and "on Friday, not Monday", Monday is not the day. */
const isDayLeft = cue("after(not on?|instead of|rather than|from|(closed|shut|sold out) on?) <date>");

/** The "first day" of a trip that begins with a night flight is the day of landing, and its "last night" the last one away. */
export function dateOfDay(day: SaidDay, reading: Reading): string | undefined {
  // A first message's weekday is one of its trip's, even where that has not been given its dates yet.
  const isAdrift = !reading.trip && !reading.brief.departDate && !day.month && !day.counted;
  const from = isAdrift ? earliestDated(reading) : undefined;
  const date = isAdrift ? from && resolveDay(day, { today: reading.today, from }) : reading.dateOf(day);
  const sojourns = reading.trip?.sojourns ?? [];
  const [first, last] = [sojourns[0], sojourns.at(-1)];
  const isLastNight =
    day.ofTrip === -1 && /evening|night/.test(day.part ?? "") && (last?.leave ?? "") < `${date}T21`;
  if (date && isLastNight && reading.trip) return addDays(date, -1);
  if (!date || !first || !last) return date;
  // "Day 9" of a shorter trip is the 9th of the month.
  if (date > localDate(last.leave) && (day.ofTrip ?? 0) > 1) return reading.dateOf({ day: day.ofTrip });
  if (day.ofTrip === 1) return localDate(addMinutes(first.arrive, -SMALL_HOURS_MINUTES));
  return date;
}

export function dateIn(match: Match, reading: Reading, name?: string): string | undefined {
  const [date] = match.all("date", name);
  return date && dateOfDay(date.day, reading);
}

/** The dates that a day, or a run of them, stands for. */
export function datesAt(reading: Reading, { token }: NamedSpot): string[] {
  const [day, range] = [meaningOf(token, "date")?.day, meaningOf(token, "range")];
  const from = dateOfDay(day ?? { ...range?.first, month: range?.first.month ?? range?.last.month }, reading);
  // Of two Fridays, a wish is for the one that is not spent getting there.
  const { arrive = "" } = reading.trip?.sojourns?.[0] ?? {};
  const isWish =
    day?.weekday && !day.day && !token.sentence?.mayMean("delay", "booked", "dates", "travel_time");
  const later = from && isWish && from < arrive.slice(0, 10) && addDays(from, 7);
  if (later && reading.trip?.days?.some(({ date }) => date === later)) return [later];
  const to = range ? dateOfDay(range.last, reading) : from;
  return from && to && daysBetween(from, to) < LIMITS.days ? datesBetween(from, to) : [];
}

function daysForWishes(reading: Reading): NamedSpot[] {
  const all = reading
    .having("on", "aside")
    .filter(({ token, index }) => token.symbol === "<date>" && !isDayLeft(reading, index));
  const tripDates = new Set(reading.trip?.days?.map(({ date }) => date));
  const isInTrip = (day: NamedSpot) => tripDates.has(datesAt(reading, day)[0] ?? "");
  // Beside a wish, a day of the trip is that wish's unless it is plainly an aside.
  return all.filter(
    (day) => day.token.role === "on" || ((day.token.roles?.get("on") ?? 0) > LEAST_FOR_ON && isInTrip(day)),
  );
}

/** The day that a wish is for: one in its own sentence, or else the message's only one, where nothing else takes it. */
export function daySpotFor(reading: Reading, spot: NamedSpot, peers: NamedSpot[]): NamedSpot | undefined {
  const days = reading.derived(daysForWishes);
  const [only, other] = days.filter(({ token }) => token.role === "on");
  const isFree =
    only && !other && beside(only, reading.having(...ROLES.sight, "outing", "start", "end")).length === 0;
  const target = beside(spot, days).find(({ index }) => isDayMovedTo(reading, index));
  return (
    (beside(spot, peers).length === 1 ? target : undefined) ??
    partnerOf(spot, peers, days) ??
    (isFree && !only.token.sentence?.means("light_day", "free_day", "late_start") ? only : undefined)
  );
}

export function dayFor(reading: Reading, spot: NamedSpot, peers: NamedSpot[]): string | undefined {
  const day = daySpotFor(reading, spot, peers);
  return day && datesAt(reading, day).at(-1);
}
