import type { Stop } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { addDays } from "@/lib/trip/time";
import { addMonths } from "../../calendar";
import { type MeaningOf, meaningOf } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { sideOf } from "./date-cues";
import { changeStop, nightsAt, stopOf } from "../where/stop-details";
import { nightsOf } from "@/lib/trip/trip-length";

const leaves = cue("after(leave|leaving|depart|departing|out|arrive|get there)");
const shiftsReturn = phrase("(come back|return*|home|finish*|end*) <shift>");
const isAtTheStart = cue("<shift> (in? <place>)? (at|to|from) the (start|beginning|front)");

type Shift = MeaningOf<"shift">;

function resize(reading: Reading, index: number, { days }: Shift, isOfAStop: boolean): void {
  const { brief } = reading;
  const nights = nightsOf(brief);
  reading.resized = true;
  if (nights === undefined) return void reading.unused.push(reading.tokens[index]?.text ?? "");
  const longer = nights + days;
  if (longer < 0 || longer >= LIMITS.days) {
    const fault = longer < 0 ? "end before it starts" : `longer than the ${LIMITS.days} days that I can plan`;
    return reading.doubt({
      about: "return",
      text: `That would make the trip ${fault}. How long shall it be?`,
    });
  }
  if (brief.departDate && isAtTheStart(reading, index))
    return reading.set({
      departDate: addDays(brief.departDate, -days),
      nights: brief.returnDate ? undefined : longer,
    });
  reading.set({
    returnDate: brief.returnDate && addDays(brief.returnDate, days),
    nights: brief.nights === undefined && (brief.returnDate || isOfAStop) ? undefined : longer,
  });
}

/** Returns the stop that gained or lost nights, where the shift names one. */
function resizeStop(reading: Reading, at: number | undefined, { days }: Shift): Stop | undefined {
  const stop = at === undefined || reading.brief.stops.length === 1 ? undefined : reading.brief.stops[at];
  if (at === undefined || !stop) return undefined;
  const isNew = !reading.before.stops.some(({ place }) => place.name === stop.place.name);
  const there = isNew ? 0 : nightsAt(reading, stop);
  if (there !== undefined)
    changeStop(reading, at, { nights: Math.min(LIMITS.days, Math.max(0, there + days)) });
  return stop;
}

function move(reading: Reading, index: number, { days, months }: Shift): void {
  const { brief } = reading;
  const from = brief.departDate ?? reading.trip?.days?.[0]?.date;
  if (!from) return void reading.unused.push(reading.tokens[index]?.text ?? "");
  const departDate = months ? addMonths(from, months) : addDays(from, days);
  const nights = nightsOf(brief);
  // "Leave a day later" keeps the return where it is, and "go a week later" takes it along.
  const isSlight = nights !== undefined && days < nights && Math.abs(days) < 7;
  if (reading.keepsReturn || shiftsReturn(reading) || (isSlight && leaves(reading, index)))
    return reading.set({
      departDate,
      window: undefined,
      nights: brief.returnDate ? undefined : brief.nights,
    });
  const hasEnd = nights !== undefined && !brief.oneWay && (brief.returnDate || !brief.departDate);
  reading.set({
    departDate,
    returnDate: hasEnd ? addDays(departDate, nights) : undefined,
    window: undefined,
  });
}

/** "A week later", "one more night", "come back a day earlier". */
export function applyShifts(reading: Reading, stops: Map<number, number>): void {
  for (const [index, token] of reading.tokens.entries()) {
    const shift = meaningOf(token, "shift");
    if (!shift) continue;
    if (shift.of === "length")
      resize(reading, index, shift, !!resizeStop(reading, stopOf(reading, stops, index), shift));
    else if (sideOf(reading, index) === "return") resize(reading, index, shift, false);
    else move(reading, index, shift);
  }
}
