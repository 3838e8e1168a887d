import { toolCallsOf } from "@/lib/transcript/select";
import type { AgentRun } from "../../agent-run";
import { Failure } from "../../failure";
import { succeeded } from "../../tool-calls/tool";

/** In one run. A capable model mends a refused call at the next try, and has no reason to make one twice. */
const MOST_STEPS = { repeated: 2, refused: 4 };

/** Ends the work of a model that gets nowhere, long before its steps run out. */
export function stopIfStuck({ id, history }: AgentRun, by?: string): void {
  const calls = toolCallsOf(history.turn, by).filter(({ messageId, runId }) => messageId && runId === id);
  const seen = new Set<string>();
  const wasted = { repeated: 0, refused: 0 };
  for (const step of new Set(calls.map(({ messageId }) => messageId))) {
    const own = calls.filter(({ messageId }) => messageId === step);
    const keys = own.map(({ name, args }) => name + args.replace(/\s/g, ""));
    // Delegations have a limit of their own, past which they are refused.
    const delegates = own.some((call) => call.name === "task" && succeeded(call));
    if (!delegates && keys.every((key) => seen.has(key))) wasted.repeated++;
    if (!own.some(succeeded)) wasted.refused++;
    for (const key of keys) seen.add(key);
  }
  if (wasted.repeated >= MOST_STEPS.repeated)
    throw new Failure("model_stuck", "The model kept making the same calls, so it was stopped.");
  if (wasted.refused >= MOST_STEPS.refused)
    throw new Failure(
      "model_stuck",
      "The model kept making calls that cannot be carried out, so it was stopped.",
    );
}
