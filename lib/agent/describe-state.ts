import { describePlace } from "@/lib/atlas/resolve-place";
import type { Brief } from "@/lib/trip/brief";
import type { State } from "@/lib/trip/state";
import { localClock, localDate } from "@/lib/trip/time";
import { reminderInWords } from "@/lib/trip/to-book";
import type { Item, Trip } from "@/lib/trip/trip";
import { problemInWords } from "./wording";

// What a model is told of the state. Every token here is paid for on every request.

const MAX_ITEMS = 120;
const CLUTTER = new Set([
  "lat",
  "lon",
  "url",
  "links",
  "live",
  "timeZone",
  "reference",
  "source",
  "notices",
  "params",
]);
/** A model reads and writes local times, and the zone would double their tokens. */
const SECONDS_AND_ZONE = /(?<=T\d\d:\d\d):00[+-]\d\d:\d\d\[[^\]"]+\]/g;

export function withoutClutter(value: unknown): unknown {
  const json = JSON.stringify(value, (key, field: unknown) => (CLUTTER.has(key) ? undefined : field));
  return JSON.parse(json.replace(SECONDS_AND_ZONE, ""));
}

export function describeBrief(brief: Brief | undefined): string {
  if (!brief) return "Brief: nothing yet.";
  const origin = brief.origin && describePlace(brief.origin);
  const stops = brief.stops.map((stop) => ({ ...stop, place: describePlace(stop.place) }));
  return `Brief: ${JSON.stringify(withoutClutter({ ...brief, origin, stops }))}`;
}

export function describeItems({ items }: Trip): string {
  const lines = items.slice(0, MAX_ITEMS).flatMap((item, index) => {
    const date = localDate(item.start);
    return [...(date === localDate(items[index - 1]?.start ?? "") ? [] : [date]), describeItem(item)];
  });
  const more = items.length > MAX_ITEMS ? ["(read_findings has the later days)"] : [];
  return ["Trip items by day (local start | id | title), estimates unless marked:", ...lines, ...more].join(
    "\n",
  );
}

function describeItem({ id, start, basis, title, pinned }: Item): string {
  return [localClock(start), id, title, basis !== "estimate" && basis, pinned && "pinned"]
    .filter(Boolean)
    .join(" | ");
}

/** What the traveller must be told of the trip as it stands. */
export function describeOutcome({ trip, question }: State): string {
  if (question) return `The traveller must first be asked: ${question.text}`;
  if (!trip) return "No trip is published yet: it needs places and dates through update_brief.";
  const { days, budget, problems, assumptions, unmet, changes } = trip;
  const lists = {
    Problems: problems.map(problemInWords),
    Assumed: assumptions?.map(({ message }) => message),
    "Not honoured": unmet,
    "Events and seasons, to tell the traveller": trip.events,
    "Sells out": trip.toBook?.filter(({ sellsOut }) => sellsOut).map((reminder) => reminderInWords(reminder)),
    Changed: changes,
  };
  return [
    `The trip is on the traveller's screen, ${days?.[0]?.date} to ${days?.at(-1)?.date}.`,
    ...(budget ? [`Estimated cost: ${budget.total.low} to ${budget.total.high} ${budget.currency}.`] : []),
    ...Object.entries(lists).flatMap(([label, list]) =>
      list?.length ? [`${label}: ${list.join(" ")}`] : [],
    ),
  ].join("\n");
}
