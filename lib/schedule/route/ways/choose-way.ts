import { airportsNear, findAirport } from "@/lib/atlas/airports";
import type { TravelMode } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/geo";
import { flightBetween } from "./by-air";
import { byRail } from "./by-rail";
import { byRoad, LOCAL_KM } from "./by-road";
import { spotOf } from "./spots";
import { doorToDoor, type End, least, only, roundMinutes, type Spot, type Step, type Way } from "./way";

export function feeder(end: End, terminal: Spot, direction: "towards" | "away"): Step[] {
  const km = distanceKm(end, terminal);
  if (km < (terminal.iata ? 0.5 : 3)) return [];
  const [from, to] = direction === "towards" ? [end, terminal] : [terminal, end];
  const step = km > 70 ? (byRail(from, to) ?? byRoad(from, to, "bus")) : byRoad(from, to, "transit");
  return [
    step ?? { mode: "ferry", from, to, minutes: roundMinutes(20 + km * 2), boarding: 20, alighting: 10 },
  ];
}

function airportsOf(end: End): Spot[] {
  const own = end.airports.flatMap((iata) => findAirport(iata) ?? []);
  return (own.length > 0 ? own : airportsNear(end, 5000).slice(0, 3)).map(spotOf);
}

function byAir(from: End, to: End): Way | undefined {
  const ways = airportsOf(from).flatMap((a, i) =>
    airportsOf(to).flatMap((b, j) =>
      a.iata === b.iata
        ? []
        : [
            {
              rank: i + j,
              before: feeder(from, a, "towards"),
              main: flightBetween(a, b),
              after: feeder(to, b, "away"),
            },
          ],
    ),
  );
  return least(ways, (way) => doorToDoor(way) + 30 * way.rank);
}

export function chooseWay(from: End, to: End, asked?: TravelMode): { way: Way; rival?: Way } {
  const km = distanceKm(from, to);
  const road = byRoad(from, to, asked === "car" ? "car" : km < LOCAL_KM ? "transit" : "bus");
  const rail = km > 15 ? byRail(from, to) : undefined;
  const ground = asked === "car" ? road : (rail ?? road);
  const air = km > LOCAL_KM ? byAir(from, to) : undefined;
  if (ground && (!air || (asked ? asked !== "plane" : doorToDoor(only(ground)) < doorToDoor(air) + 45)))
    return { way: only(ground) };
  return {
    way:
      air ??
      only({ mode: "ferry", from, to, minutes: roundMinutes(20 + km * 2), boarding: 30, alighting: 10 }),
  };
}
