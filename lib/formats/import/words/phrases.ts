import { plainLetters } from "@/lib/trip/basics/fold";

const WORD = /[\p{L}\p{M}\d]+/gu;
/** What may stand between two words of one phrase. */
const JOINT = /^(?:[ .'’°&/-]|\. |[°:] | [&-] )$/;

/** In lower case and without accents, and of the same length, so that a position holds in both. */
export const plainOf = (text: string) =>
  text.replace(/[A-Z]+|[^\0-\x7f]/g, (letters) =>
    letters < "\x80" ? letters.toLowerCase() : (plainLetters(letters)[0] ?? letters),
  );

export const wordsIn = (plain: string): string[] => plain.match(WORD) ?? [];

export type DocumentPhrase<Meaning> = { meaning: Meaning; from: number; to: number; words: string };

/** Finds the phrases of a vocabulary in a plain line. Where two overlap, the earlier and then the longer wins. */
export function phraseFinder<Meaning extends string>(vocabulary: Record<Meaning, string>) {
  const meanings = new Map<string, Meaning>();
  const beginnings = new Set<string>();
  for (const [meaning, list] of Object.entries<string>(vocabulary)) {
    for (const phrase of plainOf(list).split(",")) {
      const words = wordsIn(phrase);
      if (!meanings.has(words.join(" "))) meanings.set(words.join(" "), meaning as Meaning);
      for (let count = 1; count < words.length; count++) beginnings.add(words.slice(0, count).join(" "));
    }
  }

  return (plain: string): DocumentPhrase<Meaning>[] => {
    const all = [...plain.matchAll(WORD)].map(({ 0: word, index }) => ({
      word,
      from: index,
      to: index + word.length,
    }));
    const found: DocumentPhrase<Meaning>[] = [];
    for (const [index, { from }] of all.entries()) {
      if (from < (found.at(-1)?.to ?? 0)) continue;
      let longest: DocumentPhrase<Meaning> | undefined;
      let [words, end] = ["", from];
      for (let next = index; !words || beginnings.has(words); next++) {
        const each = all[next];
        if (!each || (words && !JOINT.test(plain.slice(end, each.from)))) break;
        [words, end] = [words ? `${words} ${each.word}` : each.word, each.to];
        const meaning = meanings.get(words);
        if (meaning) longest = { meaning, from, to: end, words };
      }
      if (longest) found.push(longest);
    }
    return found;
  };
}
