import { isWithinKm } from "../basics/geo";
import { localDate } from "../basics/time";
import type { Item } from "../trip";

const NEXT_DOOR_KM = 0.6;

/** How many sights that followed one another, next door, a change has put on different days. */
export function neighboursParted(before: Item[], after: Item[]): number {
  const dates = new Map(after.map(({ id, start }) => [id, localDate(start)]));
  const visits = before.filter(({ kind, id }) => kind === "visit" && dates.has(id));
  return visits.filter(({ id, place, start }, at) => {
    const next = visits[at + 1];
    return (
      place &&
      next?.place &&
      localDate(start) === localDate(next.start) &&
      isWithinKm(place, next.place, NEXT_DOOR_KM) &&
      dates.get(id) !== dates.get(next.id)
    );
  }).length;
}
