import type { Match } from "../../grammar/match";
import type { Meaning } from "../../grammar/meaning";
import { isInVocabulary } from "../../grammar/pattern";
import { rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isFiller } from "../../words/filler";
import { isEverydayWord, isOrdinaryWord } from "../../words/ordinary-words";
import { CHILD, CHILDREN, COMPANION } from "../../words/party-words";

/** "Me and Victoria". A name has a capital, or is no ordinary word. */
function friend(match: Match, { text }: Reading): Meaning | false {
  const word = match.words();
  const looksLikeName =
    !isOrdinaryWord(word) || (/^\p{Lu}\p{Ll}/u.test(match.text()) && !isEverydayWord(word));
  // Where the writer uses capitals at all, a name has one.
  if (/^\p{Ll}/u.test(match.text()) && /\p{Lu}\p{Ll}/u.test(text.slice(1))) return false;
  if (!looksLikeName && !/^(April|May|June)$/.test(match.text())) return false;
  if ((isInVocabulary(word) || /.{4}ing$/.test(word)) && !/^(april|may|june)$/.test(word)) return false;
  return { kind: "people", are: "companions", count: 1 };
}

/** A name after "my daughter" would otherwise part her from her age. */
export const nameRules = [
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

export const friendRule = rule(
  `after(me (and|,)|me , _ (and|,)) name:_|not-after(the|a|an|my|our) name:_ before(and (i|me)|and _ (are|cant|cannot|have|wont|want)|(is|will be)? (coming|joining)|(is|has|just|now|also)? (cant|cannot|isnt|wont|pulled|dropped|bailed|backed|wants (to (come|join)|in)|decided))`,
  friend,
);
