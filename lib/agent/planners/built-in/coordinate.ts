import { isDeepStrictEqual } from "node:util";
import { planningTime } from "@/lib/apply/planning-time";
import { nextQuestion } from "@/lib/schedule/questions/next-question";
import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import { briefSchema } from "@/lib/trip/brief";
import { listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../agent-run";
import { editsOf } from "../../dialogue/edits";
import { hear } from "../../dialogue/hear";
import { isProposal } from "../../dialogue/proposal";
import { recordingCalls } from "../../dialogue/recording";
import { specialists } from "../../specialists/specialists";
import { succeeded } from "../../tool-calls/tool";
import { paragraphs } from "../../wording/wording";
import type { PlannedCall } from "../planner";
import { mishapQuestion } from "./after-a-mishap";
import { askText, questionText, suggestionsText } from "./asking";
import { routeQuestion } from "./classic-route";
import { heldProposal, openQuestion } from "./open-question";
import { mendQuestion } from "./plan-check";
import { call, type BuiltInReply } from "./reply";
import { summarise } from "./summary";

/** The coordinator's next step without a model: record, then ask, suggest or delegate, then sum up. */
export function coordinate(run: AgentRun): BuiltInReply {
  const record = recordingCalls(run);
  if (record.length > 0) return { calls: record };

  const { state } = run.history;
  const brief = state.brief ?? { stops: [] };
  const lacking = nextQuestion(brief, planningTime(state, run.now));
  if (lacking || !state.trip) {
    const open = openQuestion(run, lacking);
    // A first trip need not wait for the answer to a proposal.
    const isReady = !lacking && brief.stops.length > 0;
    if (open && !(isReady && isProposal(open)))
      return { text: askText(run, open), calls: [], question: open };
  }
  if (brief.stops.length === 0) {
    const hasSuggested = toolCallsOf(run.history.turn).some(
      (made) => made.name === "suggest_destinations" && (made.runId === run.id || succeeded(made)),
    );
    return hasSuggested
      ? { text: suggestionsText(run), calls: [] }
      : { calls: [call("suggest_destinations", {})] };
  }

  const tasks = neededTasks(run);
  if (tasks.length > 0) return { calls: tasks, question: heldProposal(run) ?? null };
  const question = openQuestion(run) ?? routeQuestion(run) ?? mendQuestion(run) ?? mishapQuestion(run);
  return {
    text: paragraphs(summarise(run, question), question && questionText(question)),
    calls: [],
    question: question ?? null,
  };
}

/** A follow-up calls only the specialists whose work it touches. */
function neededTasks(run: AgentRun): PlannedCall[] {
  const { state, stateBeforeTurn: before, turn } = run.history;
  const edits = editsOf(turn).filter(({ applied }) => applied);
  const cards = subagentsOf(turn);
  const { continues, answers } = hear(run);
  // A specialist's own edit is no reason to call the others again.
  const isDone = cards.length > 0 && cards.every(({ status }) => status === "complete");
  const isOnlyAnswered =
    edits.length === 0 && (answers ?? turn.runs.at(-1)?.resume) && cards.length === 0 && !continues;
  if (isDone || (isOnlyAnswered && before.trip) || (edits.length > 0 && edits.every(({ undone }) => undone)))
    return [];

  const changed = briefSchema
    .keyof()
    .options.filter((field) => !isDeepStrictEqual(state.brief?.[field], before.brief?.[field]));
  const wasHeldUp =
    before.brief && changed.length > 0 && nextQuestion(before.brief, planningTime(before, run.now));
  const cutShort = continues ? subagentsOf(continues).filter(({ status }) => status !== "complete") : [];
  const places = listOf(state.brief?.stops.map(({ place }) => place.name) ?? []);
  const { asWritten, alreadyThere, departDate } = state.brief ?? {};
  return (
    specialists
      // A written plan has no journeys to book and no days to fill.
      .filter(({ name }) => !(asWritten && alreadyThere) || (name === "research" && departDate))
      .filter(
        ({ name, caresAbout }) =>
          !before.trip ||
          wasHeldUp ||
          changed.some(caresAbout) ||
          cutShort.some((card) => card.name === name) ||
          (name === "itinerary" && edits.some(({ editedItems }) => editedItems)),
      )
      .filter(
        ({ name }) =>
          !cards.some((card) => card.name === name && (card.status === "complete" || card.runId === run.id)),
      )
      .map(({ name, purpose }) =>
        call("task", { role: name, task_description: `For ${places}: ${purpose}.` }),
      )
  );
}
