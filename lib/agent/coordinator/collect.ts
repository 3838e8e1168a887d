import { applying, finishInTurns, type Steps } from "@/lib/apply/apply";
import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import type { Subagent } from "@/lib/transcript/transcript";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { describeOutcome } from "../wording/describe-state";
import { activeDelegations, readTask } from "../specialists/delegation";
import { gather } from "../specialists/gather";
import { proposedEdits } from "../specialists/tools/propose-edits";
import { withoutFaults, withSubmissions, notAsSubmitted } from "../specialists/tools/submit";
import { succeeded, ToolError } from "../tool-calls/tool";
import { unansweredCalls } from "./progress";
import { planningContext, publish } from "./publish";

/** Applies the decisions of the specialists that have ended, and answers their `task` calls. */
export async function collect(run: AgentRun): Promise<void> {
  const cards = subagentsOf(run.history.turn);
  const ended = unansweredCalls(run).flatMap((call) => {
    const card = cards.find(({ toolCallId }) => toolCallId === call.id);
    return card && card.status !== "running" ? [{ call, card }] : [];
  });
  const stillWorking = activeDelegations(run);
  // The trip is described once, after the last report.
  const lastReport = stillWorking.length === 0 ? ended.findLast(({ card }) => !card.error) : undefined;
  const caveats = new Map<Subagent, string>();
  let { state } = run.history;
  for (const { call, card } of ended.filter((each) => !each.card.error)) {
    try {
      const decided = await finishInTurns(withDecisions(run, card, state));
      const lost = [
        ...readTask(call).unread,
        ...notAsSubmitted(run, card.id),
        ...decided.removed.map((title) => `${title} was taken out.`),
      ];
      if (lost.length > 0) caveats.set(card, `Not as it meant: ${lost.join(" ")}`);
      ({ state } = decided);
    } catch (error) {
      // As when two specialists changed the same item.
      if (!(error instanceof RefusedEdit || error instanceof ToolError)) throw error;
      caveats.set(card, `Its edits were not applied: ${error.message}`);
    }
  }

  // Published and answered together, so that a run that is taken over applies nothing twice.
  if (state !== run.history.state)
    publish(run, { ...state, question: state.question ?? run.history.state.question });
  for (const { call, card } of ended) {
    const outcome = card === lastReport?.card ? describeOutcome(run.history.state) : undefined;
    const result = card.error
      ? JSON.stringify({ error: card.error.message, code: card.error.code, kept: gatheredBy(run, card) })
      : [card.result, caveats.get(card), outcome].filter(Boolean).join("\n\n");
    run.emit({ type: "returned", callId: call.id, result });
  }
  for (const delegation of stillWorking) gather(run, delegation);
}

function* withDecisions(
  run: AgentRun,
  card: Subagent,
  before: State,
): Steps<{ state: State; removed: string[] }> {
  const edits = proposedEdits(run, card.id);
  const edited = edits.length > 0 ? (yield* applying(before, edits, planningContext(run))).state : before;
  const submitted = yield* withSubmissions(run, card.id, edited);
  const state = yield* withoutFaults(run, edited, submitted);
  const kept = new Set(state.trip?.items.map(({ id }) => id));
  const removed = submitted.trip?.items.flatMap(({ id, title }) => (kept.has(id) ? [] : title)) ?? [];
  return { state, removed };
}

function gatheredBy(run: AgentRun, card: Subagent): string[] {
  return toolCallsOf(run.history.turn, card.id).flatMap((call) =>
    !call.messageId && succeeded(call) ? [call.name] : [],
  );
}
