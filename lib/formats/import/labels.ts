/** Any of these as whole words. `\b` would end a word at an accented letter. */
export const wordsPattern = (words: string) =>
  new RegExp(`(?<![\\p{L}\\d])(?:${words})(?![\\p{L}\\d])`, "iu");

/** The values of lines such as "From: Oslo". */
export const labelled = (text: string, labels: string): string[] =>
  [...text.matchAll(new RegExp(`^(?:${labels})\\.? ?: ?(.+)$`, "gim"))].map(([, value = ""]) => value);
