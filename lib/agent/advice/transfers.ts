import { findAirport } from "@/lib/atlas/airports";
import { least } from "@/lib/schedule/route/ways/way";
import { type Advice, LEAST_AIRPORT_MINUTES, type Margin, SHIP } from "@/lib/trip/advice";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import type { Place } from "@/lib/trip/basics/values";
import type { Brief } from "@/lib/trip/brief";
import { isLeg } from "@/lib/trip/items";
import { LIMITS } from "@/lib/trip/limits";
import type { Change } from "@/lib/trip/operations";
import { clockMinutes, localMinutes, minutesBetween } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { ToolError } from "../tool-calls/tool";
import { NEAR_KM } from "./plausible";

const MOST_MINUTES = 12 * 60;

/** What retiming a booked flight's transfer means: more or less time at the airport. Undefined for any other change. */
export function marginFor(change: Change, trip: Trip | undefined): Margin | undefined {
  if (change.op !== "retime" || !trip) return undefined;
  const [, legId, side] = /^(leg:.+):(start|end)-\d+$/.exec(change.itemId) ?? [];
  const legs = trip.items.filter(isLeg);
  const transfer = legs.find(({ id }) => id === change.itemId);
  const steps = legs.filter(({ id }) => id.startsWith(`${legId}:${side}-`));
  const [first, last] = [steps[0], steps.at(-1)];
  if (!legId || !transfer || !first || !last) return undefined;
  const flight = side === "start" ? legs[legs.indexOf(last) + 1] : legs[legs.indexOf(first) - 1];
  if (flight?.kind !== "flight" || flight.basis !== "booked") return undefined;

  const later = clockMinutes(change.start) - localMinutes(transfer.start);
  const [field, minutes] =
    side === "start"
      ? (["boarding", minutesBetween(last.end, flight.start) - later] as const)
      : (["alighting", minutesBetween(flight.end, first.start) + later] as const);
  if (minutes < LEAST_AIRPORT_MINUTES[field] || minutes > MOST_MINUTES)
    throw new ToolError(
      `${transfer.title} at ${change.start} would leave ${minutes} minutes at the airport.`,
    );
  return { legId, [field]: minutes };
}

/** The airport of the trip that a text names, as the other end of a ride from or to `stop`. */
export function airportNamed(text: string, stop: Place, { gateways }: Brief, trip?: Trip): Place | undefined {
  const flown = trip?.items.flatMap(({ kind, from, to, anchor, place }) =>
    kind === "flight" ? [from?.iata, to?.iata] : anchor === "airport" ? [place?.iata] : [],
  );
  const airports = [...(flown ?? []), gateways?.in, gateways?.out]
    .flatMap((code) => findAirport(code ?? "") ?? [])
    .filter((airport) => isWithinKm(airport, stop, NEAR_KM.airport));
  const found =
    airports.find(({ iata }) => text.split(/\W+/).includes(iata)) ??
    (/airport/i.test(text)
      ? (findByName(text, airports, ({ name }) => [name]) ??
        least(airports, (each) => distanceKm(each, stop)))
      : undefined);
  if (!found) return undefined;
  const { name, lat, lon, country, timeZone } = found;
  return { name, lat, lon, country, timeZone, airports: [] };
}

const QUAY = /\b(ship|cruise|port|terminal|pier|quay|dock|berth|harbou?r)\b/i;

/** The two ends of a port day's ride, where a leg names the ship, its quay or its port at one of them. */
export function shoreRideNamed(given: { from: string; to: string }, { stops }: Brief) {
  const calls = stops.filter(({ call }) => call?.by === "ship");
  const words = `${given.from} ${given.to}`;
  const stop =
    calls.length === 1
      ? calls[0]
      : calls.find(({ place }) => findByName(place.name, [words], (text) => [text]));
  if (!stop) return undefined;
  const { place, call } = stop;
  const isQuay = (text: string) =>
    fold(text) !== fold(place.name) && (QUAY.test(text) || fold(text).includes(fold(call?.port ?? SHIP)));
  if (isQuay(given.from) === isQuay(given.to)) return undefined;
  const ship = { ...place, name: SHIP };
  return isQuay(given.from) ? { from: ship, to: place } : { from: place, to: ship };
}

export function withMargin(advice: Advice, margin: Margin): Advice {
  const { margins = [] } = advice;
  const was = margins.find(({ legId }) => legId === margin.legId);
  const others = margins.filter((other) => other !== was);
  return { ...advice, margins: [...others, { ...was, ...margin }].slice(-2 * LIMITS.stops) };
}
