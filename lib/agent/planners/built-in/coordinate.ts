import { isDeepStrictEqual } from "node:util";
import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import { briefSchema } from "@/lib/trip/brief";
import type { Operation } from "@/lib/trip/operations";
import type { Question } from "@/lib/trip/question";
import { nextQuestion } from "@/lib/schedule/questions/next-question";
import { listOf } from "@/lib/trip/words";
import type { AgentRun } from "../../agent-run";
import { planningTime } from "../../apply-operations";
import { specialists } from "../../specialists/specialists";
import { succeeded } from "../../tool";
import type { Call } from "../planner";
import { askText, suggestionsText } from "./asking";
import { readingOf } from "./reading";
import { call, type Reply } from "./reply";
import { summarise } from "./summary";

/** The coordinator's next step without a model: record, then ask, suggest or delegate, then sum up. */
export function coordinate(run: AgentRun): Reply {
  // One at a time, since a change to the brief may take out an item that an edit is about.
  const record = recordingCalls(run).find(({ name }) => !wasCalled(run, name));
  if (record) return { calls: [record] };

  const { state } = run.history;
  const brief = state.brief ?? { stops: [] };
  const challenge = state.question?.about === "confirm" ? state.question : unsettledChallenge(run);
  const question = readingOf(run).question ?? challenge ?? nextQuestion(brief, planningTime(state, run.now));
  if (question) return { text: askText(run, question), calls: [], question };

  if (brief.stops.length === 0) {
    if (!wasCalled(run, "suggest_destinations")) return { calls: [call("suggest_destinations", {})] };
    return { text: suggestionsText(run), calls: [] };
  }
  const tasks = neededTasks(run);
  return tasks.length > 0 ? { calls: tasks } : { text: summarise(run), calls: [] };
}

/** "Why not?" is neither a yes nor a no, so the challenge is put again. */
function unsettledChallenge(run: AgentRun): Question | undefined {
  const { question } = run.history.stateBeforeTurn;
  const { agrees, courtesy } = readingOf(run);
  const isUnsettled = agrees !== false && (agrees ?? !courtesy) && recordingCalls(run).length === 0;
  return question?.about === "confirm" && isUnsettled ? question : undefined;
}

/** A call that Stop cut off in an earlier run is made again. One that failed in this run is not. */
function wasCalled({ history, id }: AgentRun, name: string): boolean {
  return toolCallsOf(history.turn).some(
    (made) => made.name === name && (made.runId === id || succeeded(made)),
  );
}

function recordingCalls(run: AgentRun): Call[] {
  const { changes, operations, agrees, question, asks, ignored } = readingOf(run);
  const { question: asked, brief } = run.history.stateBeforeTurn;
  // An answer that changes nothing must still settle the question that it answers.
  const settles = brief && asked && asked.about !== "confirm" && !question;
  // "OK, Wednesday then" takes another way, and does not insist.
  const insists =
    agrees && !question && [operations, Object.keys(changes), asks, ignored].flat().length === 0;
  const proposal = insists && asked?.about === "confirm" ? asked.pending : undefined;
  const edits = operations.flatMap((operation) => stillNeeded(operation, run));
  return [
    ...(Object.keys(changes).length > 0 || settles ? [call("update_brief", { changes })] : []),
    ...(proposal ? [call("edit_trip", { operations: proposal, force: true })] : []),
    ...(edits.length > 0 ? [call("edit_trip", { operations: edits })] : []),
  ];
}

/** "No museums, and drop the Louvre" has lost the Louvre by now. A sight that was to be moved is put back. */
function stillNeeded(operation: Operation, { history }: AgentRun): Operation[] {
  if (!("itemId" in operation)) return [operation];
  const [now, was] = [history.state, history.stateBeforeTurn].map(({ trip }) =>
    trip?.items.find(({ id }) => id === operation.itemId),
  );
  if (now || !was) return [operation];
  if (operation.op === "move") return [{ op: "add", title: was.title, date: operation.date }];
  return operation.op === "retime" ? [{ op: "add", title: was.title, start: operation.start }] : [];
}

/** A follow-up calls only the specialists whose work it touches. */
function neededTasks(run: AgentRun): Call[] {
  const { state, stateBeforeTurn: before, turn } = run.history;
  const edits = toolCallsOf(turn).filter((made) => made.name === "edit_trip" && succeeded(made));
  const cards = subagentsOf(turn);
  // A specialist's own edit is no reason to call the others again.
  const isDone = cards.length > 0 && cards.every(({ status }) => status === "complete");
  if (isDone || edits.some(({ result }) => result?.includes('"undone"'))) return [];

  const changed = briefSchema
    .keyof()
    .options.filter((field) => !isDeepStrictEqual(state.brief?.[field], before.brief?.[field]));
  const wasUnfinished =
    !before.trip || (before.question && before.question.about !== "confirm" && changed.length > 0);
  const places = listOf(state.brief?.stops.map(({ place }) => place.name) ?? []);
  return specialists
    .filter(
      ({ name, caresAbout }) =>
        wasUnfinished || changed.some(caresAbout) || (name === "itinerary" && edits.length > 0),
    )
    .filter(
      ({ name }) =>
        !cards.some((card) => card.name === name && (card.status === "complete" || card.runId === run.id)),
    )
    .map(({ name, purpose }) => call("task", { role: name, task_description: `For ${places}: ${purpose}.` }));
}
