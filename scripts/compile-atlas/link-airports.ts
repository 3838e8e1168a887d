import { fold } from "@/lib/atlas/fold";
import { cellKey, cellKeysAround } from "@/lib/atlas/index-keys";
import { type Coordinates, distanceKm } from "@/lib/trip/geo";
import type { SourceAirport } from "./airports";
import { append } from "./files";
import type { Town } from "./towns";

/** Finds what lies within some half-degree cells of a point. */
export function grid<T extends Coordinates>(points: T[], rings: number): (point: Coordinates) => T[] {
  const cells = new Map<string, T[]>();
  for (const point of points) append(cells, cellKey(point), point);
  const around = new Map<string, T[]>();
  return (point) => {
    const key = cellKey(point);
    const near = around.get(key) ?? cellKeysAround(point, rings).flatMap((cell) => cells.get(cell) ?? []);
    around.set(key, near);
    return near;
  };
}

export function best<T>(candidates: T[], score: (candidate: T) => number): T | undefined {
  let winner: T | undefined;
  let highest = -Infinity;
  for (const candidate of candidates) {
    const value = score(candidate);
    if (value > highest) [winner, highest] = [candidate, value];
  }
  return winner;
}

/** The town that the airport's record names, or failing that the likeliest one close by. */
export function townServed(airport: SourceAirport, named: Town[], nearby: Town[]): Town | undefined {
  const within = (towns: Town[], km: number) =>
    towns.filter((town) => town.country === airport.country && distanceKm(town, airport) < km);
  const isNamesake = (town: Town) => fold(town.name) === fold(airport.city);
  return (
    best(
      named.filter((town) => distanceKm(town, airport) < 120),
      (town) => town.prominence + (isNamesake(town) ? 1 : 0) - distanceKm(town, airport) / 50,
    ) ?? best(within(nearby, 40), (town) => town.prominence - distanceKm(town, airport) / 15)
  );
}

const MOST_AIRPORTS = 4;
/** An airport loses two thirds of its appeal with each such distance. */
const FADE_KM = 25;
/** With less traffic than this, a town's own airport may lose to a larger one further off. */
const USEFUL_TRAFFIC = 2500;

export function airportsUsedBy(town: Town, nearby: SourceAirport[], own: SourceAirport[]): string[] {
  const ranked = [...new Set([...own, ...nearby])]
    .map((airport) => {
      const isOwn = own.includes(airport);
      const km = isOwn ? 10 : Math.max(10, distanceKm(town, airport));
      const traffic = Math.max(airport.traffic ?? 0, 30);
      const appeal = traffic ** 0.8 * Math.exp(-km / FADE_KM) * (airport.country === town.country ? 1 : 0.1);
      return { iata: airport.iata, isOwn, leads: isOwn && traffic >= USEFUL_TRAFFIC, appeal };
    })
    .sort((a, b) => Number(b.leads) - Number(a.leads) || b.appeal - a.appeal);
  const top = ranked[0]?.appeal ?? 0;
  return ranked
    .filter(({ isOwn, appeal }) => appeal >= top * (isOwn ? 0.08 : 0.18))
    .slice(0, MOST_AIRPORTS)
    .map(({ iata }) => iata);
}
