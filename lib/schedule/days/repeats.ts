import { destinationFor } from "@/lib/atlas/guide/guide";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { slugOf } from "@/lib/trip/basics/names";
import type { Place } from "@/lib/trip/basics/values";
import type { Item } from "@/lib/trip/trip";
import { isHeld } from "@/lib/trip/items";
import type { Candidate } from "./candidates";
import { SAME_PLACE_KM } from "./nearby";

/** Two lists put one sight this far apart, under two names. */
const SAME_SIGHT_KM = 2.5;
/** Sights of one name within this distance are the same. Further apart they only share a name, such as "Old Town". */
const NAMESAKE_KM = 15;

/** The trip beyond one area: its other stops, the sights that the guide lists for them, and what is planned already. */
export type Elsewhere = { stops: Place[]; sights: Candidate[]; planned: Item[] };

/** Whether an outing would go where the trip goes anyway. A stop's own sights are always its own. */
export function isARepeat(
  { draft, at, wish, isPlain }: Candidate,
  from: Place,
  { stops, sights, planned }: Elsewhere,
): boolean {
  const { journey, place } = draft;
  if (wish || isPlain || !at || !place) return false;
  const isIt = (other: Item["place"], km: number) =>
    other !== undefined &&
    isWithinKm(other, at, slugOf(other.name) === slugOf(place.name) ? NAMESAKE_KM : km);
  if (!journey)
    return (
      !destinationFor(from) &&
      [...sights.map((sight) => sight.draft), ...planned].some((other) => isIt(other.place, 0))
    );
  return (
    stops.some((stop) => isIt(stop, SAME_PLACE_KM)) ||
    sights.some((sight) => isIt(sight.draft.place, SAME_SIGHT_KM)) ||
    planned.some(
      (item) => item.id !== draft.id && isIt(item.place, item.journey ? SAME_PLACE_KM : SAME_SIGHT_KM),
    )
  );
}

/** Whether it is a day trip of our choosing to where the traveller has now asked to go. */
export const givesWayTo = (item: Item, { at }: Candidate) =>
  item.kind === "visit" &&
  !!item.journey &&
  !isHeld(item) &&
  !item.wish &&
  !!item.place &&
  !!at?.journey &&
  isWithinKm(item.place, at, SAME_PLACE_KM);
