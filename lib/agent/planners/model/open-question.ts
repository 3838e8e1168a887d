import type { AgentRun } from "../../agent-run";
import { publish } from "../../coordinator/publish";
import { pressedChoice } from "../../dialogue/choices";
import { hear, messageOf } from "../../dialogue/hear";
import { isProposal } from "../../dialogue/proposal";
import { recordingCalls } from "../../dialogue/recording";
import type { PlannerStep } from "../planner";
import { isPaste } from "@/lib/trip/operations";
import { looksLikePlan } from "@/lib/understand/pasted-plan/outline";

/**
 * What needs no model at the start of a turn: a pasted plan is laid down, a choice that was made applies its operations, and a proposal
 * lapses unless the message is a side question.
 */
export function settleOpenQuestion(run: AgentRun): PlannerStep | undefined {
  const { turn, state, stateBeforeTurn } = run.history;
  if (turn.parts.some((part) => part.kind === "toolCall")) return undefined;
  if (looksLikePlan(messageOf(turn)) && isPaste(hear(run).operations)) return { calls: recordingCalls(run) };
  const wasProposed = isProposal(stateBeforeTurn.question);
  if (!wasProposed && !pressedChoice(messageOf(turn), stateBeforeTurn)) return undefined;

  const { choice, operations, asks } = hear(run);
  if (choice && operations.length > 0) return { calls: recordingCalls(run) };
  const isSideQuestion = operations.length === 0 && (asks.length > 0 || messageOf(turn).endsWith("?"));
  if (wasProposed && !isSideQuestion) publish(run, { ...state, question: undefined });
  return undefined;
}
