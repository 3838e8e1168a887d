import { randomUUID } from "node:crypto";
import type { Temporal } from "temporal-polyfill";
import { readClock } from "@/lib/agent/clock";
import { applying, type Steps } from "@/lib/apply/apply";
import { withSuggestions, withTrip } from "@/lib/apply/first-plan";
import { liveDataOf } from "@/lib/transcript/live-data";
import { stamp } from "@/lib/transcript/closing";
import type { Event } from "@/lib/transcript/transcript";
import type { Change, Operation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import type { State } from "@/lib/trip/state";
import { stateEvent } from "./state-event";
import type { ThreadHistory } from "./thread-history";

/** In characters of JSON: nearly three times a full trip of 180 days. Every edit and page costs in proportion. */
const LONGEST_STATE = 1_500_000;

type Edit = { history: ThreadHistory; threadId: string; operations: Operation[]; now?: string };

/** A direct edit or an undo, as a whole run. */
export function* editEvents({ history, threadId, operations, now }: Edit): Steps<Event[]> {
  const clock = readClock(now);
  if (!clock)
    throw new RefusedEdit("now: expected a time such as 2027-01-02T09:00:00-08:00[America/Los_Angeles].");
  const { state, interrupts } = history.transcript;
  const { started, finished } = editRun(threadId);
  history.add(started);

  const changes = operations.filter((operation): operation is Change => operation.op !== "undo");
  const isUndo = changes.length < operations.length;
  const change = stateEvent(
    history,
    isUndo ? undone(history, operations) : yield* edited(history, changes, clock),
    isUndo,
  );
  // A stock client takes each ending as the whole list of open questions.
  const outcome = interrupts.length > 0 && { outcome: { type: "interrupt", interrupts } as const };
  return stamp([
    started,
    { type: "STATE_SNAPSHOT", snapshot: state },
    ...(change ? [change] : []),
    { ...finished, ...outcome },
  ]);
}

/** The first run of a thread that begins with a copy of a trip. */
export function seedEvents(threadId: string, state: State): Event[] {
  const { started, finished } = editRun(threadId);
  return stamp([started, { type: "STATE_SNAPSHOT", snapshot: state }, finished]);
}

function editRun(threadId: string) {
  const run = { threadId, runId: `edit_${randomUUID()}` };
  return {
    started: { type: "RUN_STARTED", ...run, protocolVersion: "1.0", metadata: { edit: true } },
    finished: { type: "RUN_FINISHED", ...run },
  } satisfies Record<string, Event>;
}

function undone(history: ThreadHistory, operations: Operation[]): State {
  if (operations.length > 1) throw new RefusedEdit("Undo must be the only operation of an edit.");
  if (!history.stateBeforeChange) throw new RefusedEdit("There is no change to undo.");
  return history.stateBeforeChange;
}

function* edited(history: ThreadHistory, changes: Change[], now: Temporal.ZonedDateTime): Steps<State> {
  const context = { now, live: liveDataOf(history.transcript) };
  const outcome = yield* applying(history.state, changes, context);
  const state = yield* withTrip(outcome.state, context);
  // Otherwise the page would show a trip that its own brief contradicts.
  if (state.trip && !state.brief?.stops.length) throw new RefusedEdit("A trip needs at least one stop.");
  if (state.trip && state.question) throw new RefusedEdit(state.question.text);
  const length = JSON.stringify(state).length;
  if (length > LONGEST_STATE && length > JSON.stringify(history.state).length)
    throw new RefusedEdit(
      "This trip holds as much as one can. Remove something, or plan the rest as another trip.",
    );
  return yield* withSuggestions(state, context);
}
