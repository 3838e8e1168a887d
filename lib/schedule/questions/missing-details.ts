import type { Temporal } from "temporal-polyfill";
import { describePlace, resolvePlace } from "@/lib/atlas/resolve-place";
import type { Brief } from "@/lib/trip/brief";
import { placeKey } from "@/lib/trip/basics/geo";
import { ask, type Choice, type Question } from "@/lib/trip/dialogue/question";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import { setting } from "./setting";

/** The first thing that a brief still lacks. An answer may give the others too. */
export function aboutGaps(brief: Brief, now: Temporal.ZonedDateTime): Question | undefined {
  const { stops, somewhere, departDate, returnDate, window, alreadyThere: there } = brief;
  if (stops.length === 0 && somewhere) {
    return somewhere.maxFlightHours && !brief.origin
      ? ask("origin", "Where are you flying from?", likelyHome(brief, now))
      : undefined;
  }
  if (stops.length === 0) {
    return there
      ? ask("destination", "Which city are you in?")
      : ask("destination", "Where would you like to go?", [
          setting("Somewhere warm", { somewhere: { climate: "warm" } }),
          setting("Surprise me", { somewhere: {} }),
        ]);
  }

  const legs = brief.bookings?.filter(({ kind }) => kind === "flight" || kind === "ground") ?? [];
  if (!brief.origin && !there && !legs[0]?.from)
    return ask("origin", "Where are you leaving from?", origins(brief, now));

  const hasLength = nightsOf(brief) !== undefined;
  const anchored =
    departDate ??
    window ??
    legs[0] ??
    (returnDate && stops[0]?.arriveDate) ??
    (hasLength ? (returnDate ?? stops.find((stop) => stop.presentOn ?? stop.arriveDate)) : undefined);
  const ends = hasLength || brief.oneWay || returnDate || legs.length > 1;
  if (!anchored) {
    if (returnDate) return ask("dates", "When do you leave?");
    return ask("dates", ends ? "When would you like to go?" : "What are your dates?", times(now, !!ends));
  }
  if (ends) return undefined;
  const lengths = Object.entries({ "3 nights": 3, "5 nights": 5, "A week": 7 }).map(
    ([label, nights]): Choice => ({ label, operations: [{ op: "set_length", nights }] }),
  );
  return departDate && !there
    ? ask("return", "When do you come back?", [...lengths, setting("One way", { oneWay: true })])
    : ask("return", "How long would you like to stay?", lengths);
}

function origins(brief: Brief, now: Temporal.ZonedDateTime): Choice[] {
  const [first, ...later] = brief.stops;
  return [
    ...likelyHome(brief, now),
    ...(first && later.length > 0
      ? [setting(`From ${describePlace(first.place)}`, { origin: first.place, stops: later })]
      : []),
    setting("I'm already there", { alreadyThere: true }),
  ];
}

/** The city that the traveller's time zone is named after. It is offered, and never assumed. */
function likelyHome({ stops }: Brief, { timeZoneId }: Temporal.ZonedDateTime): Choice[] {
  const named = resolvePlace(timeZoneId.split("/").at(-1)?.replaceAll("_", " ") ?? "");
  if (named.kind !== "found" || named.place.timeZone !== timeZoneId) return [];
  const { place } = named;
  const isStop = stops.some((stop) => placeKey(stop.place) === placeKey(place));
  return isStop ? [] : [setting(`From ${place.name}`, { origin: place })];
}

function times(now: Temporal.ZonedDateTime, hasLength: boolean): Choice[] {
  const today = now.toPlainDate();
  const day = (days: number) => today.add({ days }).toString();
  const monday = 8 - today.dayOfWeek;
  const first = today.with({ day: 1 }).add({ months: 1 });
  const nextMonth = { from: first.toString(), to: first.with({ day: first.daysInMonth }).toString() };
  return hasLength
    ? [
        setting("Next week", { window: { from: day(monday), to: day(monday + 6) } }),
        setting("Next month", { window: nextMonth }),
      ]
    : [
        setting("Next weekend", { departDate: day(monday + 4), returnDate: day(monday + 6) }),
        setting("A week next month", { window: nextMonth, nights: 7 }),
      ];
}
