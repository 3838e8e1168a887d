import type { Airport } from "@/lib/atlas/airports";
import { distanceKm } from "@/lib/trip/geo";

export function nonstopChance(from: Airport, to: Airport): number {
  const km = distanceKm(from, to);
  return km < 14_500 && (from.traffic ?? 500) * (to.traffic ?? 500) > 100 * km ** 2 ? 0.9 : 0.1;
}
