import { distance } from "fastest-levenshtein";
import { fold } from "./fold";
import { remembered } from "./remembered";

const FILLERS = new Set("the of and de du des la le el di da do d l s".split(" "));

const wordsOf = remembered((name) =>
  fold(name.replace(/['’]s\b/gi, "s"))
    .split(" ")
    .filter((word) => word && !FILLERS.has(word)),
);

export const slugOf = (name: string) => wordsOf(name).join("-").slice(0, 80);

function isAlike(typed: string, word: string): boolean {
  const shorter = Math.min(typed.length, word.length);
  const slips = shorter >= 8 ? 2 : 1;
  return shorter >= 5 && typed[0] === word[0] && distance(typed, word) <= slips;
}

/** Words that people add to a name without changing what it names: "the Louvre museum". */
const KINDS = new Set(
  "museum gallery cathedral basilica temple shrine district tour ticket tickets visit see day trip to".split(
    " ",
  ),
);

/** How well what a traveller typed names something: 0 is not at all, and 3 is word for word. */
function fitOf(typed: string[], name: string[]): number {
  if (typed.length === 0) return 0;
  if (typed.join("") === name.join("")) return 3;
  if (typed.every((word) => name.includes(word))) return 2;
  if (typed.every((word) => name.some((other) => word === other || isAlike(word, other)))) return 1;
  const bare = typed.filter((word) => !KINDS.has(word));
  return bare.length < typed.length && fitOf(bare, name) === 3 ? 1 : 0;
}

/** The thing that a traveller means by a name, whatever the case, accents and small slips. Ties go to the first. */
export function findByName<Thing>(
  typed: string,
  things: readonly Thing[],
  namesOf: (thing: Thing) => string[],
): Thing | undefined {
  const words = wordsOf(typed);
  const fits = things.map((thing) => Math.max(...namesOf(thing).map((name) => fitOf(words, wordsOf(name)))));
  const best = Math.max(0, ...fits);
  return best > 0 ? things[fits.indexOf(best)] : undefined;
}

const LONGEST_NAME_WORDS = 6;
const MOST_WORDS = 24;

/** What is found for the names within a text, in order. The longest name at each word wins, and names do not overlap. */
export function phrasesIn<Found>(text: string, find: (phrase: string) => Found | undefined): Found[] {
  const words = text
    .split(/[^\p{L}\p{N}'’.-]+/u)
    .filter(Boolean)
    .slice(0, MOST_WORDS);
  const all: Found[] = [];
  for (let at = 0; at < words.length; at++) {
    if (!slugOf(words[at] ?? "") && !/^\p{Lu}/u.test(words[at] ?? "")) continue;
    for (let length = Math.min(LONGEST_NAME_WORDS, words.length - at); length > 0; length--) {
      const found = slugOf(words[at + length - 1] ?? "")
        ? find(words.slice(at, at + length).join(" "))
        : undefined;
      if (found === undefined) continue;
      all.push(found);
      at += length - 1;
      break;
    }
  }
  return all;
}
