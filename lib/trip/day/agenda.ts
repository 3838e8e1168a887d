import { addDayTripRides, type DayTripRide } from "./day-trip-rides";
import { crossesEastwards } from "./date-line";
import { bookedDeskTimes } from "./front-desk";
import { isOuting, isWayInOrOut } from "../items";
import { LIMITS } from "../limits";
import { datesBetween, daysBetween, epochMs, localDate } from "../basics/time";
import type { Day, Item, Problem, Trip } from "../trip";

export type Entry = {
  item: Item;
  /** A check-out, or an arrival on another date, stands on the day where its item ends. */
  phase: "start" | "end";
  /** When it happens: its item's own time, but for a booked stay a time when the traveller is there. */
  time: string;
  /** Its place among the day's stops, on the timeline and the map alike. */
  number?: number;
  problems: Problem[];
  /** Of a day trip: the journey before its first outing, and the one after its last. */
  out?: DayTripRide;
  back?: DayTripRide;
  /** Set where a day trip's ride, or a check-in at the same place, comes just before, so its approach is not shown. */
  afterRide?: boolean;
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

/** It lands on the date that it left, or on the one before, and that date is lived again. */
function setsDateBack(item: Item): boolean {
  const { start, end, from, to } = item;
  const days = daysCrossed(item);
  return (
    !isOuting(item) &&
    (days < 0 || (days === 0 && crossesEastwards({ time: start, at: from }, { time: end, at: to })))
  );
}

function entriesOf(trip: Trip): Entry[] {
  const desk = bookedDeskTimes(trip);
  const entries = trip.items.flatMap((item): Entry[] => {
    if (item.lodged) return [];
    const times = desk.get(item) ?? item;
    const problems = trip.problems.filter((problem) => problem.itemId === item.id);
    const start: Entry = { item, phase: "start", time: times.start, problems };
    const isUnknown = item.kind === "flight" && !item.to && item.guessed?.includes("end");
    const endsApart = (!isOuting(item) && !isUnknown && daysCrossed(item) > 0) || setsDateBack(item);
    return endsApart ? [start, { item, phase: "end", time: times.end, problems: [] }] : [start];
  });
  return entries
    .map((entry) => ({ entry, ms: epochMs(entry.time) }))
    .toSorted((a, b) => a.ms - b.ms)
    .map(({ entry }) => entry);
}

/** An outside backend's trip may list no days, and its items may lie years apart. */
function datesOf(trip: Trip, entries: Entry[]): string[] {
  const used = entries.map(({ time }) => localDate(time));
  const dates = [...new Set([...used, ...(trip.days ?? []).map((day) => day.date)])].toSorted();
  const [first, last] = [dates[0], dates.at(-1)];
  return first && last && daysBetween(first, last) <= LIMITS.days ? datesBetween(first, last) : dates;
}

/** The trip's days in the order in which they are lived, each by its own local date. */
export function agendaOf(trip: Trip): AgendaDay[] {
  const entries = entriesOf(trip);
  const facts = new Map(trip.days?.map((day) => [day.date, day]));
  const stays = trip.items.filter((item) => item.kind === "stay");
  const stayOn = (date: string, among: Item[]) =>
    among.findLast((stay) => localDate(stay.start) <= date && date <= localDate(stay.end));

  /** A date has one place, weather and set of notes, which hold on only one side of the date line. */
  function sideOf(date: string, crossing: Item, again: boolean): AgendaDay {
    const isThisSide = (time: string) => epochMs(time) > epochMs(crossing.start) === again;
    const place = trip.sojourns?.find(
      ({ arrive, leave }) => isThisSide(leave) && localDate(arrive) <= date && date <= localDate(leave),
    )?.place.name;
    const known = facts.get(date);
    return {
      ...(known?.place === place && known),
      date,
      key: again ? `${date}-${days.length}` : date,
      again,
      place,
      entries: [],
      stay: stayOn(
        date,
        stays.filter(({ end }) => isThisSide(end)),
      ),
    };
  }

  const days = datesOf(trip, entries).map((date): AgendaDay => ({
    ...facts.get(date),
    date,
    key: date,
    again: false,
    entries: [],
    stay: stayOn(date, stays),
  }));
  const latest = new Map(days.map((day) => [day.date, day]));
  for (const entry of entries) {
    const { item, phase, time } = entry;
    const date = localDate(time);
    if (phase === "end" && setsDateBack(item)) {
      const dates = [...new Set([date, localDate(item.start)])];
      const after = days.findLastIndex((day) => day.date === dates.at(-1)) + 1;
      for (const lived of dates.flatMap((each) => latest.get(each) ?? [])) {
        const { key, again, entries: own } = lived;
        days[days.indexOf(lived)] = { ...sideOf(lived.date, item, false), key, again, entries: own };
      }
      const repeated = dates.map((each) => sideOf(each, item, true));
      days.splice(after, 0, ...repeated);
      for (const day of repeated) latest.set(day.date, day);
    }
    latest.get(date)?.entries.push(entry);
  }

  for (const day of days) {
    const stops = day.entries.filter(
      ({ item }) =>
        item.place && !item.anchor && !isWayInOrOut(item) && ["visit", "other"].includes(item.kind),
    );
    for (const [index, stop] of stops.entries()) stop.number = index + 1;
    addDayTripRides(day.entries);
    for (const [index, entry] of day.entries.entries())
      if (entry.item.atStay && day.entries[index - 1]?.item.kind === "stay") entry.afterRide = true;
  }
  return days;
}
