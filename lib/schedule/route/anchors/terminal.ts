import { airportsNear, findAirport } from "@/lib/atlas/airports";
import { linkFrom, SLOW_AIRPORTS } from "@/lib/atlas/transport/airport-links";
import { portNear, servesPlace } from "@/lib/atlas/transport/cruise-ports";
import { findPlaces } from "@/lib/atlas/find-places";
import type { Brief } from "@/lib/trip/brief";
import type { Call } from "@/lib/trip/wishes/call";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import type { Hop } from "@/lib/trip/trip";
import type { Place, Point } from "@/lib/trip/basics/values";
import { type LegAdvice, SHIP } from "@/lib/trip/advice";
import { chooseWay } from "../ways/choose-way";
import { byRoad, LOCAL_KM } from "../ways/by-road";
import { doorToDoor, pointOf, roundMinutes } from "../ways/way";

/** In minutes: from landing to the kerb, and from the kerb to taking off. */
const AIRPORT = {
  out: { domestic: 30, usual: 50, slow: 75, bags: 30 },
  back: { domestic: 90, usual: 120, slow: 150, bags: 30 },
};
/** In minutes. The margin before all aboard grows with the ride, so that one missed train is not a missed ship. */
const PORT = { out: 30, tender: 25, back: { least: 30, most: 90, perMinute: 0.45 } };
const UNKNOWN_QUAY: Hop = { minutes: 20, mode: "transit" };
/** Less than this in town does not repay the risk. */
export const LEAST_IN_TOWN_MINUTES = 90;
const TRANSIT_BESIDE_TAXI = 1.6;
const REACH_KM = { ownCity: 75, port: 260 };

/** The airport or the quay of a call, and what stands between it and the town. */
export type Terminal = {
  point: Point;
  ride: Hop;
  /** Where it may differ from the ride in. */
  rideBack?: Hop;
  /** Minutes from arriving until the ride to town, and from the ride back until leaving. */
  out: number;
  back: number;
  isByTender?: boolean;
  isKnown: boolean;
  /** A model's corrections to the rides. */
  legs?: LegAdvice[];
};

export const overheadOf = ({ out, back, ride, rideBack = ride }: Terminal) =>
  out + ride.minutes + rideBack.minutes + back;

function estimatedRide(from: Point, place: Place): Hop {
  const start = { ...place, ...from, airports: [] };
  const local = distanceKm(from, place) < LOCAL_KM && byRoad(start, place, "transit");
  if (local) return { minutes: local.minutes + 5, mode: "transit" };
  const { way } = chooseWay(start, { ...place, airports: [] }, "train");
  return { minutes: roundMinutes(doorToDoor(way)), mode: way.main.mode === "plane" ? "bus" : way.main.mode };
}

function airportOf(place: Place, { bags, domestic }: Call): Terminal {
  const airport = findAirport(place.airports[0] ?? "") ?? airportsNear(place, 20_000)[0];
  const point = pointOf(airport ?? place);
  const iata = point.iata ?? "";
  const kind = domestic ? "domestic" : SLOW_AIRPORTS.has(iata) ? "slow" : "usual";
  const isOwnCity = place.airports.includes(iata) && isWithinKm(point, place, REACH_KM.ownCity);
  return {
    point,
    ride: (isOwnCity ? linkFrom(iata) : undefined) ?? estimatedRide(point, place),
    out: AIRPORT.out[kind] + (bags ? AIRPORT.out.bags : 0),
    back: AIRPORT.back[kind] + (bags ? AIRPORT.back.bags : 0),
    isKnown: true,
  };
}

/** The town of a call's port, where the atlas has it. */
export const portTownOf = (place: Place, { port = "" }: Call) =>
  findPlaces(port).find((match) => match.via !== "code" && isWithinKm(match.place, place, REACH_KM.port))
    ?.place;

function quayOf(place: Place, call: Call): Terminal {
  const listed = portNear(call.port ?? "", place);
  const town = listed ?? portTownOf(place, call) ?? place;
  const point = pointOf(town);
  const ride =
    listed && servesPlace(listed, place)
      ? listed.way
      : isWithinKm(point, place, 3)
        ? UNKNOWN_QUAY
        : estimatedRide(point, place);
  const { least, most, perMinute } = PORT.back;
  const tender = listed?.isByTender ? PORT.tender : 0;
  return {
    point,
    ride,
    out: PORT.out + tender,
    back: roundMinutes(Math.min(most, least + perMinute * ride.minutes)) + tender,
    isByTender: listed?.isByTender,
    isKnown: town !== place,
  };
}

export function terminalOf(place: Place, call: Call): Terminal {
  const terminal = (call.by === "ship" ? quayOf : airportOf)(place, call);
  return { ...terminal, out: call.exitMinutes ?? terminal.out };
}

type Ways = Pick<Brief, "stepFree" | "gettingAround" | "advice">;

/** The terminal with the rides that the party takes. Each keeps what a model said of it. */
export function takenBy(terminal: Terminal, place: Place, brief: Ways): Terminal {
  const { point } = terminal;
  const { ride } = asAskedFor(terminal, place, brief);
  const legs = (brief.advice?.legs ?? [])
    .filter(({ from, to }) =>
      [point.iata ? point.name : SHIP, place.name].every((end) => end === from || end === to),
    )
    .sort((a, b) => (b.minutes ?? 0) - (a.minutes ?? 0));
  function rideOf(isBack: boolean): Hop {
    const own = legs.find((leg) => (isBack ? leg.from : leg.to) === place.name);
    const other = legs.find((leg) => leg !== own);
    // The other ride says more than our estimate of another vehicle or an unknown quay, and a slower one is the safer way back.
    const isLent =
      (other?.by ?? ride.mode) !== ride.mode ||
      !terminal.isKnown ||
      (isBack && (other?.minutes ?? 0) > ride.minutes);
    const lent = isLent && (!own?.by || own.by === (other?.by ?? ride.mode)) ? other : undefined;
    const by = own?.by ?? lent?.by ?? ride.mode;
    return { mode: by === "plane" ? ride.mode : by, minutes: own?.minutes ?? lent?.minutes ?? ride.minutes };
  }
  const isKnown = terminal.isKnown || legs[0]?.minutes !== undefined;
  return { ...terminal, legs, isKnown, ride: rideOf(false), rideBack: rideOf(true) };
}

/**
 * Switches the ride to town to the party's preferred mode. A taxi replaces a train only within the terminal's own city.
 */
function asAskedFor(terminal: Terminal, place: Place, { stepFree, gettingAround }: Ways): Terminal {
  const { point, ride } = terminal;
  if (ride.mode === "taxi" && (gettingAround === "transit" || gettingAround === "walking")) {
    const { minutes, mode } = estimatedRide(point, place);
    const slowest = roundMinutes(ride.minutes * TRANSIT_BESIDE_TAXI);
    return { ...terminal, ride: { mode, minutes: Math.max(ride.minutes, Math.min(minutes, slowest)) } };
  }
  const isByTaxi =
    gettingAround === "taxi"
      ? /transit|bus|train/.test(ride.mode) && isWithinKm(point, place, REACH_KM.ownCity)
      : stepFree && gettingAround !== "transit" && /transit|bus/.test(ride.mode);
  return isByTaxi ? { ...terminal, ride: { ...ride, mode: "taxi" } } : terminal;
}
