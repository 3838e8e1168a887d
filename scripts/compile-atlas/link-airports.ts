import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import type { SourceAirport } from "./airports";
import { append } from "./files";
import type { Town } from "./towns";

/** Finds what lies within some half-degree cells of a point. Its keys are numbers because it is asked of every town. */
export function grid<T extends Coordinates>(points: T[], rings: number): (point: Coordinates) => T[] {
  const cellOf = ({ lat, lon }: Coordinates) => Math.floor(lat * 2) * 720 + Math.floor(lon * 2);
  const cells = new Map<number, T[]>();
  for (const point of points) append(cells, cellOf(point), point);
  const steps = Array.from({ length: 2 * rings + 1 }, (_, step) => step - rings);
  const neighbours = steps.flatMap((north) => steps.map((east) => north * 720 + east));
  const around = new Map<number, T[]>();
  return (point) => {
    const cell = cellOf(point);
    let near = around.get(cell);
    if (!near) {
      near = [];
      for (const offset of neighbours) {
        const found = cells.get(cell + offset);
        if (found) near.push(...found);
      }
      around.set(cell, near);
    }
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
/** Scales down the appeal of an airport in another country, since a border and often a sea lie on the way. */
const ABROAD = 0.15;
/** The share of the first airport's appeal that another needs, to be listed too. */
const LEAST_SHARE = { own: 0.06, other: 0.15 };
/** An airport has lost half its appeal at this distance, and loses the rest quickly. */
const FADE_KM = 30;
/** With less traffic than this, a town's own airport may lose to a larger one further off. */
const USEFUL_TRAFFIC = 2500;

export function airportsUsedBy(town: Town, nearby: SourceAirport[], own: SourceAirport[]): string[] {
  const ranked = (own.length > 0 ? [...new Set([...own, ...nearby])] : nearby).map((airport) => {
    const isOwn = own.includes(airport);
    const km = isOwn ? 10 : Math.max(10, distanceKm(town, airport));
    const traffic = Math.max(airport.traffic ?? 0, 30);
    const far = km / FADE_KM;
    const appeal =
      (traffic / (1 + far * far * far)) * (airport.country === town.country ? 1 : ABROAD / Math.max(1, far));
    return { iata: airport.iata, isOwn, leads: isOwn && traffic >= USEFUL_TRAFFIC, appeal };
  });
  const top = best(ranked, ({ leads, appeal }) => (leads ? 1e6 : 0) + appeal)?.appeal ?? 0;
  return ranked
    .filter(({ isOwn, appeal }) => appeal >= top * LEAST_SHARE[isOwn ? "own" : "other"])
    .sort((a, b) => Number(b.leads) - Number(a.leads) || b.appeal - a.appeal)
    .slice(0, MOST_AIRPORTS)
    .map(({ iata }) => iata);
}
