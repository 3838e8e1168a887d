export function wordList(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** Turns `{ standard: "variant variant" }` into a lookup from variant to standard. */
export function variantTable(variants: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(variants).flatMap(([standard, words]) =>
      wordList(words).map((word) => [word, standard] as const),
    ),
  );
}
