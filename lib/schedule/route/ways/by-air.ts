import { findAirport } from "@/lib/atlas/airports";
import { NO_FLIGHTS } from "@/lib/atlas/transport/barriers";
import { GATEWAYS } from "@/lib/atlas/transport/hubs";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { hasPassportControl } from "./by-road";
import { isNonstopLikely } from "./nonstop";
import { roundMinutes, type Spot, type Step } from "./way";

/** Taxiing, climbing and the approach. */
const OVERHEAD_MINUTES = 45;
/** What the prevailing westerlies add to a flight due east, in km/h. */
const TAILWIND = 55;
const LONG_HAUL_KM = 4500;
/** A longer journey needs two changes of plane, unless both ends are long-haul gateways. */
const TWO_FLIGHTS_KM = 18_000;

/** From gate to gate. Long flights are flown by faster planes, for more of the time at height. */
function nonstopMinutes(from: Coordinates, to: Coordinates): number {
  const km = distanceKm(from, to);
  const east = ((to.lon - from.lon + 540) % 360) - 180;
  const eastKm = east * 111 * Math.cos((((from.lat + to.lat) / 2) * Math.PI) / 180);
  const eastward = eastKm / Math.max(1, Math.hypot(eastKm, (to.lat - from.lat) * 111));
  const speed = 745 + 135 * Math.min(1, km / 11_000) + TAILWIND * eastward;
  return OVERHEAD_MINUTES + (km / speed) * 60;
}

function likelyConnections(from: Spot, to: Spot): number {
  const [a, b] = [findAirport(from.iata ?? ""), findAirport(to.iata ?? "")];
  const isBarred = NO_FLIGHTS.some(
    ([country, others]) =>
      (from.country === country && others.has(to.country)) ||
      (to.country === country && others.has(from.country)),
  );
  if (!a || !b || (!isBarred && isNonstopLikely(a, b))) return 0;
  if (distanceKm(a, b) > TWO_FLIGHTS_KM && !(GATEWAYS.has(a.iata) && GATEWAYS.has(b.iata))) return 2;
  const minor = [a, b].filter(({ traffic = 0 }) => traffic < 15_000).length;
  const km = distanceKm(a, b);
  return (minor === 2 && km > 3000 && a.country !== b.country) || (minor === 1 && km > 10_500) ? 2 : 1;
}

export function flightBetween(from: Spot, to: Spot, connections = likelyConnections(from, to)): Step {
  const isLong = distanceKm(from, to) > LONG_HAUL_KM;
  const isAbroad = hasPassportControl(from, to);
  // A change is a wait, another take-off and landing, and a way round.
  const changes = connections * ((isLong ? 135 : 90) + OVERHEAD_MINUTES);
  return {
    mode: "plane",
    from,
    to,
    minutes: roundMinutes(nonstopMinutes(from, to) * (connections > 0 ? 1.07 : 1) + changes),
    boarding: isAbroad ? (isLong ? 150 : 120) : 90,
    alighting: isAbroad ? 60 : 30,
    connections,
  };
}

/** A small airport has few flights, so one waits longer for the right one. In minutes. */
export const smallness = ({ iata = "" }: Spot) =>
  45 * Math.log10(400_000 / Math.max(300, findAirport(iata)?.traffic ?? 0));
