import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Stop } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, isWithinKm } from "@/lib/trip/basics/geo";

const DISTRICT_KM = 2;
const QUALIFIERS =
  "near by in around close to the and or area district quarter centre center north south east west upper lower norte sur nord sud dong gu";

/** Whether a stop's stay names a district that the point is in or near. Any word more, and it may name a hotel. */
export function isInChosenDistrict(point: Coordinates, { place, stay }: Stop): boolean {
  if (!stay || (stay.place && !isWithinKm(point, stay.place, DISTRICT_KM))) return false;
  if (/(^|, )(near|around|by|beside|close to|next to) /i.test(stay.name) && !/hotel/i.test(stay.name))
    return true;
  if (!stay.place) return false;
  const { stayIn = [], sights = [] } = destinationFor(place) ?? {};
  const areas = [place, ...stayIn, ...sights].filter(
    (area) => area === place || isWithinKm(area, point, 2 * DISTRICT_KM),
  );
  const known = new Set(fold([QUALIFIERS, ...areas.map(({ name }) => name)].join(" ")).split(" "));
  const words = fold(stay.name).split(" ");
  return !words.includes("hotel") && words.every((word) => known.has(word));
}
