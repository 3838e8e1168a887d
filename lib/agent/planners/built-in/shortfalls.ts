import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import { listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../agent-run";
import { editsOf } from "../../dialogue/edits";
import { hear } from "../../dialogue/hear";
import { errorIn } from "../../tool-calls/tool";
import { plain } from "../../wording/wording";

export function ignoredText(run: AgentRun, verb = "use"): string | false {
  const { ignored, isPartial } = hear(run);
  return (
    ignored.length > 0 &&
    `I did not ${isPartial ? "act on" : verb} ${listOf(ignored.slice(0, 5).map((words) => `“${plain(words)}”`))}${ignored.length > 5 ? ", among other things" : ""}.`
  );
}

/** What was refused or failed in this run, with the reason. */
export function setbacks({ history: { turn }, id }: AgentRun): string[] {
  const refusals = [
    ...toolCallsOf(turn).flatMap(
      ({ name, result, runId }) => (name !== "task" && runId === id && result && errorIn(result)) || [],
    ),
    ...editsOf(turn).flatMap(({ refused }) => refused ?? []),
  ];
  const failures = subagentsOf(turn).flatMap(({ name, error, runId }) => {
    return error && runId === id ? [`The ${name} specialist did not finish. ${error.message}`] : [];
  });
  return [...refusals, ...failures].map(plain);
}
