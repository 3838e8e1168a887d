import type { AgendaDay } from "../day/agenda";
import { distanceKm } from "../basics/geo";
import { isLeg, isOuting } from "../items";
import { epochMs } from "../basics/time";
import type { Item } from "../trip";
import { destinationOf, isLocated } from "./destination";

/** Google Maps takes nine stops between a route's two ends. */
const MOST_POINTS = 11;
const LONGEST_WALK_KM = 12;
/** A stay farther than this from the first outing is that of another stop. */
const STAY_WITHIN_KM = 100;

/** Google Maps cannot route by public transport through stops, so such a day is walked or driven, by its length. */
function travelModeOf(items: Item[]): string {
  const points = items.flatMap(({ place }) => place ?? []);
  const km = points.reduce((sum, point, index) => sum + distanceKm(points[index - 1] ?? point, point), 0);
  const modes = items.flatMap(({ approach }) => approach?.mode ?? []);
  if (modes.includes("bike")) return "bicycling";
  const isWalked = modes.every((mode) => mode === "walk" || (mode === "transit" && km <= LONGEST_WALK_KM));
  return isWalked && (modes.length > 0 || km <= LONGEST_WALK_KM) ? "walking" : "driving";
}

/** A day's places in order. A flight or a train ends a stretch, and a drive does not. */
function stretchesOf({ entries, stay }: AgendaDay): Item[][] {
  const stretches: Item[][] = [[]];
  for (const { item, phase } of entries) {
    if (item.joiner || phase === "end") continue;
    if (isLeg(item) && item.mode !== "car") stretches.push([]);
    else if (item.place && (isOuting(item) || item.onTheWay)) stretches.at(-1)?.push(item);
  }
  return stretches.map((items) => {
    const [first] = items;
    const isFromStay =
      stay?.place &&
      first?.place &&
      epochMs(stay.start) <= epochMs(first.start) &&
      distanceKm(stay.place, first.place) <= STAY_WITHIN_KM;
    return isFromStay ? [stay, ...items] : items;
  });
}

/** The day as one route in Google Maps, or as several where it is cut by a journey or has too many stops. */
export function routesOf(day: AgendaDay): string[] {
  const queryOf = (item: Item) =>
    item.place && item.kind !== "stay" && isLocated(item, day.place)
      ? `${item.place.lat},${item.place.lon}`
      : // A bar would split the stop in two.
        destinationOf(item, day.place)?.query.replaceAll("|", " ");
  return stretchesOf(day).flatMap((items) => {
    const stops = items
      .flatMap((item) => queryOf(item) ?? [])
      .filter((stop, index, all) => stop !== all[index - 1]);
    const routes = [];
    for (let from = 0; from < stops.length - 1; from += MOST_POINTS - 1) {
      const [origin = "", ...between] = stops.slice(from, from + MOST_POINTS);
      const destination = between.pop() ?? "";
      const query = new URLSearchParams({ api: "1", origin, destination, travelmode: travelModeOf(items) });
      if (between.length > 0) query.set("waypoints", between.join("|"));
      routes.push(`https://www.google.com/maps/dir/?${query}`);
    }
    return routes;
  });
}
