import { finish } from "@/lib/steps";
import type { Operation } from "@/lib/trip/operations";
import { ask, type Question } from "@/lib/trip/dialogue/question";
import type { AgentRun } from "../../agent-run";
import { waitingQuestions } from "../../dialogue/card-questions";
import { dryRun } from "../../dialogue/dry-run";
import { editsOf } from "../../dialogue/edits";
import { hear, isAside } from "../../dialogue/hear";
import { whatCanBeDone } from "../../dialogue/in-part";
import { isProposal, offer, WHAT_IF } from "../../dialogue/proposal";
import { economiesFor } from "./answers/what-if";
import { ROUTE } from "./classic-route";
import { MEND } from "./plan-check";
import { WIN_BACK } from "./after-a-mishap";

const MEANING = "meaning";
const SAVING = "saving";

/** The one question that a reply ends with. `lacking` asks for what the brief needs before it can be planned. */
export function openQuestion(run: AgentRun, lacking?: Question): Question | undefined {
  const { question, proposal, asks } = hear(run);
  const whatIf = asks.findLast(({ about }) => about === "what-if")?.operations;
  const earlier = stillOpen(run);
  return (
    heldProposal(run) ??
    question ??
    proposingWhatCanBe(run, proposal) ??
    (whatIf && earlier?.about === WHAT_IF ? undefined : earlier) ??
    lacking ??
    proposing(run, whatIf, "Shall I make that change?", WHAT_IF) ??
    amongEconomies(run) ??
    amongGuesses(run)
  );
}

/** The change that `edit_trip` held back in this turn. */
export function heldProposal({ history: { state, turn } }: AgentRun): Question | undefined {
  const isHeld = isProposal(state.question) && editsOf(turn).length > 0;
  return isHeld && !editsOf(turn).at(-1)?.undone ? state.question : undefined;
}

/** A side question leaves a question open. Thanks, or a word that means nothing, does only where it matters. */
function stillOpen(run: AgentRun): Question | undefined {
  const { question, trip } = run.history.stateBeforeTurn;
  const said = hear(run);
  // The other routes are an offer, and not worth repeating after every answer.
  if (
    !question ||
    question.about === "message" ||
    question.about === ROUTE ||
    question.about === SAVING ||
    question.about === MEND ||
    question.about === WIN_BACK ||
    !isAside(said)
  )
    return undefined;
  if (said.asks.length > 0) return said.choice && question.about === MEANING ? undefined : question;
  const hasMovedOn = trip && (said.courtesy ?? (question.about === MEANING || !question.choices));
  return hasMovedOn && !said.agrees ? undefined : question;
}

function proposing(run: AgentRun, operations: Operation[] | undefined, text: string, about?: string) {
  const outcome = operations && dryRun(run, operations);
  if (!operations || !outcome || "refusal" in outcome) return undefined;
  return outcome.differences.length > 0 ? offer(text, operations, outcome.differences, about) : undefined;
}

function proposingWhatCanBe(run: AgentRun, operations: Operation[] | undefined) {
  const outcome = operations && dryRun(run, operations);
  if (!operations || !outcome || !("refusal" in outcome))
    return proposing(run, operations, "I am not sure that you meant a change. Shall I make this one?");
  const rest = finish(whatCanBeDone(run, run.history.state, operations));
  return rest.length > 0 ? proposing(run, rest, `${outcome.refusal} Shall I do the rest?`) : undefined;
}

function amongEconomies(run: AgentRun): Question | undefined {
  const isAsked = hear(run).asks.some(({ about }) => about === "savings");
  const choices = isAsked ? economiesFor(run).map(({ label, operations }) => ({ label, operations })) : [];
  return choices.length > 0 && waitingQuestions(run.history.transcript).length === 0
    ? ask(SAVING, "Shall I make the trip cheaper?", choices)
    : undefined;
}

function amongGuesses(run: AgentRun): Question | undefined {
  const { guesses = [] } = hear(run);
  return guesses.length > 0 && waitingQuestions(run.history.transcript).length === 0
    ? ask(MEANING, "Did you mean one of these?", guesses)
    : undefined;
}
