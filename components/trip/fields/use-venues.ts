import type { Coordinates } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import type { Venue } from "@/lib/trip/facts/venue";
import { useLookup } from "./use-lookup";

/** Each search goes on to a public service, so it waits for a real pause in the typing. */
const PAUSE_MS = 400;

/** What the street map has of this name around a stop. */
export function useVenues(typed: string | undefined, near: Coordinates | undefined) {
  const name = typed?.trim() ?? "";
  const path =
    near && name.length >= 3
      ? `/api/venues?lat=${near.lat}&lon=${near.lon}&q=${encodeURIComponent(name)}`
      : undefined;
  const { reply, current } = useLookup<{ venues: (Venue & Omit<Place, "airports">)[] }>(path, PAUSE_MS);
  return {
    venues: (current && reply?.venues.slice(0, 5)) || [],
    isSearching: path !== undefined && !current,
  };
}
