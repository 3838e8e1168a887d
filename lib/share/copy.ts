import type { Temporal } from "temporal-polyfill";
import { planning } from "@/lib/schedule/plan-trip";
import { finishInTurns } from "@/lib/steps";
import { isOuting } from "@/lib/trip/items";
import type { State } from "@/lib/trip/state";
import type { Item } from "@/lib/trip/trip";

const unbooked = (item: Item): Item =>
  item.basis === "booked" && isOuting(item)
    ? { ...item, basis: "estimate", source: "From a shared trip", pinned: true, guessed: undefined }
    : item;

/** A reader's own copy of a shared trip. They have booked nothing, so its tickets, offers and hotels become estimates. */
export async function copyOfShared({ brief, trip }: State, now: Temporal.ZonedDateTime): Promise<State> {
  if (!brief?.stops.length || !trip || trip.items.every(({ basis }) => basis === "estimate"))
    return { brief, trip };
  const previous = { ...trip, items: trip.items.map(unbooked) };
  return { brief, trip: await finishInTurns(planning(brief, { now, previous })) };
}
