import { finish, type Steps } from "@/lib/steps";
import { isDeepStrictEqual } from "node:util";
import type { Brief } from "@/lib/trip/brief";
import { changeBrief } from "@/lib/trip/brief-edits/change-brief";
import { LIMITS } from "@/lib/trip/limits";
import { isBriefOperation, type Operation } from "@/lib/trip/operations";
import { ask, type Question } from "@/lib/trip/dialogue/question";
import type { Topic } from "@/lib/trip/dialogue/topic";
import { type Pending, pendingSchema, readAnswer } from "./answer";
import { changesBetween, plain } from "./changes-between";
import { isSamePlace } from "./changes/where/settle-place";
import type { Answer } from "./choices";
import { expandReply } from "./expand-reply";
import { guessesAt } from "./guesses";
import { ignoredWords } from "./ignored-words";
import { BELIEF } from "./learned/sentence";
import { clausesNotDone } from "./not-done";
import { readingOpening } from "./opening";
import { readingMessage, readMessage } from "./read-message";
import type { Context, Reading } from "./reading";
import type { Understanding } from "./understanding";
import { askForPlan, PLAN_WANTED, readPlan } from "./pasted-plan/read-plan";

const NOTHING: Brief = { stops: [] };
const COURTESIES = ["thanks", "farewell", "approval", "greeting"] as const;

/** A traveller's message as operations on the brief and the trip, with no model. It asks rather than guess. */
export const understand = (text: string, context: Context) => finish(understandInSteps(text, context));

export function* understandInSteps(text: string, context: Context): Steps<Understanding> {
  const current = context.state.brief ?? NOTHING;
  if (text.length > LIMITS.messageCharacters && Array.from(text).length > LIMITS.messageCharacters) {
    const limit = LIMITS.messageCharacters.toLocaleString("en");
    const question = ask(
      "message",
      `I can read up to ${limit} characters at a time. Could you shorten that?`,
    );
    return { operations: [], asks: [], assumed: [], ignored: [], question };
  }
  const pasted = yield* readPlan(text, context);
  if (pasted) return { ...pasted, asks: [...pasted.asks, ...verdictAskedIn(text, context)] };
  const { question } = context.state;
  const pending = pendingSchema.safeParse(question?.pending).data;
  const answer = question && pending && readAnswer(text, question, pending, context);
  if (pending && answer) return yield* readAgain(pending, answer, current, context);

  const { reading, operations } = yield* read(expandReply(text, context.state), current, context);
  // A list with no days in it is a plan only where the words around it ask for one to be checked.
  // A route with its home and its dates, in one paragraph, is a request for a trip however it is introduced.
  const isRequest =
    reading.having("from").length > 0 &&
    !!reading.brief.returnDate &&
    !text.includes("\n") &&
    reading.having("see").length < 3;
  const isToBeChecked =
    !reading.trip && ((reading.means("check_plan") && !isRequest) || question?.about === PLAN_WANTED);
  const checked =
    isToBeChecked &&
    ((yield* readPlan(text, context, true)) ?? (reading.brief.stops.length === 0 && askForPlan()));
  if (checked) return checked;
  const understanding = summarise([reading], operations);
  if (reading.means("what_if") && reading.trip) {
    const topic: Topic = operations.length > 0 ? { about: "what-if", operations } : { about: "cost" };
    return { ...understanding, operations: [], question: undefined, assumed: [], asks: [topic] };
  }
  // "2 adults" does not settle which Springfield is meant.
  const settling =
    question?.about === "place" ? ["stops", "somewhere"] : ["departDate", "returnDate", "window"];
  const changed = changesBetween(current, reading.brief);
  const isSideQuestion = operations.length === 0 && understanding.asks.length > 0;
  if (
    question &&
    pending &&
    // A question about a place is dropped once it has gone unanswered twice.
    (isSideQuestion || !(pending.isRepeated && question.about === "place")) &&
    understanding.agrees !== false &&
    operations.every(isBriefOperation) &&
    !settling.some((field) => field in changed)
  )
    understanding.question ??= isSideQuestion
      ? question
      : { ...question, pending: { ...pending, isRepeated: true } };
  const proposal = operations.filter((operation) => reading.isDoubtful || reading.doubted.has(operation));
  if (reading.trip && proposal.length > 0) {
    const clear = operations.filter((operation) => !proposal.includes(operation));
    // What is clear may build on a stop or a date that is only proposed.
    const areApart = proposal.every(standsApart) || clear.every(standsApart);
    return {
      ...understanding,
      ...plain(areApart ? { operations: clear, proposal } : { operations: [], proposal: operations }),
    };
  }
  const { asks, assumed, courtesy, agrees } = understanding;
  const isRemark = reading.sentences.every((sentence) => sentence.belief("none") >= BELIEF.sure);
  const isUnderstood =
    operations.length + asks.length + assumed.length > 0 ||
    !!(understanding.question ?? courtesy) ||
    agrees !== undefined;
  return reading.trip && !isUnderstood && !isRemark
    ? { ...understanding, guesses: guessesAt(reading) }
    : understanding;
}

/** "Is it too much?", above or below a pasted plan. */
function verdictAskedIn(text: string, context: Context): Topic[] {
  const questions = text.split(/(?<=[.?!\n])/).filter((part) => part.endsWith("?") && part.length < 120);
  const isAsked = questions
    .slice(0, 4)
    .some((part) => readMessage(part, NOTHING, { ...context, state: {} }).means("ask_load"));
  return isAsked ? [{ about: "load" }] : [];
}

const standsApart = (operation: Operation) =>
  operation.op === "update_brief"
    ? !("stops" in operation.changes)
    : /^(change_party|add_wish|remove)$/.test(operation.op);

/** Reads the message that raised a question again, with the answer in it. The rest of it has been applied already. */
function* readAgain(
  { text, start, end, before }: Pending,
  answer: Answer,
  current: Brief,
  context: Context,
): Steps<Understanding> {
  const unasked = { ...context, state: { ...context.state, question: undefined } };
  const first = yield* read(text, before, unasked);
  const again = yield* read(text.slice(0, start) + answer.words + text.slice(end), before, unasked);
  const changes = changesBetween(first.reading.brief, again.reading.brief);
  const edits = again.operations.filter(
    (operation) =>
      !isBriefOperation(operation) && !first.operations.some((done) => isDeepStrictEqual(done, operation)),
  );
  const rest = yield* readingMessage(answer.rest, changeBrief(current, changes), unasked);
  return summarise([again.reading, rest], [{ op: "update_brief", changes }, ...edits, ...rest.operations]);
}

function startsAfresh(reading: Reading): boolean {
  const { before, brief } = reading;
  const replacesStops =
    brief.stops.length > 0 &&
    brief.stops.every(({ place }) => !before.stops.some((stop) => isSamePlace(stop.place, place)));
  return (
    reading.sentences.some((sentence) => sentence.belief("new_trip") >= BELIEF.sure) ||
    (replacesStops && reading.having("go").length > 0 && reading.having("from").length > 0)
  );
}

/** A wholly new trip keeps who is going and where from, and nothing else of the old one. */
function* read(
  text: string,
  before: Brief,
  context: Context,
): Steps<{ reading: Reading; operations: Operation[] }> {
  const isFirst = !context.state.trip || before.stops.length === 0;
  const reading = yield* (isFirst ? readingOpening : readingMessage)(text, before, context);
  if (before.stops.length === 0 || !startsAfresh(reading)) {
    if (!isFirst) reading.notDone.push(...(yield* clausesNotDone(reading)));
    return { reading, operations: reading.operations };
  }
  const { origin, adults, childAges, childrenOfUnknownAge } = before;
  const party = reading.having("with").length > 0 ? {} : { adults, childAges, childrenOfUnknownAge };
  const afresh = yield* readingOpening(text, { origin, ...party, stops: [] }, { ...context, state: {} });
  afresh.assume(
    `I took this as a new trip${(party.adults ?? party.childAges) ? " for the same travellers" : ""}, and left the old one's plans behind.`,
  );
  return {
    reading: afresh,
    operations: [
      { op: "update_brief", changes: changesBetween(before, afresh.brief) },
      ...afresh.operations.filter((each) => !isBriefOperation(each)),
    ],
  };
}

function questionOf({ doubts: [doubt], text, written = text, before }: Reading): Question | undefined {
  if (!doubt) return undefined;
  const { gap, ...question } = doubt;
  const pending: Pending | undefined = gap && { text: written, before, ...gap };
  return { ...question, pending: plain(pending ?? null) ?? undefined };
}

function mannersOf(reading: Reading | undefined): Pick<Understanding, "agrees" | "courtesy"> {
  if (!reading) return {};
  const agrees =
    reading.means("no") || (reading.wasAsked("confirm") && reading.means("undo"))
      ? false
      : (reading.wasAsked("confirm") && reading.means("yes", "approval")) || undefined;
  return {
    agrees,
    courtesy:
      COURTESIES.find((intent) => reading.means(intent)) ?? (reading.means("yes") ? "approval" : undefined),
  };
}

function summarise(readings: Reading[], operations: Operation[]): Understanding {
  // A clause that was not done is quoted whole, in the place of any scraps of it.
  const notDone = readings.flatMap((each) => each.notDone);
  const clauses = [...notDone, ...readings.flatMap(({ done }) => done)];
  const scraps = readings
    .flatMap(ignoredWords)
    .filter((words) => !clauses.some((clause) => clause.includes(words)));
  return plain({
    // "We've seen it, so skip it" asks twice for one thing.
    operations: operations.filter((operation, at) => !isDeepStrictEqual(operation, operations[at - 1])),
    question: readings.map(questionOf).find(Boolean),
    asks: readings.flatMap(({ asks }) => asks).slice(0, 6),
    subject: readings.findLast(({ subject }) => subject)?.subject,
    place: readings.at(-1)?.tokens.findLast(({ symbol }) => symbol === "<place>")?.text,
    ...mannersOf(readings.at(-1)),
    assumed: readings.flatMap(({ assumed }) => [...assumed]).slice(0, 12),
    ignored: [...notDone, ...scraps],
    isPartial: notDone.length > 0 || undefined,
  });
}
