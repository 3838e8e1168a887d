import { randomUUID } from "node:crypto";
import { readClock } from "@/lib/agent/clock";
import { applying, type Steps } from "@/lib/apply/apply";
import { withSuggestions, withTrip } from "@/lib/apply/first-plan";
import { applyingForGroup } from "@/lib/apply/group-edits";
import type { ApplyContext } from "@/lib/apply/plan";
import { liveDataOf } from "@/lib/transcript/live-data";
import { stamp } from "@/lib/transcript/closing";
import type { Event } from "@/lib/transcript/transcript";
import { type EditOperation, isGroupOperation, isOperation } from "@/lib/trip/group/edit-operations";
import type { Change } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import { stateEvent } from "./state-event";
import type { ThreadHistory } from "./thread-history";

/** In characters of JSON: nearly three times a full trip of 180 days. Every edit and page costs in proportion. */
const LONGEST_STATE = 1_500_000;

/** `by` is the editor's name, in a thread with members. */
export type EditAuthor = {
  history: ThreadHistory;
  threadId: string;
  now?: string;
  by?: string;
  runId?: string;
};
type Made = { state: State; undo?: boolean };

export const editRunId = (editId: string) => `edit_${editId}`;

/** Begins a direct edit, which is a whole run. `end` gives all its events. */
export function beginEdit({ history, threadId, now, by, runId }: EditAuthor) {
  const clock = readClock(now);
  if (!clock)
    throw new RefusedEdit("now: expected a time such as 2027-01-02T09:00:00-08:00[America/Los_Angeles].");
  const { state, interrupts } = history.transcript;
  const { started, finished } = editRun(threadId, by, runId);
  history.add(started);

  function end(made: Made): Event[] {
    checkLength(history.state, made.state);
    const change = stateEvent(history, made.state, made.undo);
    // Repeats the open interrupts, because a stock client takes each run's ending as the whole list of them.
    const outcome = interrupts.length > 0 && { outcome: { type: "interrupt", interrupts } as const };
    return stamp([
      started,
      { type: "STATE_SNAPSHOT", snapshot: state },
      ...(change ? [change] : []),
      { ...finished, ...outcome },
    ]);
  }
  return { runId: started.runId, clock, end };
}

/** The events of a direct edit or an undo. Votes and expenses apply after the rest. */
export function* editEvents({
  operations,
  ...editor
}: EditAuthor & { operations: EditOperation[] }): Steps<Event[]> {
  const { history, by } = editor;
  const { clock, end } = beginEdit(editor);
  if (operations.some(({ op }) => op === "undo"))
    return end({ state: undone(history, operations), undo: true });

  const context = { now: clock, live: liveDataOf(history.transcript) };
  const changes = operations.filter(isOperation).filter((operation) => operation.op !== "undo");
  let { state } = history;
  if (changes.length > 0) state = { ...(yield* edited(state, changes, context)), group: state.group };
  for (const operation of operations.filter(isGroupOperation))
    state = yield* applyingForGroup(state, operation, context, by);
  return end({ state });
}

/** The first run of a thread that begins with a copy of a trip. */
export function seedEvents(threadId: string, state: State): Event[] {
  const { started, finished } = editRun(threadId);
  return stamp([started, { type: "STATE_SNAPSHOT", snapshot: state }, finished]);
}

function editRun(threadId: string, by?: string, runId = editRunId(randomUUID())) {
  const run = { threadId, runId };
  return {
    started: {
      type: "RUN_STARTED",
      ...run,
      protocolVersion: "1.0",
      metadata: { edit: true, ...(by && { by }) },
    },
    finished: { type: "RUN_FINISHED", ...run },
  } satisfies Record<string, Event>;
}

function undone(history: ThreadHistory, operations: EditOperation[]): State {
  if (operations.length > 1) throw new RefusedEdit("Undo must be the only operation of an edit.");
  if (!history.stateBeforeChange) throw new RefusedEdit("There is no change to undo.");
  return history.stateBeforeChange;
}

function* edited(before: State, changes: Change[], context: ApplyContext): Steps<State> {
  const outcome = yield* applying(before, changes, context);
  if (outcome.differences.some(({ field }) => field === "votes"))
    throw new RefusedEdit("Each member casts their own votes, with the operation `vote`.");
  const state = yield* withTrip(outcome.state, context);
  // Refuses a brief that can no longer be planned, or the page would show an old trip that contradicts it.
  if (state.trip && !state.brief?.stops.length) throw new RefusedEdit("A trip needs at least one stop.");
  if (state.trip && state.question) throw new RefusedEdit(state.question.text);
  return yield* withSuggestions(state, context);
}

function checkLength(before: State, after: State): void {
  const length = JSON.stringify(after).length;
  if (length > LONGEST_STATE && length > JSON.stringify(before).length)
    throw new RefusedEdit(
      "This trip holds as much as one can. Remove something, or plan the rest as another trip.",
    );
}
