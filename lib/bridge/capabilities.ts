import type { AgentCapabilities } from "@ag-ui/core";
import { specialists } from "@/lib/agent/specialists/specialists";
import { plannerName, settings } from "@/lib/settings";

export function capabilities(): AgentCapabilities {
  const planner = plannerName(settings());
  const ours: AgentCapabilities = {
    identity: { name: "Tripwright", description: "Plans a checked trip with a source on every fact." },
    transport: { streaming: true, resumable: true },
    state: { snapshots: true, persistentState: true },
  };
  // The protocol has no way to ask an outside backend what it can do.
  if (planner === "remote") return ours;
  return {
    ...ours,
    tools: { supported: true, parallelCalls: true, clientProvided: planner === "model" },
    multiAgent: {
      supported: true,
      delegation: true,
      subagents: specialists.map(({ name, purpose }) => ({ name, description: purpose })),
    },
    reasoning: { supported: planner === "model", streaming: planner === "model" },
    humanInTheLoop: { supported: true, interrupts: true },
  };
}
