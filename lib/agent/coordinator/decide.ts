import { subagentsOf } from "@/lib/transcript/select";
import type { AgentRun } from "../agent-run";
import { answerToConfirmation } from "../dialogue/pasted-confirmation";
import { Failure } from "../failure";
import { takeStep } from "../take-step";
import { MAX_DELEGATIONS } from "./act";
import { publish } from "./publish";

/** Room for a model that makes one call at a time to use every delegation, and still answer. */
export const MAX_STEPS = MAX_DELEGATIONS + 4;

/** Asks the planner for the coordinator's next step: words for the traveller, tool calls, or both. */
export async function decide(run: AgentRun, stepsTaken: number): Promise<void> {
  if (stepsTaken >= MAX_STEPS) {
    throw new Failure("model_step_limit", `The model did not come to an answer in ${MAX_STEPS} steps.`);
  }
  const answer = await answerToConfirmation(run);
  const { question } = await takeStep(
    run,
    undefined,
    async (write) => answer?.(write) ?? run.planner.coordinate(run, write),
  );
  if (question !== undefined) publish(run, { ...run.history.state, question: question ?? undefined });
}

/** The run ends here until the traveller answers a specialist, or the client runs a tool of its own. */
export async function pause(run: AgentRun): Promise<void> {
  if (!subagentsOf(run.history.turn).some(({ waiting, runId }) => waiting && runId === run.id)) return;
  await takeStep(run, undefined, async (write) => {
    await run.planner.beforePause?.(run, write);
    return { calls: [] };
  });
}
