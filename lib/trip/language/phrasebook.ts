import type { Brief } from "../brief";
import type { Trip } from "../trip";
import { cutterFor, HOLE } from "./patterns";

// Our own words are English. For a traveller who writes in another language, a model translates their patterns once,
// and they are looked up wherever the trip is shown. The trip itself is stored in English.

/** Puts a text into the traveller's language, as far as the phrasebook goes. */
export type Phrase = (text: string) => string;

export const asWritten: Phrase = (text) => text;

/** The trip's language, unless that is ours. */
export function foreignLanguage(brief: Brief | undefined): string | undefined {
  const language = brief?.advice?.language;
  return language && !/^en\b/i.test(language) ? language : undefined;
}

/** Dates are written in the trip's language, and units stay those of the reader's region. */
export function localeFor(brief: Brief | undefined, readers: string): string {
  const language = foreignLanguage(brief);
  if (!language) return readers;
  const [ofTrip, ofReader] = [new Intl.Locale(language).maximize(), new Intl.Locale(readers).maximize()];
  return ofTrip.language === ofReader.language
    ? readers
    : new Intl.Locale(ofTrip, { region: brief?.origin?.country ?? ofReader.region }).baseName;
}

/** Whether a pattern has English words to translate. A code such as KIX has none, nor has a name in another script. */
const hasWords = (pattern: string) => /[a-z]/.test(pattern.replace(HOLE, ""));

/** `onLookUp` hears of every pattern and name that is looked up, which is how the phrasebook's gaps are found. */
export function phrasing(
  trip: Trip,
  brief: Brief | undefined,
  locale: string,
  onLookUp?: (pattern: string) => void,
): Phrase {
  if (!brief || !foreignLanguage(brief)) return asWritten;
  const book = new Map(brief.advice?.phrases);
  const cut = cutterFor(trip, brief, locale);
  function lookUp(pattern: string): string {
    if (hasWords(pattern)) onLookUp?.(pattern);
    return book.get(pattern) ?? pattern;
  }
  return (text) =>
    cut(text)
      .map(({ before, pattern, values }) => {
        const filled = lookUp(pattern).replace(HOLE, (hole) => {
          const value = values.get(hole) ?? hole;
          return hole.startsWith("{name") ? lookUp(value) : value;
        });
        return before + filled;
      })
      .join("");
}

/** A translation that loses, repeats or invents a value would misstate the trip. */
export function keepsValues(pattern: string, translation: string): boolean {
  const holes = (text: string) => text.match(HOLE)?.sort().join();
  return holes(pattern) === holes(translation);
}
