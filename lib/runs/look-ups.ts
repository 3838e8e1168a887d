import { suggestVenues } from "@/lib/bridge/look-ups";
import { fetchPhotosAt } from "@/lib/providers/wikipedia";
import { type Coordinates, placeKey } from "@/lib/trip/basics/geo";
import { type Photo, picturedStops } from "@/lib/trip/facts/photo";
import type { Trip } from "@/lib/trip/trip";
import { providerContext } from "./cache";

// What a page asks the providers for outside any run. A failure is an empty list, which the page can do without.

export const venuesNear = (typed: string, near: Coordinates, signal: AbortSignal) =>
  suggestVenues(typed, near, providerContext(signal));

export const photosAt = (at: Coordinates & { name?: string }) => fetchPhotosAt(at, providerContext());

/** Each stop's photographs, by `placeKey`. */
export async function photosOfTrip(trip: Trip | undefined): Promise<Record<string, Photo[]>> {
  const stops = trip ? picturedStops(trip) : [];
  return Object.fromEntries(
    await Promise.all(stops.map(async ({ place }) => [placeKey(place), await photosAt(place)] as const)),
  );
}
