import { describePlace } from "@/lib/atlas/resolve-place";
import { agendaOf, type Entry } from "@/lib/trip/day/agenda";
import type { DayTripRide } from "@/lib/trip/day/day-trip-rides";
import { hasCode } from "@/lib/trip/notices/notice";
import type { Brief } from "@/lib/trip/brief";
import { isLeg } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import { daysBetween, formatDate, localClock, localDate } from "@/lib/trip/basics/time";
import { reminderInWords } from "@/lib/trip/facts/to-book";
import type { Hop, Item, Trip } from "@/lib/trip/trip";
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

/**
 * Whole days as the traveller sees them: legs, rides out and back, check-in and check-out, visits and meals, each with
 * its end and the way there. An id is given where a title repeats.
 */
export function describeDays(trip: Trip, { on = () => true, only = () => true }: Shown = {}) {
  const { items, days = [] } = trip;
  const agenda = agendaOf(trip);
  const first = agenda[0]?.date;
  const shown = agenda
    .flatMap(({ entries }) => entries)
    .filter(
      ({ item, phase, time }) =>
        on(localDate(time)) && only(item) && (phase === "start" || item.kind === "stay"),
    );
  const last = shown[MAX_ITEMS] && localDate(shown[MAX_ITEMS].time);
  const repeats = (item: Item) => items.some((other) => other !== item && other.title === item.title);
  const lines = days
    .filter(({ date }) => on(date) && (!last || date < last))
    .flatMap(({ date, place, notices = [] }) => [
      `# Day ${daysBetween(first ?? date, date) + 1} ${date} ${formatDate(date).slice(0, 3)} ${place ?? ""}`.trim(),
      ...notices.flatMap(({ code, params }) =>
        code === "day.holiday" ? `Public holiday, hours may differ: ${String(params.name)}` : [],
      ),
      ...shown
        .filter(({ time }) => localDate(time) === date)
        .flatMap((entry) => [
          ...describeRide(entry.out),
          describeEntry(entry, repeats(entry.item) && entry.item.kind !== "ground"),
          ...describeRide(entry.back),
        ]),
    ]);
  return [...lines, ...(last ? [`(read_findings has the days from ${last})`] : [])].join("\n");
}

const wayOf = ({ hasDriver, mode }: Hop) => (hasDriver ? "driver" : mode);

const describeRide = (ride?: DayTripRide) =>
  ride ? [`${ride.start}-${ride.end} ${ride.title} (${wayOf(ride.hop)}, added by code)`] : [];

function describeEntry({ item, phase, time, afterRide }: Entry, withId: boolean): string {
  const { id, kind, start, end, basis, title, pinned, chosen, approach, from, to, price } = item;
  if (phase === "end") return `${localClock(time)} Check out`;
  if (kind === "stay")
    return `${localClock(time)} Check in: ${title}${basis === "booked" ? " (booked)" : ""}`;
  // An estimated price on an item that a model wrote looks like the model's own, so the model is shown it.
  const isOurs = (item.writtenFor ?? kind === "ground") && basis === "estimate" && !item.priceIs;
  const marks = [
    kind === "flight" && [from, to].map((each) => each?.iata ?? each?.name ?? "?").join("-"),
    approach && !afterRide && `${approach.minutes} min ${wayOf(approach)} to it`,
    isOurs && price?.amount && `${price.amount} ${price.currency} in all`,
    hasCode(item.notices, "item.not-located") && "not located",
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
