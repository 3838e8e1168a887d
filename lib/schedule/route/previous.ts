import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { firstNightOf } from "./nights";
import { nearestStop, type RouteStop } from "./stops";

/** What a revision should keep of the trip before it. */
export type Previous = {
  /** When its first item starts. */
  began?: string;
  /** The date of its first main leg, or else of its first stay. */
  startDate?: string;
  /** By each stop's key, in the order of travel. */
  nights: Map<string, number>;
  /** Whether its order was ours to choose. */
  chosenOrder: boolean;
};

export const isMainLeg = ({ id, kind, basis }: Item) =>
  /^leg:[^:]+:[^:]+$/.test(id) || (kind === "flight" && basis === "booked");

export function readPrevious(trip: Trip | undefined, stops: RouteStop[]): Previous {
  const items = trip?.items ?? [];
  const nights = new Map<string, number>();
  for (const item of items) {
    // A stop with no night has no stay, but still has its place in the order.
    const reached = stops.find(({ key }) => isMainLeg(item) && item.id.endsWith(`:${key}`));
    if (reached && !nights.has(reached.key)) nights.set(reached.key, 0);
    if (item.kind !== "stay") continue;
    const key =
      item.basis === "booked"
        ? item.place && nearestStop(stops, item.place)?.key
        : /^stay:([^:]+)/.exec(item.id)?.[1];
    if (key)
      nights.set(key, (nights.get(key) ?? 0) + daysBetween(firstNightOf(item.start), localDate(item.end)));
  }
  const start =
    items.find((item) => isMainLeg(item) || item.kind === "stay")?.start ?? trip?.sojourns?.[0]?.arrive;
  return {
    began: items[0]?.start,
    startDate: start && localDate(start),
    nights,
    chosenOrder: trip?.assumptions?.some(({ field }) => field === "anyOrder") ?? false,
  };
}
