import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import type { Place, Point } from "@/lib/trip/basics/values";
import { purposeAt } from "./purpose-at";

export const FOR_THE_BEACH = /\b(beach(es)?|sands?|sandy|swimming)\b/i;

/** The guide's area for a first visit, or on a beach holiday the first that it recommends for its beach. */
export function stayAreaFor(place: Place, brief: Brief) {
  const areas = destinationFor(place)?.stayIn ?? [];
  const isForBeach = purposeAt(place, brief) === "beach";
  return areas.find(({ why }) => isForBeach && FOR_THE_BEACH.test(why)) ?? areas[0];
}

/** Where the party sleeps at a stop, as far as the brief and the guide say. */
export function basePointOf(place: Place, brief: Brief): Point & { why?: string } {
  const own = brief.stops.find((stop) => stop.place.name === place.name)?.stay?.place;
  const area = destinationFor(place)?.name === place.name ? stayAreaFor(place, brief) : undefined;
  return own ?? area ?? place;
}
