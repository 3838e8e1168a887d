import { keepingPast } from "@/lib/apply/keep-past";
import type { Plan } from "@/lib/apply/plan";
import { planWhole } from "@/lib/apply/plan-whole";
import { planningTime } from "@/lib/apply/planning-time";
import { finishInTurns, type Steps } from "@/lib/steps";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { editsOf } from "../dialogue/edits";
import { activeDelegations } from "../specialists/delegation";
import { fetchFindings, gather } from "../specialists/gather";
import { planningContext, publish } from "./publish";

/** Lets the specialists ask the live providers, and fills the published trip in with whatever arrives. */
export async function fetchLiveData(run: AgentRun): Promise<void> {
  if (run.settings.OFFLINE) return;
  const delegations = activeDelegations(run);
  const arrivals = await Promise.all(delegations.map((delegation) => fetchFindings(run, delegation)));
  const { state, stateLastSeen } = run.history;
  if (!arrivals.includes(true) || !state.brief || !state.trip || state.question) return;

  // A trip first made in this turn has no edits of the traveller's to keep, so it may be planned afresh.
  const isUntouched =
    !stateLastSeen.trip && !editsOf(run.history.turn).some(({ editedItems }) => editedItems);
  const context = { ...planningContext(run), now: planningTime(state, run.now) };
  function* replan({ brief, trip }: Plan): Steps<State> {
    return { ...state, trip: yield* planWhole(brief, context, isUntouched ? undefined : trip) };
  }
  const plan = { ...state, brief: state.brief, trip: state.trip };
  publish(run, await finishInTurns(isUntouched ? replan(plan) : keepingPast(plan, [], run.now, replan)));
  for (const delegation of delegations) gather(run, delegation);
}
