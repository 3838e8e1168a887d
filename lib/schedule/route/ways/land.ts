import { findCountry } from "@/lib/atlas/countries";
import { distanceKm } from "@/lib/trip/geo";
import type { Spot } from "./way";

export function overlandKm(from: Spot, to: Spot): number | undefined {
  const km = distanceKm(from, to);
  return findCountry(from.country)?.continent === findCountry(to.country)?.continent && km < 1500
    ? km
    : undefined;
}
