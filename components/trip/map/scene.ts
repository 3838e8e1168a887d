import type { AgendaDay } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Item, Trip } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { greatCircle, longitudeNear, type Position, unwrap } from "./geometry";

export type Pin = { at: Position; name: string; item?: Item; number?: number };
export type MapLine = { positions: Position[]; dashed: boolean };
export type Scene = { pins: Pin[]; lines: MapLine[] };

/** An airport this close to a city of the trip needs no pin of its own. */
const SAME_CITY_KM = 100;

function linesOf(hops: { from: Point; to: Point; dashed: boolean }[]): MapLine[] {
  let near: number | undefined;
  return hops.map(({ from, to, dashed }) => {
    const positions = unwrap(greatCircle(from, to), near);
    near = positions.at(-1)?.[0];
    return { positions, dashed };
  });
}

/** The map repeats sideways, and a pin belongs in the copy of the world where its lines are. */
function positionOf({ lon, lat }: Point, lines: MapLine[]): Position {
  const longitudes = lines.flatMap(({ positions }) => positions.map(([each]) => each));
  const middle = longitudes.length > 0 ? (Math.min(...longitudes) + Math.max(...longitudes)) / 2 : lon;
  return [longitudeNear(lon, middle), lat];
}

function legsScene(items: Item[], cities: Point[]): Scene {
  const hops = items.flatMap(({ from, to, kind }) =>
    from && to ? [{ from, to, dashed: kind === "flight" }] : [],
  );
  const lines = linesOf(hops);
  const points = [...cities];
  for (const point of items.flatMap(({ from, to, place }) => [from, to, place])) {
    if (point && points.every((known) => distanceKm(known, point) > SAME_CITY_KM)) {
      points.push({ ...point, name: point.iata ?? point.name });
    }
  }
  return { lines, pins: points.map((point) => ({ at: positionOf(point, lines), name: point.name })) };
}

const citiesOf = (brief: Brief | undefined) => [
  ...(brief?.origin && !brief.alreadyThere ? [brief.origin] : []),
  ...(brief?.stops.map(({ place }) => place) ?? []),
];

/** A day's stops in order; on a day of nothing but travel its legs; with no day, the route between cities. */
export function sceneOf(trip: Trip, brief: Brief | undefined, day: AgendaDay | undefined): Scene {
  if (!day) return legsScene(trip.items, citiesOf(brief));
  const stops = day.entries.flatMap(({ item, number }) =>
    item.place && item.kind !== "stay" ? [{ point: item.place, item, number }] : [],
  );
  const first = stops[0]?.point;
  const items = day.entries.map(({ item }) => item);
  if (!first) return legsScene(day.stay ? [...items, day.stay] : items, []);

  const bed = day.stay?.place;
  const stay =
    bed && distanceKm(bed, first) < 2 * SAME_CITY_KM
      ? [{ point: bed, item: day.stay, number: undefined }]
      : [];
  const lines = linesOf(
    stops.flatMap(({ point }, index) => {
      const next = stops[index + 1];
      return next ? [{ from: point, to: next.point, dashed: false }] : [];
    }),
  );
  const pins = [...stay, ...stops].map(({ point, item, number }) => ({
    at: positionOf(point, lines),
    name: point.name,
    item,
    number,
  }));
  return { lines, pins };
}
