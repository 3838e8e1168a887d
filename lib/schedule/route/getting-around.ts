/** How the party gets around at each stop, and what that makes of the rides to and from it. */
import { destinationFor } from "@/lib/atlas/guide/guide";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import type { Brief, TravelMode } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { monthOf } from "@/lib/trip/basics/time";
import type { Hop } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import { isCalling } from "@/lib/trip/wishes/call";
import { costLevel } from "./costs";
import { byRoad, COACH_SLOWNESS, LOCAL_KM } from "./ways/by-road";
import { chooseWay } from "./ways/choose-way";
import { isOverland, seaKm } from "./ways/land/overland";
import { type End, roundMinutes, type Spot, type Step, stepsOf, type Way, withSteps } from "./ways/way";

export type LocalRide = "car" | "taxi" | "transit" | "walking" | "cycling";

/** A tour sets out by car for a first stop this near, and drives back from a last stop this near. */
const DRIVEN_FROM_HOME_KM = { hired: { out: 450, home: 900 }, unsaid: { out: 800, home: 1300 } };
/** More water than this on the way, and most people fly. */
const BRIDGED_KM = 60;
/** Below this price level, visitors who need a car take one with a driver. */
const SELF_DRIVE_FROM_LEVEL = 0.75;

/** The traveller has said that they will drive. */
export const drives = ({ gettingAround, travelBy, betweenStopsBy }: Brief) =>
  gettingAround ? gettingAround.endsWith("_car") : travelBy === "car" || betweenStopsBy === "car";

/** On a tour by car, the car comes out for a day trip even where it is parked for the town. */
export const toursByCar = (brief: Brief) => drives(brief) && brief.stops.length > 1;

/** Public transport or their own power, which holds for a wheelchair too. */
export const isCarless = (way: Brief["gettingAround"]) =>
  way === "transit" || way === "walking" || way === "cycling";

export function isCountryside(place: Place): boolean {
  const destination = destinationFor(place);
  return destination?.kind === "region" && destination.car !== "no";
}

/**
 * Whether a driving party leaves the car parked at this stop, as in a big city or a ski resort. Not so if the car was
 * hired for this stop alone.
 */
export const isCarParked = (place: Place, brief: Brief) =>
  drives(brief) &&
  (destinationFor(place)?.car ?? (brief.purpose === "ski" && skiAreaAt(place) && "no")) === "no" &&
  !(brief.gettingAround === "hire_car" && brief.stops.length === 1 && !brief.purpose);

export function localRide(place: Place, brief: Brief): LocalRide {
  const { gettingAround, travelBy, betweenStopsBy } = brief;
  // A reserve has no public transport, and nobody walks or cycles in one.
  const reserve = reserveAt(place);
  if (drives(brief)) return isCarParked(place, brief) ? (reserve ? "taxi" : "transit") : "car";
  if (gettingAround) return isCarless(gettingAround) && !reserve ? gettingAround : "taxi";
  if (reserve) return reserve.isSelfDriven ? "car" : "taxi";
  const { car, kind, wayIn = [] } = destinationFor(place) ?? {};
  const isByRail = travelBy === "train" || betweenStopsBy === "train";
  if (car !== "needed" && (car !== "useful" || kind !== "region" || isByRail)) return "transit";
  const comesWithDriver = wayIn.some(({ by, usd }) => by === "car" && usd !== undefined);
  return comesWithDriver || isCalling(brief) || costLevel(place.country) < SELF_DRIVE_FROM_LEVEL
    ? "taxi"
    : "car";
}

/** The longest walk for a party that goes by taxi or has a driver, unless it gave its own limit. */
const DRIVEN_WALK_MINUTES = { usual: 15, limited: 5 };

/** What the traveller's own words fix for every hop. */
export function statedWays({ gettingAround, walkMinutes, limitedMobility }: Brief) {
  const hasDriver = gettingAround === "driver";
  const longestWalk =
    walkMinutes ??
    (hasDriver || gettingAround === "taxi"
      ? DRIVEN_WALK_MINUTES[limitedMobility ? "limited" : "usual"]
      : undefined);
  return { ...(longestWalk && { longestWalk }), ...(hasDriver && { hasDriver }) };
}

/** How a day trip goes, given how the guide has it go. */
export function dayTripMode(usual: Hop["mode"], place: Place, brief: Brief): Hop["mode"] {
  const ride = localRide(place, brief);
  if (usual !== "ferry" && toursByCar(brief)) return "car";
  if (usual === "ferry" || (usual === "train" && ride !== "car" && brief.gettingAround !== "driver"))
    return usual;
  if (ride === "car" || ride === "taxi") return ride;
  return usual === "car" && brief.gettingAround && !drives(brief) ? "bus" : usual;
}

/** The way that having a car implies for a journey, where the traveller named none. */
export function impliedWay(brief: Brief, role: "out" | "between" | "home"): TravelMode | undefined {
  const { gettingAround, origin, stops } = brief;
  if (gettingAround === "own_car") return "car";
  if (!drives(brief) && gettingAround !== "driver") return undefined;
  if (role === "between") return "car";
  const isNear = (end: "out" | "home") => {
    const place = stops.at(end === "out" ? 0 : -1)?.place;
    return (
      origin &&
      place &&
      isOverland(origin, place) &&
      seaKm(origin, place) < BRIDGED_KM &&
      distanceKm(origin, place) < DRIVEN_FROM_HOME_KM[gettingAround ? "hired" : "unsaid"][end]
    );
  };
  return isNear("out") && isNear(role) ? "car" : undefined;
}

const isByRoad = ({ mode }: Step) => mode === "car" || mode === "bus" || mode === "transit";

function byTaxi(step: Step): Step {
  if (!isByRoad(step) || step.nights) return step;
  const minutes = step.mode === "car" ? step.minutes : roundMinutes(step.minutes / COACH_SLOWNESS);
  const { from, to, offSeason } = step;
  return { mode: "taxi", from, to, minutes, boarding: 0, alighting: 0, offSeason };
}

function withoutCar(step: Step): Step {
  if (step.mode !== "car" || step.nights) return step;
  const { from, to, offSeason } = step;
  const mode = distanceKm(from, to) < LOCAL_KM ? "transit" : "bus";
  const minutes = roundMinutes(step.minutes * COACH_SLOWNESS);
  return { mode, from, to, minutes, boarding: mode === "bus" ? 25 : 0, alighting: 0, offSeason };
}

const endAt = (spot: Spot): End => ({ ...spot, airports: [] });

/** One drive in place of the rides between an airport or a station and the door, where a road joins them. */
function driven(steps: Step[]): Step[] {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last || steps.every(({ mode }) => mode === "car" || mode === "ferry")) return steps;
  const drive = stepsOf(chooseWay(endAt(first.from), endAt(last.to), "car").way);
  return drive.every(({ mode }) => mode === "car" || mode === "ferry") ? drive : steps;
}

/** A way whose rides on the ground are those that the party takes. `ends` are the stops that it leaves and reaches. */
export function asTheyGetAround(way: Way, brief: Brief, ends: { from?: Place; to?: Place }): Way {
  const { gettingAround } = brief;
  if (gettingAround === "taxi" || gettingAround === "driver") return withSteps(way, byTaxi);
  if (isCarless(gettingAround)) return withSteps(way, withoutCar);
  const at = (place: Place | undefined, steps: Step[]) =>
    place && localRide(place, brief) === "car" ? driven(steps) : steps;
  return { ...way, before: at(ends.from, way.before), after: at(ends.to, way.after) };
}

export function monthOfTravel({ departDate, window }: Brief): number | undefined {
  const date = departDate ?? window?.from;
  return date ? monthOf(date) : undefined;
}

/** The way with its drives taken round any pass that is shut in that month. */
export const inSeason = (way: Way, month?: number) =>
  withSteps(way, (step) => {
    const isPlain = step.mode === "car" && step.offSeason && !step.guide && !step.advice;
    const round = isPlain && byRoad(step.from, step.to, "car", month);
    return round && round.minutes > step.minutes ? round : step;
  });
