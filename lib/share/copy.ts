import type { Temporal } from "temporal-polyfill";
import { planTrip } from "@/lib/schedule/plan-trip";
import { isOuting } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import type { Item } from "@/lib/trip/trip";

const unbooked = (item: Item): Item =>
  item.basis === "booked" && isOuting(item)
    ? { ...item, basis: "estimate", source: "From a shared trip", pinned: true, guessed: undefined }
    : item;

/** A reader's own copy of a shared trip. They have booked nothing, so its tickets, offers and hotels become estimates. */
export function copyOfShared({ brief, trip }: State, now: Temporal.ZonedDateTime): State {
  if (!brief?.stops.length || !trip || trip.items.every(({ basis }) => basis === "estimate"))
    return { brief, trip };
  const previous = { ...trip, items: trip.items.map(unbooked) };
  const { changes: _changes, notices, ...copy } = planTrip(brief, { now, previous });
  return { brief, trip: { ...copy, notices: { ...notices, changes: undefined } } };
}
