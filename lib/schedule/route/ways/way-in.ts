/** Journeys to and from a destination whose way in the guide gives: a ski resort, a park, a town with one train. */
import { findAirport } from "@/lib/atlas/airports";
import { nearestCity } from "@/lib/atlas/find-places";
import type { Destination } from "@/lib/atlas/guide/destination";
import { gatewayOf } from "@/lib/atlas/guide/gateway";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import type { TravelMode } from "@/lib/trip/brief";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { notice } from "@/lib/trip/notices/notice";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { smallness } from "./by-air";
import { byGround } from "./by-ground";
import { byRail } from "./by-rail";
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

export type Gated = Pick<Destination, "wayIn" | "airports" | "lat" | "lon">;

/** A resort has its own way in, even where it lies in one of the guide's regions. */
function gatedAround(place: End): Gated | undefined {
  const destination = destinationFor(place);
  const resort = destination?.name === place.name ? undefined : (skiAreaAt(place) ?? reserveAt(place));
  return resort?.wayIn.length ? resort : destination;
}

/** The destination whose way in a journey between this end and the other must take. */
export function gatedAt(end: End, other: End): Gated | undefined {
  const destination = end.iata ? undefined : gatedAround(end);
  if (!destination?.wayIn.length || !isWithinKm(end, destination, NEAR_BASE_KM)) return undefined;
  const isListed = destination.wayIn.some(({ from }) => from === other.iata);
  return !isListed && gatedAround(other) === destination ? undefined : destination;
}

const entrancesOf = (destination: Gated): Entrance[] =>
  destination.wayIn.flatMap((way) => {
    const gateway = gatewayOf(way.from, destination);
    return gateway ? [{ ...way, gateway }] : [];
  });

function listedStep({ by, minutes, usd, note }: Entrance, from: End, to: End): Step {
  // A car with a fare has a driver.
  const mode = by === "car" && usd !== undefined ? "taxi" : by;
  const offSeason = isByRoad({ by }) ? byRoad(from, to, "bus")?.offSeason : undefined;
  const notices = note ? [notice("leg.way-in", { note })] : [];
  return {
    mode,
    from,
    to,
    minutes,
    boarding: BOARDING_MINUTES[mode],
    alighting: 0,
    notices,
    offSeason,
    guide: { usd },
  };
}

const isByRoad = ({ by }: Pick<Entrance, "by">) => by === "car" || by === "bus";

/**
 * Corrects an estimated step by the guide's listed way: it gains a proportional share of the time by which that way
 * exceeds our `usual` estimate of it, and of its fare.
 */
function likeListed(listed: Entrance, usual: Step, step: Step): Step {
  const beyond = Math.max(0, listed.minutes - usual.minutes);
  const minutes = roundMinutes(step.minutes + beyond * Math.min(1, step.minutes / usual.minutes));
  const usd = step.mode !== "car" && listed.usd && (listed.usd * minutes) / listed.minutes;
  return { ...step, minutes, ...(usd && { guide: { usd } }) };
}

/** From a neighbour, straight there: Bryce Canyon to Zion does not go by Las Vegas. */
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
  const direct = likeListed(road, usual, step);
  return direct.minutes > LONGEST_DIRECT_MINUTES && asked !== "car" ? undefined : only(direct);
}

/** The guide gives the usual line, and a place on a railway has others: Manchester to York does not go by London. */
function directTrain(entrances: Entrance[], inner: End, [from, to]: [End, End]): Way | undefined {
  const outer = inner === to ? from : to;
  const line = least(
    entrances.filter(({ by }) => by === "train"),
    ({ gateway }) => distanceKm(gateway, outer),
  );
  if (!line || gatedAt(outer, inner)?.wayIn.some(({ by }) => by === "train") === false) return undefined;
  const [step, usual] = [byRail(from, to), byRail(line.gateway, inner)];
  return step && usual && only(likeListed(line, usual, step));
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
  destination: Gated,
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

  // For a journey by land, an airport gateway is replaced by its city. The destination's own airport is dropped.
  function byLand({ gateway, by }: Entrance): End | undefined {
    if (!gateway.iata || by === "plane") return gateway;
    const city = isWithinKm(gateway, inner, NEAR_BASE_KM) ? undefined : nearestCity(gateway);
    return city && gatedAround(city) !== destination ? city : undefined;
  }
  function startsAt(entrance: Entrance): boolean {
    if (outer.iata) return entrance.gateway.iata === outer.iata;
    const town = byLand(entrance);
    return !!town && !town.iata && isWithinKm(outer, town, SAME_TOWN_KM);
  }
  function approach(entrance: Entrance): { start: End; rest: Step[] } | undefined {
    if (startsAt(entrance)) return { start: outer, rest: [] };
    const to = (start: End) => ({ start, rest: stepsOf(between(...inTurn(outer, start))) });
    const direct = to(entrance.gateway);
    const town = direct.rest.some(({ mode }) => mode === "plane") ? entrance.gateway : byLand(entrance);
    return town === entrance.gateway ? direct : town && to(town);
  }

  const here = entrances.filter(startsAt);
  // Whoever asks to fly to a place with one airport lands there, and not at the airstrip of a town on the way.
  const flown = asked === "plane" && !another ? entrances.filter(({ from }) => from === code) : [];
  const listed = (here.length > 0 ? here : flown.length > 0 ? flown : entrances).flatMap((entrance) => {
    const { start, rest = [] } = approach(entrance) ?? {};
    if (!start) return [];
    // The guide words its notes for those who arrive.
    const last = listedStep(isArrival ? entrance : { ...entrance, note: undefined }, ...inTurn(start, inner));
    const isTired =
      isArrival && rest.some(({ mode, minutes }) => mode === "plane" && minutes > TIRING_MINUTES.flight);
    if (isTired && last.mode === "car" && last.minutes > TIRING_MINUTES.drive)
      last.notices?.push(notice("leg.tired-drive"));
    const penalty = WEIGHT.lessUsual * entrances.indexOf(entrance) + WEIGHT.perUsd * (entrance.usd ?? 0);
    return { way: wayOf(inTurn(rest, [last]).flat()), penalty };
  });

  const has = (by: Entrance["by"]) => entrances.some((entrance) => entrance.by === by);
  const boat = has("ferry") && !isOverland(...ends) ? byGround(...ends) : undefined;
  // A nearby airport of the destination's own counts as a way in, even if the guide does not list it.
  const hasOwnAirport = destination.airports.some((iata) => {
    const airport = findAirport(iata);
    const isUnlisted = !entrances.some(({ from }) => from === iata);
    return (
      airport && isUnlisted && isWithinKm(inner, airport, NEAR_BASE_KM) && isOverland(inner, spotOf(airport))
    );
  });
  const unlisted = [
    (here.length === 0 || asked === "car") && directRoad(entrances, inner, ends, asked),
    here.length === 0 && directTrain(entrances, inner, ends),
    here.length === 0 && boat,
  ].flatMap((way) => (way ? [{ way, penalty: WEIGHT.unlisted * doorToDoor(way) }] : []));

  const options = [
    ...listed,
    ...unlisted,
    { way: hasOwnAirport && !has("plane") ? byAir() : undefined, penalty: 0 },
  ].flatMap(({ way, penalty }) => (way ? [{ way, penalty }] : []));
  return least(options, ({ way, penalty }) => costOf(way, asked) + penalty)?.way;
}
