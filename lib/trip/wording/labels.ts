import type { Item } from "../trip";

export const AI_SUGGESTION = "AI suggestion";
export const LOCATED_BY_AI = "Located by AI";

/** How far to trust a place that no source confirms. What the traveller named is theirs, and only its spot is the model's. */
export function doubtAbout({ unverified, place, chosen, wish, kind, writtenFor }: Item): string | undefined {
  if (!unverified) return undefined;
  // "A picnic" or "tapas near the square" claims no place that could be wrong.
  if (!place && kind === "meal" && writtenFor) return chosen ? undefined : AI_SUGGESTION;
  if (!place) return "Unverified place";
  return (chosen ?? wish) ? LOCATED_BY_AI : AI_SUGGESTION;
}

/** What follows a fact that is a model's word, and no source's. */
export const advisedMark = ({ advised }: Pick<Item, "advised">, fact: "opening" | "stepFree") =>
  advised?.includes(fact) ? " (says AI)" : "";
