import type { Item } from "../trip";

export const AI_SUGGESTION = "AI suggestion";

/** How far to trust a place that no source confirms. What the traveller named is theirs, and only its spot is the model's. */
export function doubtAbout({ unverified, place, chosen, wish, kind, writtenFor }: Item): string | undefined {
  if (!unverified) return undefined;
  // "A picnic" or "tapas near the square" claims no place that could be wrong.
  if (!place && kind === "meal" && writtenFor) return chosen ? undefined : AI_SUGGESTION;
  if (!place) return "Unverified place";
  return (chosen ?? wish) ? "Located by AI" : AI_SUGGESTION;
}
