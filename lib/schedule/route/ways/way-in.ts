/** Journeys to and from a destination whose way in the guide gives: a ski resort, a park, a town with one train. */
import { findAirport } from "@/lib/atlas/airports";
import type { Destination } from "@/lib/atlas/guide/destination";
import { gatewayOf } from "@/lib/atlas/guide/gateway";
import { destinationFor } from "@/lib/atlas/guide/guide";
import type { TravelMode } from "@/lib/trip/brief";
import { distanceKm, isWithinKm } from "@/lib/trip/geo";
import { notice } from "@/lib/trip/notices/notice";
import { WEIGHTS } from "@/lib/trip/weights";
import { smallness } from "./by-air";
import { byGround } from "./by-ground";
import { byRoad } from "./by-road";
import { isOverland } from "./land/overland";
import { spotOf } from "./spots";
import { doorToDoor, type End, least, only, roundMinutes, type Step, stepsOf, type Way } from "./way";

const WEIGHT = WEIGHTS.wayIn;
/** The guide's times are to a destination's base, and say little of the far end of a region. */
const NEAR_BASE_KM = 35;
/** Whoever starts this near to a gateway town starts from it. */
const SAME_TOWN_KM = 15;
const LONGEST_DIRECT_MINUTES = 9 * 60;
const TIRING_MINUTES = { flight: 7 * 60, drive: 2 * 60 };
const BOARDING_MINUTES = { train: 20, bus: 20, ferry: 30, plane: 45, car: 0, taxi: 0 };

/** `between` finds the rest of the journey, and `byAir` the usual way by the place's own airport. */
type Finders = { between: (from: End, to: End) => Way; byAir: () => Way | undefined };
type Entrance = Destination["wayIn"][number] & { gateway: End };

/** The destination whose way in a journey between this end and the other must take. */
export function gatedAt(end: End, other: End): Destination | undefined {
  const destination = end.iata ? undefined : destinationFor(end);
  if (!destination?.wayIn.length || !isWithinKm(end, destination, NEAR_BASE_KM)) return undefined;
  const isListed = destination.wayIn.some(({ from }) => from === other.iata);
  return !isListed && destinationFor(other) === destination ? undefined : destination;
}

const entrancesOf = (destination: Destination): Entrance[] =>
  destination.wayIn.flatMap((way) => {
    const gateway = gatewayOf(way.from, destination);
    return gateway ? [{ ...way, gateway }] : [];
  });

function listedStep({ by, minutes, usd, note }: Entrance, from: End, to: End): Step {
  // A car with a fare has a driver.
  const mode = by === "car" && usd !== undefined ? "taxi" : by;
  const notices = note ? [notice("leg.way-in", { note })] : [];
  return { mode, from, to, minutes, boarding: BOARDING_MINUTES[mode], alighting: 0, notices, guide: { usd } };
}

const isByRoad = ({ by }: Pick<Entrance, "by">) => by === "car" || by === "bus";

/** From a neighbour, straight there: Bryce Canyon to Zion does not go by Las Vegas. Its pace and fare are the listed road's. */
function directRoad(
  entrances: Entrance[],
  inner: End,
  [from, to]: [End, End],
  asked?: TravelMode,
): Way | undefined {
  const roads = entrances.filter(isByRoad);
  const outer = inner === to ? from : to;
  const road = least(roads, ({ gateway, by }) => distanceKm(gateway, outer) * (by === "car" ? 0.5 : 1));
  if (!road || gatedAt(outer, inner)?.wayIn.some(isByRoad) === false) return undefined;
  const listed = listedStep(road, from, to);
  const mode =
    asked === "car" ? "car" : listed.mode === "bus" || listed.mode === "taxi" ? listed.mode : "car";
  const [step, usual] = [byRoad(from, to, mode), byRoad(road.gateway, inner, mode)];
  if (!step || !usual) return undefined;
  if (step.nights) return asked === "car" ? only(step) : undefined;
  const minutes = roundMinutes(
    step.minutes + Math.max(0, road.minutes - usual.minutes) * Math.min(1, step.minutes / usual.minutes),
  );
  if (minutes > LONGEST_DIRECT_MINUTES && asked !== "car") return undefined;
  const usd = mode === "car" ? undefined : road.usd && (road.usd * minutes) / road.minutes;
  return only({ ...step, minutes, ...(usd && { guide: { usd } }) });
}

/** The one journey that a date and a time of day are about is the flight, or else the longest ride. */
function wayOf(steps: Step[]): Way | undefined {
  const main = least(steps, ({ mode, from, to }) => -distanceKm(from, to) * (mode === "plane" ? 10 : 1));
  const index = main ? steps.indexOf(main) : 0;
  return main && { before: steps.slice(0, index), main, after: steps.slice(index + 1) };
}

/** In minutes, with the bother of flights and changes. */
function costOf(way: Way, asked?: TravelMode): number {
  const steps = stepsOf(way);
  const flights = steps.filter(({ mode }) => mode === "plane");
  const flying = flights.reduce(
    (sum, { from, to, guide, connections = 0 }) =>
      sum +
      WEIGHT.flight * (1 + connections) +
      (guide ? 0 : WEIGHT.smallAirport * Math.max(smallness(from), smallness(to))),
    0,
  );
  const unwanted = steps.filter(({ mode }) =>
    asked === "car" ? mode !== "car" : asked === "train" && mode === "plane",
  );
  const defiance = asked ? Number(way.main.mode !== asked) + unwanted.length : 0;
  return doorToDoor(way) + flying + WEIGHT.change * steps.length + WEIGHT.notAsAsked * defiance;
}

/** The best way through one of a destination's gateways. `inner` is whichever of the two ends is the destination. */
export function throughGateway(
  destination: Destination,
  inner: End,
  ends: [from: End, to: End],
  asked: TravelMode | undefined,
  { between, byAir }: Finders,
): Way | undefined {
  const isArrival = inner === ends[1];
  const outer = ends[isArrival ? 0 : 1];
  const inTurn = <Part>(outside: Part, inside: Part): [Part, Part] =>
    isArrival ? [outside, inside] : [inside, outside];
  const entrances = entrancesOf(destination);

  // The traveller named the airport, or the flight home is from the one that they came by.
  const [code, another] = inner.airports;
  const named = !another && destination.airports.join() !== code ? findAirport(code ?? "") : undefined;
  if (named) {
    const airport = { ...spotOf(named), airports: [named.iata] };
    const legs = inTurn(
      between(...inTurn(outer, airport)),
      between(...inTurn(airport, { ...inner, airports: [] })),
    );
    return wayOf(legs.flatMap(stepsOf));
  }

  // Whoever drives needs no airport, only its town.
  const startsAt = ({ gateway, by }: Entrance) =>
    outer.iata
      ? gateway.iata === outer.iata
      : (!gateway.iata || by === "car") && isWithinKm(outer, gateway, SAME_TOWN_KM);
  const here = entrances.filter(startsAt);
  const listed = (here.length > 0 ? here : entrances).map((entrance) => {
    const last = listedStep(entrance, ...inTurn(startsAt(entrance) ? outer : entrance.gateway, inner));
    const rest = startsAt(entrance) ? [] : stepsOf(between(...inTurn(outer, entrance.gateway)));
    const isTired =
      isArrival && rest.some(({ mode, minutes }) => mode === "plane" && minutes > TIRING_MINUTES.flight);
    if (isTired && last.mode === "car" && last.minutes > TIRING_MINUTES.drive)
      last.notices?.push(notice("leg.tired-drive"));
    const penalty = WEIGHT.lessUsual * entrances.indexOf(entrance) + WEIGHT.perUsd * (entrance.usd ?? 0);
    return { way: wayOf(inTurn(rest, [last]).flat()), penalty };
  });

  const has = (by: Entrance["by"]) => entrances.some((entrance) => entrance.by === by);
  const boat = has("ferry") && !isOverland(...ends) ? byGround(...ends) : undefined;
  // An airport on the doorstep is a way in, whether or not the guide says so.
  const hasOwnAirport = destination.airports.some((iata) => {
    const airport = findAirport(iata);
    const isUnlisted = !entrances.some(({ from }) => from === iata);
    return (
      airport && isUnlisted && isWithinKm(inner, airport, NEAR_BASE_KM) && isOverland(inner, spotOf(airport))
    );
  });
  const unlisted = [
    (here.length === 0 || asked === "car") && directRoad(entrances, inner, ends, asked),
    here.length === 0 && boat?.before.length === 0 && boat.after.length === 0 && boat,
    hasOwnAirport && !has("plane") && byAir(),
  ].flatMap((way) => (way ? [{ way, penalty: WEIGHT.unlisted * doorToDoor(way) }] : []));

  const options = [...listed, ...unlisted].flatMap(({ way, penalty }) => (way ? [{ way, penalty }] : []));
  return least(options, ({ way, penalty }) => costOf(way, asked) + penalty)?.way;
}
