import type { Channel } from "./activity";
import type { AgentRun } from "./agent-run";
import { newId } from "./new-id";
import type { PlannerStep, Write } from "./planners/planner";

/** Streams one step of a planner into the log. Its calls are announced whole, and only once it has ended well. */
export async function takeStep(
  run: AgentRun,
  by: string | undefined,
  plan: (write: Write) => Promise<PlannerStep>,
) {
  let open: { channel: Channel; messageId: string } | undefined;
  let textId: string | undefined;
  const end = (stopped?: boolean) => {
    if (open) run.emit({ type: "ended", by, ...open, stopped });
    open = undefined;
  };
  const write: Write = (delta, channel = "text") => {
    if (open?.channel !== channel) {
      if (!delta.trim()) return;
      end();
      open = { channel, messageId: newId("msg") };
      if (channel === "text") textId = open.messageId;
      run.emit({ type: "began", by, ...open });
    }
    run.emit({ type: "wrote", by, channel, messageId: open.messageId, delta });
  };

  const step = await plan(write).catch((error: unknown) => {
    end(true);
    throw error;
  });
  end();
  const messageId = textId ?? newId("msg");
  for (const call of step.calls) run.emit({ type: "called", by, callId: newId("call"), messageId, ...call });
  return step;
}
