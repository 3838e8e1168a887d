import { holidaysAreIncomplete, publicHolidays } from "@/lib/atlas/holidays";
import { closureOn } from "@/lib/trip/facts/opening";
import { localDate } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import { listOf } from "@/lib/trip/wording/words";
import { plain } from "../../../wording/wording";
import { aboutEachStop, type Asked } from "./asked";
import { sightsAt } from "./known-sights";

/** For sights whose holidays are unknown, "open" needs this beside it. */
export function holidayCaveat(
  place: Place,
  from: string,
  to: string,
  { say }: Asked,
  unknown = "which do",
): string | false {
  const days = publicHolidays(place, from, to).map(
    ({ date, name }) => `${say.longDate(date)} (${plain(name)})`,
  );
  if (days.length === 0)
    return (
      holidaysAreIncomplete(place.country) &&
      "I do not know all the public holidays there, which can close more."
    );
  return `${listOf(days)} ${days.length > 1 ? "are public holidays" : "is a public holiday"}, when many sights close. I do not know ${unknown}, so check before you go.`;
}

export const closures = aboutEachStop(({ place, from, to }, asked) => {
  const {
    topic: { date },
    say,
  } = asked;
  const all = sightsAt(place, asked);
  const isPartlyKnown = all.some(({ sight }) => sight.opening?.closedDates);
  const caveat = holidayCaveat(
    place,
    date ?? from,
    date ?? to,
    asked,
    isPartlyKnown ? "all that do" : undefined,
  );
  const shut = all.filter(({ sight, item }) => {
    const day = date ?? (item && localDate(item.start));
    return day && closureOn(sight.opening, day);
  });
  const names = plain(listOf(shut.map(({ sight }) => sight.name)));
  const when = date ? `on ${say.longDate(date)}` : "on the day that it is planned for";
  const usually = !all.some(({ sight }) => sight.opening)
    ? "I have no opening hours there, so I do not know."
    : names
      ? `Usually closed ${when}: ${names}.`
      : `By their usual weekly hours, no sight that I know is closed ${when}.`;
  const atRisk = all.filter(
    ({ sight, item }) =>
      caveat && date && sight.opening && !sight.opening.closedDates && item && localDate(item.start) === date,
  );
  const planned =
    atRisk.length > 0 &&
    `Planned that day, and worth checking: ${plain(listOf(atRisk.map(({ sight }) => sight.name)))}.`;
  return (caveat ? [names && usually, caveat, planned] : [usually]).filter(Boolean).join(" ");
});
