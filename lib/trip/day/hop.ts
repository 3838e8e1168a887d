import { type Coordinates, distanceKm } from "../geo";
import type { Draft } from "../items";
import type { Hop, TripSojourn } from "../trip";

/** Somewhere to be. A day trip knows its own journey, which beats any guess from the distance. */
export type Spot = Coordinates & { journey?: Hop };

export const spotOf = ({ place, journey }: Pick<Draft, "place" | "journey">): Spot | undefined =>
  place && { lat: place.lat, lon: place.lon, journey };

const SAME_SPOT_KM = 0.03;
const SAME_TOWN_KM = 3;
/** All speeds are for a kilometre in a straight line, so they allow for the bends of real streets. */
const WALK_MINUTES_PER_KM = 16;

/** A wait, then town speed, then the open road. No detour is ever quicker than going straight. */
const transitMinutes = (km: number) => Math.min(16 + 3 * km, 29 + 1.7 * km, 57 + km);
const carMinutes = (km: number) => Math.min(12 + 2.2 * km, 21 + 1.3 * km, 51 + 0.8 * km);

/** Those who cannot walk far are dropped at the door, and nobody looks for somewhere to park. */
const PARKING_MINUTES = 6;

export type GettingAround = Pick<TripSojourn, "byCar" | "shortWalks">;

/** Door to door, estimated from the distance alone. */
export function hopBetween(from: Spot, to: Spot, { byCar, shortWalks }: GettingAround): Hop {
  const km = distanceKm(from, to);
  if (km < SAME_SPOT_KM) return { minutes: 0, mode: "walk" };
  const journey = to.journey ?? from.journey;
  if (journey && km > SAME_TOWN_KM) {
    return { minutes: (from.journey?.minutes ?? 0) + (to.journey?.minutes ?? 0), mode: journey.mode };
  }
  const walk = km * WALK_MINUTES_PER_KM;
  const ride = shortWalks ? carMinutes(km) - PARKING_MINUTES : byCar ? carMinutes(km) : transitMinutes(km);
  return {
    minutes: Math.ceil(Math.min(walk, ride)),
    mode: walk <= ride ? "walk" : byCar ? "car" : shortWalks ? "taxi" : "transit",
  };
}
