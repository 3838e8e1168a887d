import { addDays } from "@/lib/trip/basics/time";
import { partsOf } from "../../calendar";
import type { Match } from "../../grammar/match";
import type { Meaning, MeaningOf, Period } from "../../grammar/meaning";
import type { Reading } from "../../reading";

export const WHICH_YEAR = "(,? of? (year:#year|next:(next year)|this year))?";

export const period = (from: string, to: string): MeaningOf<"period"> => ({
  kind: "period",
  period: { from, to },
});
export const weekend = (saturday: string): Meaning => ({
  ...period(addDays(saturday, -1), addDays(saturday, 1)),
  weekend: true,
});

/** The year that was given, or else those in which the next such time may fall. */
export function yearsMeant(match: Match, { today }: Reading): number[] {
  const { year } = partsOf(today);
  const given = match.number("year") ?? (match.has("next") ? year + 1 : undefined);
  return given ? [given] : [year - 1, year, year + 1];
}

/** In the first of those years in which it has not yet ended. */
export function upcoming(match: Match, reading: Reading, inYear: (year: number) => Period): Period {
  return yearsMeant(match, reading)
    .map(inYear)
    .reduce((found, next) => (found.to >= reading.today ? found : next));
}
