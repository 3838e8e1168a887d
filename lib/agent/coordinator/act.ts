import { withTrip } from "@/lib/apply/first-plan";
import { finishInTurns } from "@/lib/steps";
import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall } from "@/lib/transcript/transcript";
import type { AgentRun } from "../agent-run";
import { newId } from "../new-id";
import { activeDelegations, readTask } from "../specialists/delegation";
import { gather } from "../specialists/gather";
import { answerTo } from "../specialists/tools/ask-traveller";
import { callTool, succeeded, ToolError, toolErrorResult } from "../tool-calls/tool";
import { unansweredCalls } from "./progress";
import { planningContext, publish } from "./publish";
import { clientTools, coordinatorTools } from "./tools/coordinator-tools";

export const MAX_DELEGATIONS = 30;

/** Carries out the coordinator's calls: in the order given, and then the delegations with their gathering. */
export async function act(run: AgentRun): Promise<void> {
  const theClients = new Set(clientTools(run).map(({ name }) => name));
  const calls = unansweredCalls(run).filter(({ name }) => !theClients.has(name));

  for (const call of calls.filter(({ name }) => name !== "task")) {
    run.emit({ type: "returned", callId: call.id, result: await callTool(coordinatorTools, call, run) });
  }
  for (const call of calls.filter(({ name }) => name === "task")) {
    try {
      if (followsRefusedBrief(run, call))
        throw new ToolError("Not started, as update_brief failed. Mend that, and send the tasks with it.");
      const { trip, question } = run.history.state;
      if (run.planner.name === "model" && !trip && question)
        throw new ToolError(`Not started, as there is no trip until this is settled: ${question.text}`);
      openCard(run, call);
    } catch (error) {
      run.emit({ type: "returned", callId: call.id, result: toolErrorResult(error) });
    }
  }

  const delegations = activeDelegations(run);
  if (delegations.length === 0) return;
  // Bundled data is enough for a whole trip, so it is on screen before any prose or provider.
  publish(run, await finishInTurns(withTrip(run.history.state, planningContext(run))));
  for (const delegation of delegations) gather(run, delegation);
}

function followsRefusedBrief({ history }: AgentRun, { messageId }: ToolCall): boolean {
  const briefs = toolCallsOf(history.turn).filter(
    (call) => call.name === "update_brief" && call.messageId === messageId,
  );
  return briefs.length > 0 && !briefs.some(succeeded);
}

function openCard(run: AgentRun, call: ToolCall): void {
  const cards = subagentsOf(run.history.turn);
  const card = cards.find(({ toolCallId }) => toolCallId === call.id);
  const canResume = card?.waiting && unansweredCalls(run, card.id).some(({ id }) => answerTo(run, id));
  if (card && !canResume) return;

  const { role, task_description: task } = readTask(call);
  if (!card && cards.filter(({ runId }) => runId === run.id).length >= MAX_DELEGATIONS) {
    throw new ToolError(`A run makes at most ${MAX_DELEGATIONS} delegations. Answer with what you have.`);
  }
  run.emit({ type: "delegated", cardId: card?.id ?? newId("card"), callId: call.id, role, task });
}
