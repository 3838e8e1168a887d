import { adviceAt } from "../advice";
import type { Brief } from "../brief";
import { fold } from "../basics/fold";
import { type Trip, type Item } from "../trip";
import { isWithinKm } from "../basics/geo";
import { slugOf } from "../basics/names";
import { type Point } from "../basics/values";

export const SPARE_RESTAURANTS_HEADING = "More places to eat (AI suggestions)";

const SAME_TABLE_KM = 0.4;

/** Two writers name one restaurant in different ways, and place it a street apart. */
function isAt({ title, place }: Item, eatery: Point): boolean {
  const words = slugOf(title).split("-");
  const sharesName = slugOf(eatery.name)
    .split("-")
    .some((word) => word.length > 3 && words.includes(word));
  return sharesName && !!place && isWithinKm(place, eatery, SAME_TABLE_KM);
}

/** The places to eat that a model found at the trip's stops, and that no day uses. */
export function spareRestaurants({ items }: Trip, brief?: Brief): string[] {
  const used = items.map(({ title, place }) => fold(`${title} ${place?.name ?? ""}`));
  const meals = items.filter(({ kind }) => kind === "meal");
  const { stops = [], advice } = brief ?? {};
  const lines = stops.flatMap(({ place }) =>
    (adviceAt(place, advice)?.eatIn ?? [])
      .filter(({ name }) => !used.some((words) => words.includes(fold(name))))
      .filter((eatery) => !meals.some((meal) => isAt(meal, eatery)))
      .map(({ name, why }) => `${name}${stops.length > 1 ? ` (${place.name})` : ""}${why ? `: ${why}` : ""}`),
  );
  return [...new Set(lines)];
}
