import { type Coordinates, EARTH_RADIUS_KM, RADIANS } from "../basics/geo";
import type { Draft } from "../items";
import type { Hop, TripSojourn } from "../trip";

/**
 * Somewhere to be, in kilometres from the Earth's centre: a search measures thousands of hops, and this way none
 * takes any trigonometry. A day trip knows its own journey, which beats any guess from the distance.
 */
export type HopEnd = Coordinates & { x: number; y: number; z: number; journey: Hop | undefined };

export function toSpot({ lat, lon }: Coordinates, journey?: Hop): HopEnd {
  const fromAxis = EARTH_RADIUS_KM * Math.cos(lat * RADIANS);
  const [x, y] = [fromAxis * Math.cos(lon * RADIANS), fromAxis * Math.sin(lon * RADIANS)];
  return { lat, lon, x, y, z: EARTH_RADIUS_KM * Math.sin(lat * RADIANS), journey };
}

export const spotOf = ({ place, journey }: Pick<Draft, "place" | "journey">) =>
  place && toSpot(place, journey);

/** Where an outing leaves the traveller: a one-way walk ends away from its start. */
export const endSpotOf = ({ place, to, journey }: Pick<Draft, "place" | "to" | "journey">) =>
  spotOf({ place: to ?? place, journey });

const SAME_SPOT_KM = 0.03;
const SAME_TOWN_KM = 3;
/** All speeds are for a kilometre in a straight line, so they allow for the bends of real streets. */
const WALK_MINUTES_PER_KM = 16;
/** Those who cannot walk far are dropped at the door, and nobody looks for somewhere to park. */
const PARKING_MINUTES = 6;
/** For those who would rather walk. */
const LONGEST_WALK_MINUTES = 45;

/** How the party goes where it does not walk. */
export type HopRide = "transit" | "country bus" | "car" | "taxi" | "bike" | "reluctantly";

/** Waiting for a taxi takes as long as parking does. */
export function rideAt(sojourn: Partial<TripSojourn>): HopRide {
  if (sojourn.shortWalks) return "taxi";
  if (sojourn.byCar || sojourn.byTaxi) return "car";
  if (sojourn.byBike) return "bike";
  if (sojourn.onFoot) return "reluctantly";
  return sojourn.byCountryBus ? "country bus" : "transit";
}

/** Unlocking and locking, then an easy pace. */
const bikeMinutes = (km: number) => 3 + 4.2 * km;

/** A wait, then town speed, then the open road. No detour is ever quicker than going straight. */
function rideMinutes(km: number, ride: HopRide): number {
  if (ride === "reluctantly") return Math.max(LONGEST_WALK_MINUTES, rideMinutes(km, "transit"));
  if (ride === "country bus") return Math.min(18 + 3.2 * km, 98 + 1.6 * km);
  if (ride === "bike") return Math.min(bikeMinutes(km), rideMinutes(km, "reluctantly"));
  if (ride === "transit") return Math.min(16 + 3 * km, 29 + 1.7 * km, 57 + km);
  return Math.min(12 + 2.2 * km, 21 + 1.3 * km, 51 + 0.8 * km) - (ride === "taxi" ? PARKING_MINUTES : 0);
}

const kmBetween = (from: HopEnd, to: HopEnd) =>
  Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2 + (to.z - from.z) ** 2);

/** Door to door, estimated from the distance alone. */
export function travelMinutes(from: HopEnd, to: HopEnd, ride: HopRide): number {
  const km = kmBetween(from, to);
  if (km < SAME_SPOT_KM) return 0;
  // From one place out of town to the next, nobody goes by way of the stay unless that is quicker.
  if (from.journey && to.journey && km > SAME_TOWN_KM)
    return Math.min(from.journey.minutes + to.journey.minutes, Math.ceil(rideMinutes(km, ride)));
  if ((from.journey ?? to.journey) && km > SAME_TOWN_KM) {
    const byWayOfTheStop = (from.journey?.minutes ?? 0) + (to.journey?.minutes ?? 0);
    return from.journey && to.journey
      ? Math.min(byWayOfTheStop, Math.ceil(rideMinutes(km, ride)))
      : byWayOfTheStop;
  }
  return Math.ceil(Math.min(km * WALK_MINUTES_PER_KM, rideMinutes(km, ride)));
}

export function hopBetween(from: HopEnd, to: HopEnd, sojourn: TripSojourn): Hop {
  const [km, ride] = [kmBetween(from, to), rideAt(sojourn)];
  const minutes = travelMinutes(from, to, ride);
  const journey = to.journey ?? from.journey;
  if (journey && km > SAME_TOWN_KM) return { minutes, mode: journey.mode };
  if (km * WALK_MINUTES_PER_KM <= rideMinutes(km, ride)) return { minutes, mode: "walk" };
  if (ride === "bike" && bikeMinutes(km) <= rideMinutes(km, ride)) return { minutes, mode: "bike" };
  return { minutes, mode: sojourn.byCar ? "car" : ride === "car" || ride === "taxi" ? "taxi" : "transit" };
}
