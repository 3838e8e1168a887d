import { describeChanges, withChanges } from "@/lib/apply/changes/describe-changes";
import type { ApplyContext } from "@/lib/apply/plan";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { liveDataOf } from "@/lib/transcript/live-data";

export function planningContext({ now, history, planner }: AgentRun): Required<ApplyContext> {
  return { now, live: liveDataOf(history.transcript), unconfirmed: planner.name === "model" };
}

/** The only writer of state. A trip's `changes` cover the whole turn, however many steps made them. */
export function publish(run: AgentRun, state: State): void {
  const { state: current, stateLastSeen } = run.history;
  if (state === current) return;
  if (!state.trip || state.trip === current.trip) return run.emit({ type: "published", state });

  const changes = stateLastSeen.trip ? describeChanges(stateLastSeen, state) : [];
  run.emit({ type: "published", state: { ...state, trip: withChanges(state.trip, changes) } });
}
