import { epochMs, localDate, zonedAt } from "@/lib/trip/basics/time";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { datesAt } from "../days/trip-days";

/** The words of some sentences with their spans spelt out, and numbers in digits. */
export const textOf = (reading: Reading, sentences: Sentence[]) =>
  reading.tokens
    .filter(({ sentence }) => sentence && sentences.includes(sentence))
    .flatMap(({ words, symbol }) => words ?? symbol)
    .join(" ");

/** Today where the traveller is, if that is a day of the trip. */
export function todayOnTheTrip({ trip, context: { now } }: Reading): string | undefined {
  const here = trip?.sojourns?.findLast(({ arrive }) => epochMs(arrive) <= now.epochMilliseconds);
  const today = localDate(zonedAt(now.epochMilliseconds, here?.place.timeZone ?? now.timeZoneId));
  return trip?.days?.some(({ date }) => date === today) ? today : undefined;
}

/** The days of the trip that some sentences name. "Since yesterday" names none that can still be changed. */
export function daysNamed(reading: Reading, sentences: Sentence[]): string[] {
  const today = todayOnTheTrip(reading) ?? "";
  const dates = reading.tokens.flatMap((token, index) =>
    token.sentence && sentences.includes(token.sentence) && /^<(date|range)>$/.test(token.symbol)
      ? datesAt(reading, { token, index })
      : [],
  );
  return [...new Set(dates)].filter(
    (date) => date >= today && reading.trip?.days?.some((day) => day.date === date),
  );
}

/** The news has been acted on, so its days, lengths and places are no wishes of their own. */
export function setAside(reading: Reading, sentences: Sentence[]): void {
  const claims = reading.tokens.flatMap(({ sentence }, at) =>
    sentence && sentences.includes(sentence)
      ? { span: [at, at + 1] as [number, number], meaning: { kind: "used" as const } }
      : [],
  );
  reading.claim(claims);
  const others = reading.sentences.filter((sentence) => !sentences.includes(sentence));
  reading.sentences.splice(0, Infinity, ...others);
}
