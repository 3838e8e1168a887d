import type { Sight } from "@/lib/trip/facts/sight";
import { publicHolidays } from "../holidays";
import { once } from "@/lib/trip/basics/once";
import type { Destination } from "./destination";
import { spansOf } from "./when";

const SAME_EVERY_YEAR = /^\d\d-\d\d(\.\.\d\d-\d\d)?$/;

const knownYears = once(() => {
  const days = publicHolidays({ country: "DE" }, "0", "9");
  return { from: days[0]?.date ?? "", to: `${days.at(-1)?.date.slice(0, 4)}-12-31` };
});

/** A trip is also checked in the browser, which has no atlas, so a movable day is written out for each year. */
const writtenOut = (rules: string[]) =>
  rules.flatMap((rule) =>
    SAME_EVERY_YEAR.test(rule)
      ? rule
      : spansOf(rule, knownYears()).map(({ from, to }) => (from === to ? from : `${from}..${to}`)),
  );

/** Puts into each sight's `opening` its own closed dates or, if it is paid and indoors, its destination's. */
export function withClosedDates(destination: Destination): Destination {
  const usual = destination.closedDates && writtenOut(destination.closedDates);
  function dated<Outing extends Sight & { closedDates?: string[] }>(
    outing: Outing,
    otherwise?: string[],
  ): Outing {
    const closedDates = outing.closedDates ? writtenOut(outing.closedDates) : otherwise;
    return closedDates ? { ...outing, opening: { ...outing.opening, closedDates } } : outing;
  }
  return {
    ...destination,
    sights: destination.sights.map((sight) =>
      dated(sight, sight.indoors && sight.price !== "free" ? usual : undefined),
    ),
    dayTrips: destination.dayTrips.map((trip) => dated(trip)),
  };
}
