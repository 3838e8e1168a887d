import { type Coordinates, EARTH_RADIUS_KM, RADIANS } from "../basics/geo";
import type { Draft } from "../items";
import type { Hop, TripSojourn } from "../trip";
import { isDriven } from "./driving";

/**
 * A point with its x, y and z in kilometres from the Earth's centre, so that a search can measure thousands of hops
 * without trigonometry. A day trip carries its own `journey`, which is used in place of an estimate.
 */
export type HopEnd = Coordinates & {
  x: number;
  y: number;
  z: number;
  journey: Hop | undefined;
  way: Draft["way"];
};

export function toSpot({ lat, lon }: Coordinates, journey?: Hop, way?: Draft["way"]): HopEnd {
  const fromAxis = EARTH_RADIUS_KM * Math.cos(lat * RADIANS);
  const [x, y] = [fromAxis * Math.cos(lon * RADIANS), fromAxis * Math.sin(lon * RADIANS)];
  return { lat, lon, x, y, z: EARTH_RADIUS_KM * Math.sin(lat * RADIANS), journey, way };
}

export const spotOf = ({ place, journey, way }: Pick<Draft, "place" | "journey" | "way">) =>
  place && toSpot(place, journey, way);

/** Where an outing leaves the traveller: a one-way walk ends away from its start. */
export const endSpotOf = ({ place, to, journey, way }: Pick<Draft, "place" | "to" | "journey" | "way">) =>
  spotOf(to ? { place: to, journey } : { place, journey, way });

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

/** A written way still applies if the hop's start has moved by at most this distance, or this share of its length. */
const SAME_START = { km: 0.15, share: 0.15 };
/** In a straight line, in km/h. A written time that needs more is not believed. */
const FASTEST = { walk: 7, bike: 28, transit: 160, taxi: 110, car: 110, train: 300, bus: 100, ferry: 75 };

/** The written way for this hop, or for its reverse. If the hop now starts elsewhere, only a driven mode is kept. */
function writtenWay(from: HopEnd, to: HopEnd, km: number): Draft["way"] {
  const beganAt = (end: HopEnd, start: Coordinates) =>
    kmBetween(end, toSpot(start)) <= Math.max(SAME_START.km, SAME_START.share * km);
  const [there, back] = [to.way, from.way];
  if (there && (!there.from || beganAt(from, there.from))) return there;
  if (isDriven(there?.mode)) return { mode: there?.mode, hasDriver: there?.hasDriver };
  return back?.from && beganAt(to, back.from) ? { ...back, fare: undefined } : undefined;
}

function writtenMinutes({ mode, minutes }: NonNullable<Draft["way"]>, km: number): number | undefined {
  if (minutes && km <= (FASTEST[mode ?? "transit"] * minutes) / 60) return minutes;
  if (!mode) return undefined;
  if (mode === "walk") return Math.ceil(km * WALK_MINUTES_PER_KM);
  return Math.ceil(mode === "bike" ? bikeMinutes(km) : rideMinutes(km, isDriven(mode) ? "taxi" : "transit"));
}

/** Door to door: as written, or else estimated from the distance alone. */
export function travelMinutes(from: HopEnd, to: HopEnd, ride: HopRide): number {
  const km = kmBetween(from, to);
  if (km < SAME_SPOT_KM) return 0;
  const way = (to.way ?? from.way) && writtenWay(from, to, km);
  const written = way && writtenMinutes(way, km);
  if (written) return written;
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

function usualMode(from: HopEnd, to: HopEnd, sojourn: TripSojourn): Hop["mode"] {
  const [km, ride] = [kmBetween(from, to), rideAt(sojourn)];
  const journey = to.journey ?? from.journey;
  if (journey && km > SAME_TOWN_KM) return journey.mode;
  const onFoot = km * WALK_MINUTES_PER_KM;
  const isNear = onFoot <= rideMinutes(km, ride);
  if (isNear && onFoot <= (sojourn.longestWalk ?? Infinity)) return "walk";
  if (ride === "bike" && bikeMinutes(km) <= rideMinutes(km, ride)) return "bike";
  return sojourn.byCar ? "car" : isNear || ride === "car" || ride === "taxi" ? "taxi" : "transit";
}

export function hopBetween(from: HopEnd, to: HopEnd, sojourn: TripSojourn): Hop {
  const way = writtenWay(from, to, kmBetween(from, to));
  const mode = way?.mode ?? usualMode(from, to, sojourn);
  return {
    minutes: travelMinutes(from, to, rideAt(sojourn)),
    mode,
    ...(mode === "taxi" && (way?.hasDriver ?? sojourn.hasDriver) && { hasDriver: true }),
    ...((way ?? (mode === "taxi" && sojourn.longestWalk)) && { isFirm: true }),
    ...(way?.fare && { fare: way.fare }),
  };
}
