import { adviceAt } from "../advice";
import type { Brief } from "../brief";
import { fold } from "../basics/fold";
import type { Trip } from "../trip";

export const SPARE_RESTAURANTS_HEADING = "More places to eat (AI suggestions)";

/** The places to eat that a model found at the trip's stops, and that no day uses. */
export function spareRestaurants({ items }: Trip, brief?: Brief): string[] {
  const used = items.map(({ title, place }) => fold(`${title} ${place?.name ?? ""}`));
  const { stops = [], advice } = brief ?? {};
  const lines = stops.flatMap(({ place }) =>
    (adviceAt(place, advice)?.eatIn ?? [])
      .filter(({ name }) => !used.some((words) => words.includes(fold(name))))
      .map(({ name, why }) => `${name}${stops.length > 1 ? ` (${place.name})` : ""}${why ? `: ${why}` : ""}`),
  );
  return [...new Set(lines)];
}
