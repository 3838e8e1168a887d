import type { Match } from "../../grammar/match";
import type { Meaning } from "../../grammar/meaning";
import { anyOf, isInVocabulary } from "../../grammar/pattern";
import { rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";
import { isEverydayWord, isOrdinaryWord } from "../../words/ordinary-words";
import { CHILD, CHILDREN, COMPANION } from "../../words/party-words";

const COMPANION_OF_ONE = { kind: "people", are: "companions", count: 1 } as const;
const NO_PERSON =
  /^(dog|cat|pupp|pet|bike|camera|backpack|guitar|bag|suitcase|laptop|van|car|job|life|passport|savings|wallet)/;

/** "Me and Victoria". A name has a capital, or is no ordinary word. */
function friend(match: Match, { text }: Reading): Meaning | false {
  const word = /['’]s$/.test(match.text()) ? match.words().slice(0, -1) : match.words();
  const looksLikeName =
    !isOrdinaryWord(word) || (/^\p{Lu}\p{Ll}/u.test(match.text()) && !isEverydayWord(word));
  // Where the writer uses capitals at all, a name has one.
  if (/^\p{Ll}/u.test(match.text()) && /\p{Lu}\p{Ll}/u.test(text.slice(1))) return false;
  if (!looksLikeName && !/^(April|May|June)$/.test(match.text())) return false;
  if ((isInVocabulary(word) || /.{4}ing$/.test(word)) && !/^(april|may|june)$/.test(word)) return false;
  return COMPANION_OF_ONE;
}

/** A name after "my daughter" would otherwise part her from her age. */
export const nameRules = [
  rule("after(my (name (is|s)?|names)|(im|i am) called) <place>", () => ({ kind: "name" })),
  rule(
    `<place> before(, (my|our) ${COMPANION} $)`,
    (match, reading) => /^(for|with)$/.test(reading.symbolAt(match.span[0] - 1)) && { kind: "name" },
  ),
  rule(
    `after((${CHILD}|${CHILDREN}|${COMPANION}) ,?) not-before(i|and|${COMPANION}) _ (and not-before(i|me|my|our) _)?`,
    (match, { capitalsMatter }) =>
      capitalsMatter &&
      /^\p{Lu}\p{Ll}+( and \p{Lu}\p{Ll}+)?$/u.test(match.text()) &&
      !match.tokens().some(({ symbol }) => symbol !== "and" && isFiller(symbol)) && { kind: "name" },
  ),
];

const COMES_OR_NOT = anyOf(
  "(is|will be|are|s)? (not|also|now|no longer)? (coming|joining|tagging)",
  "(is|has|have|just|now|also)? (cant|cannot|couldnt|isnt|wont|pulled|dropped|bailed|backed|confirmed|said yes|(pulling|dropping|drops|backing) out|wants (to (come|join|tag)|in)|decided)",
  "(is|are)? (now|back)? (in|out) ($|too|now|after all)|(will|can) (come|join|make it)",
);

/** People who are known only by a name, a pronoun, or a word that the lists lack. */
export const friendRules = [
  rule("mr and mrs _?", () => ({ kind: "people", are: "adults", count: 2 })),
  rule(
    anyOf(
      "after(me (and|,)|me , _ (and|,)) _",
      `not-after(the|a|an|my|our) not-before(s) _ before(and (i|me)|and _ (are|cant|cannot|have|wont|want)|and <people> ${COMES_OR_NOT}|${COMES_OR_NOT})`,
      "after(count) _ before(in|out)|after(minus|<people> and) _ before($|are)",
    ),
    friend,
  ),
  rule(
    `after((me|myself) and) my name:(_{1,2}) before(want*|are|would|will|to|from|going|need|$)|my name:(_{1,2}) before(and (i|me) not-before(am|was)|(travels|comes|is (coming|travelling)) with me)`,
    (match) =>
      !match.tokens("name").some(({ symbol }) => isFiller(symbol) || NO_PERSON.test(symbol)) &&
      COMPANION_OF_ONE,
  ),
  rule(
    `(she|he|shes|hes) before(${COMES_OR_NOT})|after(add|including|count|bring*|invite*) (him|her) before($|in|too|along|to|please)`,
    () => ({ ...COMPANION_OF_ONE, isPronoun: true }),
  ),
];
