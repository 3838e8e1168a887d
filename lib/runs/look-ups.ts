import { suggestVenues } from "@/lib/bridge/look-ups";
import { fetchPhotosAt } from "@/lib/providers/wikipedia";
import type { Coordinates } from "@/lib/trip/geo";
import { providerContext } from "./cache";

// What a page asks the providers for outside any run. A failure is an empty list, which the page can do without.

export const venuesNear = (typed: string, near: Coordinates, signal: AbortSignal) =>
  suggestVenues(typed, near, providerContext(signal));

export const photosAt = (at: Coordinates & { name?: string }) => fetchPhotosAt(at, providerContext());
