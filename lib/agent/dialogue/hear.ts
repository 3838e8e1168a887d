import { once } from "@/lib/trip/basics/once";
import { finish, finishInTurns, type Steps } from "@/lib/steps";
import { messagesOf } from "@/lib/transcript/select";
import type { Turn } from "@/lib/transcript/transcript";
import { isBriefOperation } from "@/lib/trip/operations";
import type { Choice } from "@/lib/trip/dialogue/question";
import { understandInSteps } from "@/lib/understand/understand";
import type { Understanding } from "@/lib/understand/understanding";
import type { AgentRun, History } from "../agent-run";
import { questionAnsweredBy, questionsBefore } from "./card-questions";
import { describedChoice, optionsOf, pressedChoice } from "./choices";
import { editsOf } from "./edits";
import { isProposal, WHAT_IF } from "./proposal";

/** What a message means at its place in the conversation. */
export type Heard = Understanding & {
  /** The choice that it made, whose operations, topic or question are among those above. */
  choice?: Choice;
  /** The specialist's question that it answers. */
  answers?: string;
  /** The turn, cut short by Stop or a failure, that it asks to go on with. */
  continues?: Turn;
};

const NOTHING: Heard = { operations: [], asks: [], assumed: [], ignored: [] };

/** How far back "it" or "and Friday?" may reach, through other such messages. */
const TURNS_REMEMBERED = 8;

/** A longer message takes a while to read, and has no one subject for a later "it" to mean. */
const SHORT_CHARACTERS = 1000;

const GO_ON =
  /^\W*((ok|okay|sorry|oops|yes|now|please|you can|can you)\W+)*(continue|go on|go ahead|carry on|keep going|resume|proceed|retry|try again|finish)(\W+(it|that|up|the (plan|trip)|planning|please|now|then|where you (left off|stopped)))*\W*$/i;
/** After an answer, these may only say that it was heard. A bare "ok" is asked again. */
const ACKNOWLEDGES = /^\W*(ok|okay|fine)\W*(thanks|thank you|got it|i see|good to know)?\W*$/i;
const AND_ALSO = /^(.{1,40}?)[,.!]?\s+(?:and|also|plus)\s+(.+)$/is;

export const messageOf = (turn?: Turn) =>
  (turn ? messagesOf(turn) : []).flatMap(({ role, text }) => (role === "user" ? text.trim() : [])).join("\n");

const heard = new WeakMap<History, Heard>();

/** The traveller's message, read against the state that they saw, so that every step reads it alike. */
export function hear(run: AgentRun): Heard {
  const { history } = run;
  // The message was dealt with before a specialist's question, and only the answer is left to act on.
  if (history.turn.runs.slice(0, -1).some(({ status }) => status === "interrupted"))
    return { ...NOTHING, agrees: false };
  const known = heard.get(history) ?? finish(hearTurn(run, 0));
  heard.set(history, known);
  return known;
}

/** Reads a long message ahead of `hear`, letting other requests in meanwhile. "Continue" reads the one before. */
export async function listen(run: AgentRun): Promise<void> {
  const isLong = run.history.transcript.turns
    .slice(-2)
    .some((turn) => messageOf(turn).length > SHORT_CHARACTERS);
  if (isLong && !heard.has(run.history)) heard.set(run.history, await finishInTurns(hearTurn(run, 0)));
}

/** Whether a message leaves what was asked of the traveller as it is: it neither answers nor moves on. */
export function isAside({ operations, proposal, choice, agrees, answers, ...said }: Heard): boolean {
  if (operations.length > 0 || proposal || choice?.operations || agrees === false || answers) return false;
  return said.asks.length + said.ignored.length > 0 || Boolean(said.guesses ?? said.courtesy ?? agrees);
}

function* hearTurn(run: AgentRun, turnsAgo: number): Steps<Heard> {
  const { transcript, stateBeforeTurn: state } = run.history;
  const [turn, earlier] = [transcript.turns.at(-1 - turnsAgo), transcript.turns.at(-2 - turnsAgo)];
  const text = messageOf(turn);

  const ending = earlier?.runs.at(-1)?.status;
  if (earlier && (ending === "cancelled" || ending === "error") && GO_ON.test(text)) {
    const request = yield* hearTurn(run, turnsAgo + 1);
    const isRecorded = editsOf(earlier).some(({ applied }) => applied);
    return { ...request, ...(isRecorded && { operations: [], choice: undefined }), continues: earlier };
  }
  const answered = turn && questionAnsweredBy(text, questionsBefore(turn, transcript));
  if (answered) return { ...NOTHING, agrees: false, answers: answered.id };

  const pressed = pressedChoice(text, state);
  if (pressed) return choosing(pressed);

  const { question } = state;
  const reading = yield* read(run, text, turnsAgo);
  function* besides(rest: string): Steps<Heard> {
    return /\w/.test(rest) ? yield* read(run, rest, turnsAgo) : NOTHING;
  }
  if (isProposal(question)) {
    const accept = optionsOf(question).find(({ operations }) => operations?.length);
    const [, first = text, rest = ""] = AND_ALSO.exec(text) ?? [];
    const acknowledged = question?.about === WHAT_IF && ACKNOWLEDGES.exec(text);
    if (acknowledged) return { ...NOTHING, agrees: !acknowledged[2] };
    // "OK, Wednesday then" takes another way, and does not insist.
    const yes = first === text ? reading : yield* read(run, first, turnsAgo);
    if (accept && yes.agrees && isBare(yes)) return choosing(accept, yield* besides(rest));
    if (reading.agrees === false) return reading;
  }
  // A question for a value takes any value, so its choices come second: "a week" is not "A week next month".
  const isOfChoices = isProposal(question) || question?.about === "meaning" || question?.about === "which";
  const described = (isOfChoices || reading.operations.length === 0) && describedChoice(text, question);
  return described ? choosing(described.choice, yield* besides(described.rest)) : reading;
}

const isBare = ({ operations, proposal, asks, ignored, question }: Heard) =>
  operations.length + asks.length + ignored.length === 0 && !proposal && !question;

function choosing(choice: Choice, rest = NOTHING): Heard {
  return {
    ...rest,
    choice,
    operations: [...(choice.operations ?? []), ...rest.operations],
    asks: [...(choice.topic ? [choice.topic] : []), ...rest.asks],
    question: choice.question ?? rest.question,
    agrees: choice.operations?.length === 0 ? false : undefined,
  };
}

function* read(run: AgentRun, text: string, turnsAgo: number): Steps<Understanding> {
  const { history, now } = run;
  const previous = subjectAt(run, turnsAgo + 1);
  return yield* understandInSteps(text, { now, state: history.stateBeforeTurn, previous });
}

/** An earlier message, read only if a later one turns out to refer to it. */
function subjectAt(run: AgentRun, turnsAgo: number): (() => Understanding) | undefined {
  const text = messageOf(run.history.transcript.turns.at(-1 - turnsAgo));
  if (turnsAgo > TURNS_REMEMBERED || text.length > SHORT_CHARACTERS) return undefined;
  return once(() => {
    const reading = finish(read(run, text, turnsAgo));
    // A "why not?" in between does not change the subject.
    const keepsSubject =
      !reading.subject &&
      reading.asks.every(({ about }) => about === "order") &&
      !reading.operations.some(isBriefOperation);
    return keepsSubject ? { ...reading, subject: subjectAt(run, turnsAgo + 1)?.().subject } : reading;
  });
}
