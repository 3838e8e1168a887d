import { apply } from "@/lib/apply/apply";
import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import type { Subagent } from "@/lib/transcript/transcript";
import { RefusedEdit } from "@/lib/trip/refused-edit";
import type { AgentRun } from "../agent-run";
import { describeOutcome } from "../describe-state";
import { proposedEdits } from "../specialists/tools/propose-edits";
import { succeeded } from "../tool";
import { unansweredCalls } from "./progress";
import { planningContext, publish } from "./publish";

/** Applies the edits of the specialists that have ended, and answers their `task` calls. */
export function collect(run: AgentRun): void {
  const cards = subagentsOf(run.history.turn);
  const ended = unansweredCalls(run).flatMap((call) => {
    const card = cards.find(({ toolCallId }) => toolCallId === call.id);
    return card && card.status !== "running" ? [{ call, card, refusal: applyEdits(run, card) }] : [];
  });
  // The trip is described once, after the last report.
  const lastReport = ended.findLast(({ card }) => !card.error);
  for (const { call, card, refusal } of ended) {
    const outcome = card === lastReport?.card ? describeOutcome(run.history.state) : undefined;
    const result = card.error
      ? JSON.stringify({ error: card.error.message, code: card.error.code, kept: gatheredBy(run, card) })
      : [card.result, refusal, outcome].filter(Boolean).join("\n\n");
    run.emit({ type: "returned", callId: call.id, result });
  }
}

/** Returns the reason where they no longer apply, as when two specialists changed the same item. */
function applyEdits(run: AgentRun, card: Subagent): string | undefined {
  const edits = card.error ? [] : proposedEdits(run, card.id);
  try {
    if (edits.length > 0) publish(run, apply(run.history.state, edits, planningContext(run)).state);
    return undefined;
  } catch (error) {
    if (error instanceof RefusedEdit) return `Its edits were not applied: ${error.message}`;
    throw error;
  }
}

function gatheredBy(run: AgentRun, card: Subagent): string[] {
  return toolCallsOf(run.history.turn, card.id).flatMap((call) =>
    !call.messageId && succeeded(call) ? [call.name] : [],
  );
}
