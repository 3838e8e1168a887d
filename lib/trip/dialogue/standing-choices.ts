import type { Choice } from "./question";
import type { Place } from "../basics/values";

// Buttons that answer no question. The page shows their labels, and the coordinator knows them by those.

/** Under a first trip, to show the kinds of thing to ask. */
export const NEXT_STEPS: Choice[] = [
  { label: "What will it cost?", topic: { about: "cost" } },
  { label: "Add a night", operations: [{ op: "set_length", by: 1 }] },
  { label: "More food", operations: [{ op: "add_wish", list: "interests", name: "food" }] },
];

/** The first page sends a pasted plan under these words. */
export const CHECK_MY_PLAN = "Check my plan";

export const FIX_ALL = { label: "Fix them all", operations: [{ op: "fix" }] } satisfies Choice;

export function suggestionLabel({ name, country }: Pick<Place, "name" | "country">): string {
  const countryName = new Intl.DisplayNames("en", { type: "region" }).of(country);
  return countryName === name ? name : `${name}, ${countryName}`;
}
