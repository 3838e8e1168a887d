import { LRUCache } from "lru-cache";
import { type Airport, airportsNear, findAirport } from "@/lib/atlas/airports";
import { findPlaces } from "@/lib/atlas/find-places";
import type { TravelMode } from "@/lib/trip/brief";
import { DOMESTIC_ONLY } from "@/lib/atlas/transport/hubs";
import { distanceKm } from "@/lib/trip/basics/geo";
import { flightBetween, smallness } from "./by-air";
import { byGround, DOORSTEP_KM, unlistedCrossing } from "./by-ground";
import { byRoad, courseBetween } from "./by-road";
import { isOverland } from "./land/overland";
import { spotOf } from "./spots";
import { doorToDoor, type End, least, minutesOf, only, type Spot, type Step, stepsOf, type Way } from "./way";
import { type Gated, gatedAt, throughGateway } from "./way-in";

/** Up to here an airport is reached by a transfer, and beyond it by a journey of its own. */
const TRANSFER_KM = 70;
const TOO_NEAR_TO_FLY_KM = 60;
/** Beyond this nobody goes overland unless they ask to. */
const MOST_OVERLAND_KM = 1300;
/** The longest ride to a booked departure before a flight to it makes more sense. */
const MOST_FEEDER_MINUTES = 5 * 60;
/** How many times longer than the straight road a way by a gateway may take. */
const FAR_WAY_ROUND = 2;
/** A train of up to so many minutes is what people take, even where the plane would save them this many. */
const EASY_TRAIN = { minutes: 4.5 * 60, allowance: 100 };
/** How much longer from door to door each may take and still beat the plane, with its queues and fares. */
const ALLOWANCE: Partial<Record<Step["mode"], number>> = { train: 45, ferry: 20 };

function groundSteps(from: Spot, to: Spot): Step[] | undefined {
  const km = distanceKm(from, to);
  if (km < (from.iata || to.iata ? 0.3 : DOORSTEP_KM)) return [];
  const transfer = km < TRANSFER_KM ? byRoad(from, to, "transit") : undefined;
  const way = transfer ? only(transfer) : byGround(from, to);
  return way && stepsOf(way);
}

/** The place's own airports, best first. Where it has none or only airstrips, the likeliest within reach. */
function airportsOf(end: End, isAbroad: boolean): Airport[] {
  const listed = end.airports.flatMap((iata) => findAirport(iata) ?? []);
  const international = listed.filter(({ iata }) => !DOMESTIC_ONLY.has(iata));
  const own = isAbroad && international.length > 0 ? international : listed;
  if (own.some((airport) => isOverland(end, spotOf(airport)))) return own;
  const nearby = airportsNear(end, 250);
  const near = nearby.length > 0 ? nearby : airportsNear(end, 20_000);
  const appeal = (airport: Airport) =>
    ((airport.traffic ?? 30) *
      (isOverland(end, spotOf(airport)) ? 1 : 0.2) *
      (airport.country === end.country ? 1 : 0.2)) /
    (20 + distanceKm(end, airport)) ** 2.5;
  return [
    ...new Set([
      ...own,
      ...near
        .slice(0, 25)
        .toSorted((a, b) => appeal(b) - appeal(a))
        .slice(0, own.length === 1 ? 0 : 3),
    ]),
  ];
}

function byAir(from: End, to: End): Way | undefined {
  const options = (
    end: End,
    steps: (airport: Spot) => Step[] | undefined,
    unlisted: (airport: Spot) => Step,
  ) =>
    airportsOf(end, from.country !== to.country)
      .map(spotOf)
      .map((airport, rank) => {
        const ground = steps(airport);
        // An airport with no known way to it is the last resort.
        return {
          airport,
          steps: ground ?? [unlisted(airport)],
          penalty: (from.country === to.country ? 5 : 20) * rank + smallness(airport) + (ground ? 0 : 600),
        };
      });
  const departures = options(
    from,
    (airport) => groundSteps(from, airport),
    (airport) => unlistedCrossing(from, airport),
  );
  const arrivals = options(
    to,
    (airport) => groundSteps(airport, to),
    (airport) => unlistedCrossing(airport, to),
  );
  const ways = departures.flatMap((start) =>
    arrivals
      .filter(
        (end) =>
          distanceKm(start.airport, end.airport) > 0.4 * distanceKm(from, to) &&
          end.airport.iata !== start.airport.iata,
      )
      .map((end) => ({
        way: { before: start.steps, main: flightBetween(start.airport, end.airport), after: end.steps },
        penalty: start.penalty + end.penalty,
      })),
  );
  return least(ways, ({ way, penalty }) => doorToDoor(way) + penalty + 45 * (way.main.connections ?? 0))?.way;
}

/** The steps between a door and a booked departure or arrival, which may be in another city. */
export function feeder(end: End, terminal: Spot, direction: "towards" | "away"): Step[] {
  const there = { ...terminal, airports: terminal.iata ? [terminal.iata] : [] };
  const [from, to] = direction === "towards" ? [end, there] : [there, end];
  const isPlain = distanceKm(from, to) < MOST_OVERLAND_KM && !gatedAt(end, there);
  const ground = isPlain ? groundSteps(from, to) : undefined;
  return ground && minutesOf(ground) <= MOST_FEEDER_MINUTES ? ground : stepsOf(chooseWay(from, to).way);
}

/** Whether the traveller singled out one of a city's several airports. */
function namesAirport({ name, airports, country }: End): boolean {
  if (airports.length !== 1) return false;
  const city = findPlaces(name).find(
    ({ place }) => place.country === country && place.airports.includes(airports[0] ?? ""),
  );
  return city !== undefined && city.place.airports.length > 1;
}

type Choice = { way: Way; rival?: Way };

function findWay(from: End, to: End, asked?: TravelMode): Choice {
  const km = distanceKm(from, to);
  const prefer = asked === "plane" ? undefined : asked;
  const ground =
    prefer || km < (asked === "plane" ? TOO_NEAR_TO_FLY_KM : MOST_OVERLAND_KM)
      ? byGround(from, to, prefer)
      : undefined;
  if (ground && (prefer || (km < TOO_NEAR_TO_FLY_KM && ground.main.mode !== "ferry"))) return { way: ground };
  const air = byAir(from, to);
  if (!air) return { way: ground ?? byGround(from, to) ?? only(unlistedCrossing(from, to)) };
  if (!ground || asked === "plane" || (km > 150 && (namesAirport(from) || namesAirport(to))))
    return { way: air };
  const isEasyTrain = ground.main.mode === "train" && ground.main.minutes <= EASY_TRAIN.minutes;
  const allowance = isEasyTrain ? EASY_TRAIN.allowance : (ALLOWANCE[ground.main.mode] ?? 0);
  const isQuicker = doorToDoor(ground) <= doorToDoor(air) + allowance;
  return isQuicker ? { way: ground, rival: air } : { way: air, rival: ground };
}

/** By the guide's way in, at either end that has one. `passed` ends the search where two places are each other's gateway. */
function findGatedWay(from: End, to: End, asked?: TravelMode, passed: Gated[] = []): Choice {
  // By car, the listed roads are more exact than a route through a gateway, so they are used where they serve.
  const isListed = asked === "car" && courseBetween(from, to)?.milestones.some(({ junction }) => junction);
  const drive = isListed && byRoad(from, to, "car");
  if (drive) return { way: only(drive) };
  for (const [inner, outer] of [
    [to, from],
    [from, to],
  ] as const) {
    const destination = gatedAt(inner, outer);
    if (!destination || passed.filter((each) => each === destination).length > 1) continue;
    const way = throughGateway(destination, inner, [from, to], asked, {
      between(start, end) {
        const transfer =
          distanceKm(start, end) < TRANSFER_KM &&
          !gatedAt(start, end) &&
          !gatedAt(end, start) &&
          byRoad(start, end, asked === "car" ? "car" : "transit");
        return transfer && (start.iata ?? end.iata)
          ? only(transfer)
          : findGatedWay(start, end, asked, [...passed, destination]).way;
      },
      byAir: () => (gatedAt(outer, inner) ? undefined : byAir(from, to)),
    });
    if (!way) continue;
    // Drive directly where going by the gateway would take much longer, as from a neighbouring valley.
    const direct = asked === "car" && stepsOf(way).length > 1 && byRoad(from, to, "car");
    return { way: direct && direct.minutes * FAR_WAY_ROUND < doorToDoor(way) ? only(direct) : way };
  }
  return findWay(from, to, asked);
}

/** A run lays out its route several times, and so does every later run of its thread. */
const chosen = new LRUCache<string, Choice>({ max: 1000 });

/** The way that was asked for, if there is one, and otherwise the quickest from door to door. */
export function chooseWay(from: End, to: End, asked?: TravelMode): Choice {
  const key = JSON.stringify([from, to, asked]);
  const choice = chosen.get(key) ?? findGatedWay(from, to, asked);
  chosen.set(key, choice);
  return choice;
}
