import type { Item } from "./trip";

export const AI_SUGGESTION = "AI suggestion";

/** How far to trust a place that no source confirms. What the traveller named is theirs, and only its spot is the model's. */
export function doubtAbout({ unverified, place, chosen, wish }: Item): string | undefined {
  if (!unverified) return undefined;
  if (!place) return "Unverified place";
  return (chosen ?? wish) ? "Located by AI" : AI_SUGGESTION;
}
