import { isDeepStrictEqual } from "node:util";
import { mapInSteps, type Steps } from "@/lib/steps";
import { leavesOtherDays } from "./changes/days/limits";
import { plain } from "./changes-between";
import { isBriefOperation } from "@/lib/trip/operations";
import type { Token } from "./grammar/meaning";
import { phrase } from "./grammar/rule";
import { tokenise } from "./grammar/tokens";
import { stopNamedBy } from "./changes/where/plain-words";
import { sentencesOf, statementsOf } from "./learned/clauses";
import type { Intent } from "./learned/labels";
import { isPutAsARequest } from "./learned/plain-cues";
import { BELIEF } from "./learned/sentence";
import { readMessage } from "./read-message";
import type { Reading } from "./reading";

/** Each clause reads the message again. */
const LONGEST_CHECKED = 600;
const MOST_CLAUSES = 8;
/** A shorter clause is a scrap of its neighbour. */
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
  if (leavesOtherDays(whole, alone.tokens)) return false;
  if (keepsAStop(alone) && alone.tokens.some((token) => stopNamedBy(whole, token, whole.brief))) return false;
  const [own] = alone.sentences;
  const [intent = "none"] = own?.ranked ?? [];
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
