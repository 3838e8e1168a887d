import { findAirport } from "@/lib/atlas/airports";
import type { Margin } from "@/lib/trip/advice";
import type { Brief, TravelMode } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import type { Item } from "@/lib/trip/trip";
import type { PartOfDay } from "@/lib/trip/basics/values";
import { mapInSteps, type Steps } from "@/lib/steps";
import { advisedHop } from "./advised-way";
import { asTheyGetAround, drives, impliedWay, inSeason, monthOfTravel } from "./getting-around";
import { nearestStop, type RouteStop, slug } from "./stops";
import type { Ticket } from "./tickets";
import { LOCAL_KM } from "./ways/by-road";
import { chooseWay } from "./ways/choose-way";
import { spotAt } from "./ways/spots";
import type { End, Way } from "./ways/way";

/** A move from one place to the next, before it has a date. There is one more hop than there are stops. */
export type RouteHop = {
  id: string;
  role: "out" | "between" | "home";
  /** Absent, like `way`, where the trip simply begins or ends at a stop. */
  from?: End;
  to?: End;
  way?: Way;
  /** The train where we chose the plane, or the reverse. */
  rival?: Way;
  /** Where the traveller sleeps at each end, which transfers are named for. */
  bases: { from?: string; to?: string };
  asked?: TravelMode;
  part?: PartOfDay;
  /** When a model has its main step leave, in minutes after midnight. */
  clock?: number;
  margin?: Margin;
  /** It begins or ends at a stop with no night. */
  isLayover?: boolean;
  /** The booked segments that make up its main step. */
  booked: Item[];
};

const BACK_TO_AIRPORT_KM = 300;

/** The brief's origin, or else wherever the bookings come from or go back to. */
function homeOf(brief: Brief, tickets: Ticket[]): End | undefined {
  if (brief.alreadyThere) return undefined;
  if (brief.origin) return brief.origin;
  const point = [tickets[0]?.from, tickets.at(-1)?.to].find((end) => end && !nearestStop(brief.stops, end));
  const name = point && (findAirport(point.iata ?? "")?.city || point.name);
  return point && name ? { ...spotAt(point), name, airports: point.iata ? [point.iata] : [] } : undefined;
}

const bedAt = (stop?: RouteStop) => (stop?.nights === 0 ? undefined : stop?.base.name);
export const endOf = ({ place, base }: RouteStop): End => ({ ...place, lat: base.lat, lon: base.lon });

/**
 * Flies home between the same two airports as the flight out, as a return ticket does, even if another pair is quicker.
 */
function bySameAirports(back: RouteHop, { way: out }: RouteHop): RouteHop {
  const { from, to, way } = back;
  if (!from || !to || out?.main.mode !== "plane" || way?.main.mode !== "plane") return back;
  const [there, home] = [out.main.to.iata, out.main.from.iata];
  if (!there || !home || (way.main.from.iata === there && way.main.to.iata === home)) return back;
  return {
    ...back,
    way: chooseWay({ ...from, airports: [there] }, { ...to, airports: [home] }, "plane").way,
  };
}

/** A hire car is taken back to where it came from, if that is an easy drive. */
function backAsTheyCame(back: RouteHop, out: RouteHop, brief: Brief): RouteHop {
  if (brief.stops.length === 1) return bySameAirports(back, out);
  const airport = out.way?.main.to;
  const isNear = airport && back.from && distanceKm(airport, back.from) < BACK_TO_AIRPORT_KM;
  return isNear && drives(brief) ? bySameAirports(back, out) : back;
}

/** The airport that the traveller named for the way out or home. It lapses with the stops near it, or with flying. */
function gatewayFor({ gateways, travelBy, returnBy }: Brief, role: RouteHop["role"], stop?: RouteStop) {
  const [code, by] =
    role === "home" ? [gateways?.out ?? gateways?.in, returnBy] : [gateways?.in, stop?.arriveBy];
  const airport = role !== "between" && (by ?? travelBy ?? "plane") === "plane" && findAirport(code ?? "");
  return airport && stop && distanceKm(airport, stop.place) < LIMITS.gatewayKm
    ? { airports: [airport.iata] }
    : undefined;
}

/** With no journey home to plan, a hire car must still be driven to the airport that the party leaves from. */
function dropOffFor(brief: Brief, last: RouteStop, tickets: Ticket[]): End | undefined {
  const { gateways, oneWay, alreadyThere } = brief;
  const airport = findAirport(gateways?.out ?? (oneWay ? undefined : gateways?.in) ?? "");
  const onlyArrive = tickets.every(({ to }) => to && nearestStop(brief.stops, to));
  if (!airport || !(alreadyThere || oneWay) || brief.gettingAround !== "hire_car" || !onlyArrive)
    return undefined;
  const km = distanceKm(airport, last.place);
  return km > LOCAL_KM && km < BACK_TO_AIRPORT_KM
    ? { ...spotAt(airport), name: airport.name, airports: [] }
    : undefined;
}

export function* hopsOf(brief: Brief, stops: RouteStop[], tickets: Ticket[]): Steps<RouteHop[]> {
  const home = homeOf(brief, tickets);
  const hops = yield* mapInSteps([...stops, undefined], (next, index): RouteHop => {
    const last = stops[index - 1];
    const role = !last ? "out" : next ? "between" : "home";
    const gateway =
      role === "home" && last?.fliesFrom
        ? { airports: [last.fliesFrom] }
        : gatewayFor(brief, role, last ?? next);
    const from = last ? { ...endOf(last), ...gateway } : home;
    const dropOff = last && !next ? dropOffFor(brief, last, tickets) : undefined;
    const to = next ? { ...endOf(next), ...gateway } : brief.oneWay ? dropOff : (home ?? dropOff);
    const general = role === "between" ? (brief.betweenStopsBy ?? brief.travelBy) : brief.travelBy;
    // Whoever drives to a place has a car to bring home.
    const driven = stops[0]?.arriveBy === "car" && stops.length === 1 ? "car" : undefined;
    const byRoad = last?.isHalt || dropOff ? "car" : undefined;
    const wayHome = last?.fliesFrom ? "plane" : (byRoad ?? brief.returnBy ?? driven);
    const named = (next ? next.arriveBy : wayHome) ?? (gateway && "plane") ?? general;
    // Whoever has a car does not take a coach for want of a train.
    const isNoTrain =
      named === "train" && drives(brief) && from && to && chooseWay(from, to, named).way.main.mode === "bus";
    const asked = (isNoTrain ? undefined : named) ?? impliedWay(brief, role);
    // Leg ids say "home" where a stop has the home town's name, so that they stay unique.
    const homeKey = home && !stops.some(({ key }) => key === slug(home.name)) ? slug(home.name) : "home";
    const id = `leg:${last?.key ?? homeKey}:${next?.key ?? homeKey}`;
    return {
      id,
      margin: brief.advice?.margins?.find(({ legId }) => legId === id),
      isLayover: last?.nights === 0 || next?.nights === 0,
      role,
      from,
      to,
      ...(from && to && chooseWay(from, to, asked)),
      bases: { from: bedAt(last), to: bedAt(next) },
      asked,
      part: role === "out" ? brief.departTime : role === "home" ? brief.returnTime : undefined,
      booked: [],
    };
  });
  const [out] = hops.slice(0, 1).map((hop) => advisedHop(hop, brief.advice));
  return yield* mapInSteps(hops, (estimated, index) => {
    const isReturn = out && estimated.role === "home" && !brief.gateways?.out;
    const hop = advisedHop(isReturn ? backAsTheyCame(estimated, out, brief) : estimated, brief.advice);
    const ends = { from: stops[index - 1]?.place, to: stops[index]?.place };
    return hop.way
      ? { ...hop, way: asTheyGetAround(inSeason(hop.way, monthOfTravel(brief)), brief, ends) }
      : hop;
  });
}
