import { LIMITS } from "@/lib/trip/limits";
import { addDays, daysBetween } from "@/lib/trip/basics/time";
import { stopNightsOf } from "@/lib/trip/wishes/trip-length";
import { describeDate } from "../../calendar";
import { meaningOf } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import { ROLES } from "../../learned/labels";
import type { Reading, NamedSpot } from "../../reading";
import { fixed } from "../../spans/when/date-words";
import { later } from "../../spans/when/from-now";
import { daysIn, nightsIn } from "../../spans/when/lengths";
import { lengthAt } from "../where/nights";
import { assignDates, mayFlyOvernight } from "./assign-dates";
import { readDateMentions } from "./date-mentions";
import { askBetweenRanges, choosePeriod } from "./rival-times";
import { settleDates } from "./settle-dates";
import { shiftDates } from "./shifts";
import { setEnds, setLength, setPeriod } from "./trip-dates";

const countsToReturn = cue(
  "after((back|return*|home) (in|after)) <length>|after(back|return*|home) <length> later",
);
const speaksOfTravel = phrase(
  "left|went|leave*|depart*|fly*|flight*|go|going|travel*|trip|start*|set* off|out|arrive*|get there|dates|departure|begin*|from",
);
const isFromADate = cue("<length> from <date>");
const isThereNow = phrase("right now|currently|at the moment|<place> now|just (landed|arrived)");
const isFlexible = phrase("between|sometime|anytime|any time|flexible|within");

/** "In three weeks" is a date, unless it tells when to come back. */
function dateLengthsFromToday(reading: Reading): void {
  // "A week later" answers "when do you come back?", and "back in 9 days" counts from setting out.
  for (const { token, index } of reading.before.returnDate ? [] : reading.having("aside", ...ROLES.length)) {
    const length = meaningOf(token, "length");
    const isOfReturn =
      (reading.wasAsked("return") && reading.symbolAt(index + 1) === "later") ||
      countsToReturn(reading, index);
    if (length && isOfReturn)
      Object.assign(token, {
        role: "length",
        meaning: { kind: "length", count: daysIn(length), unit: "night" },
      });
    else if (length && reading.wasAsked("return") && reading.tokens.length <= 4) token.role = "length";
  }
  for (const { token, index } of reading.having("hence")) {
    const length = meaningOf(token, "length");
    // "Four days from the 14th" is a length.
    if (isFromADate(reading, index)) token.role = "length";
    const date = token.role === "hence" && length && later(reading.today, length);
    if (!date) continue;
    Object.assign(token, { symbol: "<date>", meaning: fixed(date), role: "go" });
    reading.assume(`I took “${token.text}” to mean leaving on ${describeDate(date)}.`);
  }
}

function nightsAsked(reading: Reading): number | undefined {
  // "We've only got a few days" describes a planned trip, and does not change it.
  const isVague = ({ token }: NamedSpot) =>
    !!reading.trip && !!token.words?.includes("few") && token.sentence?.ranked[0] !== "length";
  const lengths = reading
    .having("length")
    .filter((spot) => !isVague(spot))
    .map(lengthAt);
  // Of several lengths, the shorter are of parts of the trip.
  const nights = Math.max(...lengths.map(nightsIn), -1);
  if (nights >= LIMITS.days)
    reading.doubt({
      about: "return",
      text: `I can plan trips of up to ${LIMITS.days} days, and that is ${nights + 1}. How long shall I make it?`,
    });
  return nights >= 0 && nights < LIMITS.days ? nights : undefined;
}

/** Applies the message's dates and lengths. */
export function changeDates(reading: Reading, stops: Map<number, number>): void {
  dateLengthsFromToday(reading);
  const period = choosePeriod(reading);
  const nights = nightsAsked(reading);
  const grounds = reading.having("go", "back", "length").map(({ token }) => token);
  const mentions = readDateMentions(reading, stops);
  // "Make it Friday" may be about anything on that day.
  const [lone, other] = mentions;
  const day = lone && reading.dateOf(lone.day);
  const isOfTheTrip = reading.trip?.days?.some(({ date }) => date === day);
  if (lone?.role === "depart" && !other && isOfTheTrip && !speaksOfTravel(reading))
    lone.token.isDoubtful = true;
  const dated = askBetweenRanges(reading, mentions) ? [] : settleDates(reading, mentions, period);
  const ends = assignDates(
    reading,
    dated,
    !!(reading.brief.departDate ?? reading.brief.window ?? period),
    nights !== undefined,
  );
  if (ends.depart && ends.back && nights !== undefined) {
    const spare = daysBetween(ends.depart, ends.back) - nights;
    if (
      spare > 1 &&
      (grounds.some(({ sentence }) => isFlexible(reading.wordsOf(sentence))) ||
        (spare > 3 && nights > 0 && new Set(grounds.map(({ sentence }) => sentence)).size === 1))
    )
      return reading.set(
        {
          window: { from: ends.depart, to: ends.back },
          nights,
          departDate: undefined,
          returnDate: undefined,
        },
        ...grounds,
      );
    if (Math.abs(spare) > 1)
      reading.assume("The dates and the length that you gave differ, so I went by the dates.");
  }
  if (ends.depart ?? ends.back) setEnds(reading, ends, nights, grounds);
  else if (period) setPeriod(reading, period, nights, grounds);
  else if (nights !== undefined) setLength(reading, nights, grounds);
  startTodayIfThere(reading);
  shiftDates(reading, { ...ends, nights });
  endAfterStops(reading);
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

/** Where every stop has its nights, they give the return. A night in the air is not one of them, so then only the scheduler can tell. */
function endAfterStops(reading: Reading): void {
  const { origin, stops, departDate, returnDate, oneWay } = reading.brief;
  const total = stopNightsOf(reading.brief) ?? Infinity;
  const places = [origin, ...stops.map(({ place }) => place)];
  const isLongHaul = stops.some(({ place }, at) => mayFlyOvernight(places[at], place));
  if (!reading.trip && departDate && !returnDate && !oneWay && !isLongHaul && total < LIMITS.days)
    reading.set({ returnDate: addDays(departDate, total), nights: undefined });
}
