import { addMinutes, minutesBetween, zoneOf } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { partId, readPartId } from "@/lib/trip/day/driving";
import { directionLinks } from "./links";
import { spotAt } from "./ways/spots";
import type { Pause } from "./ways/way";

/** Words one part of a leg. */
export type TitleTo = (name: string, minutes: number) => string;

/** Where the whole drive ends, of which an item is the first part. */
export const endOfParts = (first: Item, items: Item[]) =>
  items.findLast(({ id }) => id !== first.id && readPartId(id).legId === first.id)?.to;

/** A leg's item cut into parts at each stop on the way. The first part keeps the leg's id, price and note. */
export function inParts(leg: Item, pauses: Pause[], titleTo: TitleTo): Item[] {
  const { from, to, kind, basis, source, mode = "car" } = leg;
  if (pauses.length === 0 || !from || !to) return [leg];
  const items: Item[] = [];
  let [origin, start, parts] = [from, leg.start, 0];
  function ride(target: Point, end: string) {
    items.push({
      ...(++parts > 1 ? { id: partId(leg.id, parts), kind, basis, source, mode } : leg),
      title: titleTo(target.name, minutesBetween(start, end)),
      start,
      end,
      from: origin,
      to: target,
      links: directionLinks(origin, target, mode),
    });
    [origin, start] = [target, end];
  }
  for (const { draft, minutes, after } of pauses) {
    const zone = zoneOf(leg.start) === zoneOf(leg.end) ? zoneOf(leg.start) : spotAt(draft.place).timeZone;
    if (after > 0) ride(draft.place, addMinutes(start, after, zone));
    items.push({ ...draft, start, end: addMinutes(start, minutes) });
    start = addMinutes(start, minutes);
  }
  ride(to, leg.end);
  return items;
}
