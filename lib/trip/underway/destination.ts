import { fold } from "../basics/fold";
import { isLeg } from "../items";
import type { Item } from "../trip";
import type { Point } from "../basics/values";

/** Where to go. `words` can be shown to a driver, and `query` is what a maps app is asked for. */
export type Waypoint = { words: string; query: string };

const holds = (text: string, part: string) => fold(text).includes(fold(part));

/** The parts in order, each only if it adds something. */
const joined = (...parts: (string | undefined)[]) =>
  parts.reduce<string>(
    (text, part) => (!part || holds(text, part) ? text : text ? `${text}, ${part}` : part),
    "",
  );

const byName = (words: string): Waypoint => ({ words, query: words });
const byPoint = ({ name, lat, lon }: Point, town?: string): Waypoint => ({
  words: joined(name, town),
  query: `${lat},${lon}`,
});

/** A booking that could not be found on a map has the point of its town, or for a hotel that of a district. */
export function isLocated({ basis, kind, title, place }: Item, town?: string): boolean {
  if (!place) return false;
  if (basis !== "booked" || place.isFromMap) return true;
  return kind === "stay" ? holds(place.name, title) : place.name !== town;
}

/** An airport's point is on its runway, and a station's may be its town's, so both go by name. */
export const destinationAt = (point: Point, isStation = false): Waypoint =>
  point.iata && !point.name.includes(point.iata)
    ? byName(`${point.name} (${point.iata})`)
    : (point.iata ?? isStation)
      ? byName(point.name)
      : byPoint(point);

/** Where an item takes place, or where a flight or a booked journey starts. */
export function destinationOf(item: Item, town?: string): Waypoint | undefined {
  const { address, place, from, title, kind, basis } = item;
  if (address) return { words: address, query: address.includes(",") ? address : joined(address, town) };
  if (isLeg(item))
    return from && (kind === "flight" || basis === "booked") ? destinationAt(from, true) : undefined;
  // What lies out of town is not in the day's town.
  if (place && isLocated(item, town)) return byPoint(place, item.journey ? undefined : town);
  return place && byName(joined(title, town ?? place.name));
}

export const directionsFor = ({ query }: Waypoint) =>
  `https://www.google.com/maps/dir/?${new URLSearchParams({ api: "1", destination: query })}`;
