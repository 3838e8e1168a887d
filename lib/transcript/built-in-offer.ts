import { failedCards } from "./failed-cards";
import { messagesOf, toolCallsOf } from "./select";
import type { Run, Turn } from "./transcript";

const isModelFailure = (error: Run["error"]) => error?.code?.startsWith("model_") ?? false;

/** Whether the model failed the turn's last run or one of its cards, so that the built-in planner can finish it. */
export const modelFailed = (turn: Turn) =>
  isModelFailure(turn.runs.at(-1)?.error) ||
  failedCards(turn).some(({ error }) => isModelFailure(error) || error?.code === "expired");

/**
 * The traveller's message, if a model answered it without a successful tool call or left no trip. Weak models fail this
 * way without an error, and the built-in planner may do better with the same words.
 */
export function messageLeftUndone(turn: Turn, hasTrip: boolean): string | undefined {
  const run = turn.runs.at(-1);
  if (run?.status !== "finished" || !run.usage?.length || modelFailed(turn)) return undefined;
  const didSomething = toolCallsOf(turn).some(({ result }) => !result?.startsWith('{"error":'));
  return hasTrip && didSomething ? undefined : messagesOf(turn).find(({ role }) => role === "user")?.text;
}
