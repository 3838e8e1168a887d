import { describePlace } from "@/lib/atlas/resolve-place";
import { agendaOf } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import { isLeg } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import { daysBetween, formatDate, localClock, localDate } from "@/lib/trip/basics/time";
import { reminderInWords } from "@/lib/trip/facts/to-book";
import type { Item, Trip } from "@/lib/trip/trip";
import { tripTips } from "@/lib/trip/wording/with-notes";
import { likelyTotal } from "@/lib/trip/wording/words";

// What a model is told of the state. Every token here is paid for on every request.

const MAX_ITEMS = 150;
const MOST_NOTES = 60;
const MOST_TO_BOOK = 10;
// prettier-ignore
const CLUTTER = new Set([
  "lat", "lon", "url", "links", "live", "timeZone", "reference", "address", "source", "notices", "params", "advice",
  "phone", "seat",
]);
/** A model reads and writes local times, and the zone would double their tokens. */
const SECONDS_AND_ZONE = /(?<=T\d\d:\d\d):00[+-]\d\d:\d\d\[[^\]"]+\]/g;

export function withoutClutter(value: unknown): unknown {
  // A booking's notes are one text, and may hold a door code. Those of the brief and of a day are lists.
  const json = JSON.stringify(value, (key, field: unknown) =>
    CLUTTER.has(key) || (key === "notes" && typeof field === "string") ? undefined : field,
  );
  return JSON.parse(json.replace(SECONDS_AND_ZONE, ""));
}

export function describeBrief(brief: Brief | undefined): string {
  if (!brief) return "Brief: nothing yet.";
  const origin = brief.origin && describePlace(brief.origin);
  const stops = brief.stops.map((stop) => ({ ...stop, place: describePlace(stop.place) }));
  const joiners = brief.joiners?.map((joiner) => ({ ...joiner, from: describePlace(joiner.from) }));
  return `Brief: ${JSON.stringify(withoutClutter({ ...brief, origin, stops, joiners }))}`;
}

type Shown = { on?: (date: string) => boolean; only?: (item: Item) => boolean };

/** Whole days: legs, stays, visits and meals, each with its end and the way there. An id is given where a title repeats. */
export function describeDays(trip: Trip, { on = () => true, only = () => true }: Shown = {}) {
  const { items, days = [] } = trip;
  const first = agendaOf(trip)[0]?.date;
  const shown = items.filter((item) => on(localDate(item.start)) && only(item));
  const last = shown[MAX_ITEMS] && localDate(shown[MAX_ITEMS].start);
  const repeats = (item: Item) => items.some((other) => other !== item && other.title === item.title);
  const lines = days
    .filter(({ date }) => on(date) && (!last || date < last))
    .flatMap(({ date, place, notices = [] }) => [
      `# Day ${daysBetween(first ?? date, date) + 1} ${date} ${formatDate(date).slice(0, 3)} ${place ?? ""}`.trim(),
      ...notices.flatMap(({ code, params }) =>
        code === "day.holiday" ? `Public holiday, hours may differ: ${String(params.name)}` : [],
      ),
      ...shown
        .filter(({ start }) => localDate(start) === date)
        .map((item) => describeItem(item, repeats(item) && item.kind !== "ground")),
    ]);
  return [...lines, ...(last ? [`(read_findings has the days from ${last})`] : [])].join("\n");
}

function describeItem(item: Item, withId: boolean): string {
  const { id, kind, start, end, basis, title, pinned, chosen, approach, from, to } = item;
  if (kind === "stay") return `Stay: ${title}${basis === "booked" ? " (booked)" : ""}`;
  const marks = [
    kind === "flight" && [from, to].map((each) => each?.iata ?? each?.name ?? "?").join("-"),
    approach && `${approach.minutes} min ${approach.hasDriver ? "driver" : approach.mode} to it`,
    basis !== "estimate" && basis,
    pinned ? "pinned" : chosen && `keep its ${chosen}`,
    withId && `id ${id}`,
  ].filter(Boolean);
  const ends = `${localClock(end)}${localDate(end) === localDate(start) ? "" : ` on ${localDate(end)}`}`;
  const name = isLeg(item) ? title.replace(/, about .*?(?= with |$)/, "") : title;
  const [rough, roughEnd] = (["start", "end"] as const).map((time) =>
    item.guessed?.includes(time) ? "~" : "",
  );
  return `${rough}${localClock(start)}-${roughEnd}${ends} ${name}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

export const describeTotal = ({ budget }: Trip) =>
  budget &&
  `about ${likelyTotal(budget.total)} ${budget.currency} (${budget.total.low} to ${budget.total.high})`;

/** What a model has written beside days and items, which a change may make untrue. */
function notesIn({ items }: Trip, { advice }: Pick<Brief, "advice"> = {}): string[] {
  const ofItems = items.flatMap(({ title, note, notices, writtenFor }) =>
    writtenFor && note && !notices ? `[${title}] ${note}` : [],
  );
  const tips = (advice?.tips ?? []).flatMap(({ itemId, date, note, ifWet }) => {
    const subject = date ?? items.find(({ id }) => id === itemId)?.title;
    const words = [note, ifWet && `ifWet: ${ifWet}`].filter(Boolean).join(" ");
    return subject && words ? `[${subject}] ${words}` : [];
  });
  return [...tips, ...ofItems].slice(0, MOST_NOTES);
}

/** The trip as it stands, with what the traveller must be told of it. */
export function describeOutcome({ brief, trip, question }: State): string {
  const asking = question && `The traveller must be asked: ${question.text}`;
  if (!trip) return asking ?? "No trip is published yet: it needs places and dates through update_brief.";
  const lists = {
    Problems: trip.problems.map(({ message }) => message),
    Assumed: trip.assumptions
      ?.filter(({ field }) => field !== "pace" && field !== "interests")
      .map(({ message }) => message),
    "Not honoured": trip.unmet,
    "Events and seasons, to tell the traveller": trip.events,
    "To book": trip.toBook?.slice(0, MOST_TO_BOOK).map((reminder) => reminderInWords(reminder)),
    Tips: tripTips(brief),
    "Notes on days and items": notesIn(trip, brief),
  };
  return [
    `The trip on screen (local times; estimates unless marked), total ${describeTotal(trip)}:`,
    describeDays(trip),
    ...(trip.budget
      ? [
          `Of the total: ${trip.budget.categories.map((part) => `${part.name} ${likelyTotal(part)}`).join(", ")}`,
        ]
      : []),
    ...Object.entries(lists).flatMap(([label, list]) =>
      list?.length ? [`${label}: ${list.join(" ")}`] : [],
    ),
    ...(asking ? [asking] : []),
  ].join("\n");
}
