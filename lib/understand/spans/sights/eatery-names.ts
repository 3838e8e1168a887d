import { destinationFor } from "@/lib/atlas/guide/guide";
import { slugOf } from "@/lib/trip/basics/names";
import type { Reading } from "../../reading";
import { isCalendarWord } from "../../words/calendar-words";

/** The last word of "Lau Pa Sat" is no Saturday, so it is given a symbol that no rule for dates knows. */
export function shieldEateryNames(reading: Reading): void {
  const { tokens, before } = reading;
  const names = before.stops
    .flatMap(({ place }) => destinationFor(place)?.eateries ?? [])
    .map(({ name }) => slugOf(name));
  for (const [index, token] of tokens.entries()) {
    if (index === 0 || token.meaning || !isCalendarWord(token.symbol)) continue;
    const endsAName = [1, 2, 3].some((reach) =>
      names.includes(slugOf(reading.textOf(tokens.slice(Math.max(0, index - reach), index + 1)))),
    );
    if (endsAName) token.symbol = `${reading.symbolAt(index - 1)}${token.symbol}`;
  }
  reading.rewrite(tokens);
}
