import { addDays } from "@/lib/trip/basics/time";
import type { Match } from "../../grammar/match";
import { rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { FEASTS, NAMED_DAYS } from "../../words/feast-days";
import { fixed } from "./date-words";
import { period, WHICH_YEAR, yearsMeant } from "./period-words";

function nextKept(match: Match, reading: Reading, inYear: (year: number) => string | undefined, lasts = 0) {
  const dates = yearsMeant(match, reading).flatMap((year) => inYear(year) ?? []);
  return dates.find((date) => addDays(date, lasts) >= reading.today) ?? dates.at(-1);
}

const dayRules = NAMED_DAYS.map(([name, inYear]) =>
  rule(`not-after(chinese|lunar) (${name}) ${WHICH_YEAR}`, (match, reading) => {
    const date = nextKept(match, reading, inYear);
    return !!date && fixed(date);
  }),
);

const seasonRules = FEASTS.map(({ name, inYear, around: [before, after], runs, onlyIn }) =>
  rule(
    `(this|next)? (${name}) not-before(island|market*|shopping|lights|museum|world) (weekend|week|holiday*|break|time)? ${WHICH_YEAR}`,
    (match, reading) => {
      const date = nextKept(match, reading, inYear, runs ? after : 0);
      const towns = [reading.text, ...reading.before.stops.map(({ place }) => place.name)].join();
      if (!date || onlyIn?.test(towns) === false) return false;
      return { ...period(addDays(date, -before), addDays(date, after)), feast: { date, runs } };
    },
  ),
);

/** These go before the sights and the dates, which share words with them. */
export const feastRules = [...dayRules, ...seasonRules];
