import { isDeepStrictEqual } from "node:util";
import { mapInSteps, type Steps } from "@/lib/steps";
import { leavesOtherDays } from "./changes/days/limits";
import { plain } from "./changes-between";
import { isBriefOperation } from "@/lib/trip/operations";
import { lineOf } from "./grammar/line";
import type { Token } from "./grammar/meaning";
import { phrase } from "./grammar/rule";
import { tokenise } from "./grammar/tokens";
import { stopNamedBy } from "./changes/where/plain-words";
import { clausesOf, sentencesOf, statementsOf } from "./learned/clauses";
import type { Intent } from "./learned/labels";
import { isPutAsARequest } from "./learned/plain-cues";
import { BELIEF } from "./learned/sentence";
import { readMessage } from "./read-message";
import type { Reading } from "./reading";
import { isFiller } from "./words/filler";

/** Each clause reads the message again. */
const LONGEST_CHECKED = 600;
const MOST_CLAUSES = 8;
/** A clause with fewer words is a fragment, and is not checked by itself. */
const LEAST_WORDS = 3;
/** Without the plain words of a request, a clause is as likely to be the reason for one. */
const SURELY_ASKS = 0.8;

const REFERS_BACK = /^(it|them|those|that|both)$/;

/** "No, stay in Vienna" is done by leaving it be. */
const keepsAStop = phrase("^ (we|i)? (want to|will|are)? (stay*|remain*|keep*) (in|at)? <place> $");

const asksForNoChange = (intent: Intent) =>
  /^(none|ask_.*|what_if|yes|no|greeting|thanks|approval|farewell|unhappy)$/.test(intent);

const outcomeOf = ({ brief, operations, doubts, asks }: Reading) =>
  plain([brief, operations.filter((each) => !isBriefOperation(each)), doubts.length, asks.length]);

/** Whether the trip is, or is about to be, as the clause would have it by itself. */
function isMet(alone: Reading, whole: Reading): boolean {
  const isCovered = alone.operations.every(
    (operation) =>
      !isBriefOperation(operation) &&
      whole.operations.some((other) =>
        "itemId" in operation && "itemId" in other
          ? operation.itemId === other.itemId
          : isDeepStrictEqual(operation, other),
      ),
  );
  return alone.operations.length > 0 && (isCovered || isDeepStrictEqual(alone.brief, whole.brief));
}

function isLeftUndone(whole: Reading, clause: Token[]): boolean {
  const { text, before, brief, context } = whole;
  const [start, end] = [clause[0]?.start ?? 0, clause.at(-1)?.end ?? 0];
  const alone = readMessage(text.slice(start, end), brief, context);
  const sentence = whole.tokens.find((token) => token.end > start)?.sentence;
  // News that has been dealt with is taken out of the message's sentences.
  if (!sentence || !whole.sentences.includes(sentence) || sentence.isQuestion) return false;
  // "We want 8 nights, so add one" gives a reason, and then the wish.
  if (/^[\s,]*so (?!that)/i.test(text.slice(end))) return false;
  if (leavesOtherDays(whole, alone.tokens)) return false;
  if (keepsAStop(alone) && alone.tokens.some((token) => stopNamedBy(whole, token, whole.brief))) return false;
  const [own] = alone.sentences;
  const [intent = "none"] = own?.ranked ?? [];
  // The weather is the reason for the move beside it.
  if (/^(rain|dry)$/.test(intent) && whole.operations.some(({ op }) => /^(move|swap)/.test(op))) return false;
  const belief = own?.belief(intent) ?? 0;
  const isAsking = isPutAsARequest(clause)
    ? !(asksForNoChange(intent) && belief >= BELIEF.sure)
    : !own || (!asksForNoChange(intent) && belief >= SURELY_ASKS && alone.operations.length > 0);
  if (!isAsking || isMet(alone, whole)) return false;
  const without = readMessage(text.slice(0, start) + text.slice(end), before, context);
  if (!isDeepStrictEqual(outcomeOf(without), outcomeOf(whole)) || without.assumed.size < whole.assumed.size)
    return false;
  // "Please add them" is done by the clause that names them.
  if (
    clause.some(({ symbol }) => REFERS_BACK.test(symbol)) &&
    without.operations.length > 0 &&
    !alone.subject
  )
    return false;
  // A clause with no value of its own may put the wish of another in other words.
  const hasValue = alone.tokens.some(({ meaning }) => meaning && meaning.kind !== "used");
  return hasValue || belief < BELIEF.sure || !without.means(intent);
}

/**
 * The clauses of a follow-up that ask for something and came to nothing, in the traveller's words. A clause came to
 * nothing if the message means the same without it, so no step has to keep account of the words that it uses.
 */
export function* clausesNotDone(reading: Reading): Steps<string[]> {
  // Where nothing is done or answered, the reply says so anyway.
  if (reading.operations.length + reading.asks.length === 0 || reading.means("what_if")) return [];
  if (!reading.trip || reading.text.length > LONGEST_CHECKED || reading.foreign) return [];
  const clauses = sentencesOf(tokenise(reading.text)).flatMap(statementsOf);
  if (clauses.length < 2) return [];
  const checked = clauses.filter(({ length }) => length >= LEAST_WORDS).slice(0, MOST_CLAUSES);
  const undone = yield* mapInSteps(checked, (clause) =>
    isLeftUndone(reading, clause) ? [reading.textOf(clause)] : [],
  );
  return undone.flat();
}

const LISTS_MORE = /^(a|an|some|the|maybe|to|see|visit|try|get|have|<place>|<sight>)$/;
const wishes = phrase(
  "(want*|like|love|hope*|keen|need*) (to not-before(be|fly|leave|stay|travel|spend|plan|book|keep|know|make|avoid|visit $|go not-before(to|on|for|up)) _|a|an|1|some)|must (see|do)|(can|could) we",
);

/**
 * The same for a first message. That is mostly background, so only the parts of a plain wish are checked, and only
 * those in which no value has a part to play.
 */
export function* wishesNotDone(whole: Reading): Steps<string[]> {
  const { text, before, context } = whole;
  const unused = sentencesOf(whole.tokens).flatMap((sentence) => {
    const clauses = clausesOf(sentence.filter(({ symbol }) => symbol !== "."));
    const first = clauses.findIndex((clause) => wishes({ line: lineOf(clause) }));
    return clauses.filter(
      (clause, at) =>
        first >= 0 &&
        (at === first || (at > first && LISTS_MORE.test(clause[0]?.symbol ?? ""))) &&
        !clause[0]?.sentence?.isQuestion &&
        clause.every(({ symbol, role = "aside" }) => symbol !== "<used>" && role === "aside") &&
        clause.some(
          ({ symbol }) => /^(\p{L}{3}|<(place|sight|interest)>)/u.test(symbol) && !isFiller(symbol),
        ),
    );
  });
  const checked = whole.foreign || text.length > 3 * LONGEST_CHECKED ? [] : unused.slice(0, MOST_CLAUSES / 2);
  const undone = yield* mapInSteps(checked, (clause) => {
    const without = readMessage(
      text.slice(0, clause[0]?.start) + text.slice(clause.at(-1)?.end),
      before,
      context,
    );
    return isDeepStrictEqual(outcomeOf(without), outcomeOf(whole)) ? [whole.textOf(clause)] : [];
  });
  return undone.flat();
}
