import { isOuting } from "./items";
import { LIMITS } from "./limits";
import { datesBetween, daysBetween, epochMs, localDate } from "./time";
import type { Day, Item, Problem, Trip } from "./trip";

export type Entry = {
  item: Item;
  /** A check-out, or an arrival on another date, stands on the day where its item ends. */
  phase: "start" | "end";
  /** Its place among the day's stops, on the timeline and the map alike. */
  number?: number;
  problems: Problem[];
};

export type AgendaDay = Day & {
  key: string;
  /** Lived a second time, after crossing the date line eastwards. */
  again: boolean;
  entries: Entry[];
  /** The stay in which the day begins or ends. */
  stay?: Item;
};

export const isMovable = (item: Item) => isOuting(item) && item.basis !== "booked";
export const daysCrossed = (item: Item) => daysBetween(localDate(item.start), localDate(item.end));

function entriesOf(trip: Trip): Entry[] {
  const entries = trip.items.flatMap((item): Entry[] => {
    const problems = trip.problems.filter((problem) => problem.itemId === item.id);
    const start: Entry = { item, phase: "start", problems };
    const endsApart = !isOuting(item) && daysCrossed(item) !== 0;
    return endsApart ? [start, { item, phase: "end", problems: [] }] : [start];
  });
  return entries
    .map((entry) => ({ entry, ms: epochMs(entry.item[entry.phase]) }))
    .toSorted((a, b) => a.ms - b.ms)
    .map(({ entry }) => entry);
}

/** An outside backend's trip may list no days, and its items may lie years apart. */
function datesOf(trip: Trip, entries: Entry[]): string[] {
  const used = entries.map(({ item, phase }) => localDate(item[phase]));
  const dates = [...new Set([...used, ...(trip.days ?? []).map((day) => day.date)])].toSorted();
  const [first, last] = [dates[0], dates.at(-1)];
  return first && last && daysBetween(first, last) <= LIMITS.days ? datesBetween(first, last) : dates;
}

/** The trip's days in the order in which they are lived, each by its own local date. */
export function agendaOf(trip: Trip): AgendaDay[] {
  const entries = entriesOf(trip);
  const facts = new Map(trip.days?.map((day) => [day.date, day]));
  const stays = trip.items.filter((item) => item.kind === "stay");
  const dayOn = (date: string, key = date): AgendaDay => ({
    ...facts.get(date),
    date,
    key,
    again: key !== date,
    entries: [],
    stay: stays.findLast((stay) => localDate(stay.start) <= date && date <= localDate(stay.end)),
  });

  const days = datesOf(trip, entries).map((date) => dayOn(date));
  const latest = new Map(days.map((day) => [day.date, day]));
  for (const entry of entries) {
    const date = localDate(entry.item[entry.phase]);
    const left = latest.get(localDate(entry.item.start));
    if (left && date < left.date) {
      const repeated = [date, left.date].map((each) => dayOn(each, `${each}-${days.length}`));
      days.splice(days.indexOf(left) + 1, 0, ...repeated);
      const reached = trip.sojourns?.find(({ leave }) => epochMs(leave) > epochMs(entry.item.end))?.place
        .name;
      for (const day of repeated) {
        // A date has one place, weather and set of notes, which hold on only one side of the line.
        const other = day.place === reached ? latest.get(day.date) : day;
        if (other) other.place = other.weather = other.notes = other.notices = undefined;
        latest.set(day.date, day);
      }
    }
    latest.get(date)?.entries.push(entry);
  }

  for (const day of days) {
    const stops = day.entries.filter(({ item }) => item.place && ["visit", "other"].includes(item.kind));
    for (const [index, stop] of stops.entries()) stop.number = index + 1;
  }
  return days;
}
