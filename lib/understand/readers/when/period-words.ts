import { addDays } from "@/lib/trip/time";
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

/** In the year that was given, or else the first in which it has not yet ended. */
export function upcoming(match: Match, { today }: Reading, inYear: (year: number) => Period): Period {
  const { year } = partsOf(today);
  const given = match.number("year") ?? (match.has("next") ? year + 1 : undefined);
  return given
    ? inYear(given)
    : ([year - 1, year].map(inYear).find(({ to }) => to >= today) ?? inYear(year + 1));
}
