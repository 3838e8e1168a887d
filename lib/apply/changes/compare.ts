import { placeKey } from "@/lib/trip/basics/geo";
import type { Item, Trip } from "@/lib/trip/trip";

/** Of what the scheduler chose by itself, a change names no more than this many of a kind. */
export const MOST_NAMED = 4;

export type Pair = { was: Item; item: Item };

/** Two revisions of a trip, item by item. */
export type Comparison = {
  before: Trip;
  after: Trip;
  pairs: Pair[];
  added: Item[];
  gone: Item[];
  hasNewDates: boolean;
  hasNewStops: boolean;
};

export const spanOf = ({ days = [] }: Trip) => ({ from: days[0]?.date ?? "", to: days.at(-1)?.date ?? "" });
const stopsOf = ({ sojourns = [] }: Trip) => sojourns.map(({ place }) => place.name + placeKey(place)).join();

export function compare(before: Trip, after: Trip): Comparison {
  const old = new Map(before.items.map((item) => [item.id, item]));
  const ids = new Set(after.items.map(({ id }) => id));
  const [was, now] = [spanOf(before), spanOf(after)];
  return {
    before,
    after,
    pairs: after.items.flatMap((item) => {
      const earlier = old.get(item.id);
      return earlier ? [{ was: earlier, item }] : [];
    }),
    added: after.items.filter(({ id }) => !old.has(id)),
    gone: before.items.filter(({ id }) => !ids.has(id)),
    hasNewDates: was.from !== now.from || was.to !== now.to,
    hasNewStops: stopsOf(before) !== stopsOf(after),
  };
}
