import { offeredTools } from "@/lib/agent/coordinator/tools/coordinator-tools";
import { connectModel } from "@/lib/agent/model/connect-model";
import { COORDINATOR_PROMPT } from "@/lib/agent/planners/model/prompts";
import { argumentsOf } from "@/lib/agent/tool";
import { plannerName, settings } from "@/lib/settings";

export async function checkModel(): Promise<string> {
  const planner = plannerName(settings());
  if (planner === "remote") return "Not used, because AGENT_URL is set.";
  if (planner === "built-in") return "None is set. To plan with one, set OPENAI_API_KEY or OPENAI_BASE_URL.";

  const model = connectModel(settings(), { reserve: async () => async () => {} });
  const calls = await model({
    messages: [
      {
        role: "system",
        content: `${COORDINATOR_PROMPT}\n\nToday is ${new Date().toISOString().slice(0, 10)}.`,
      },
      { role: "user", content: "From Oslo to Lisbon, leaving tomorrow for three nights, two adults." },
    ],
    tools: offeredTools({ client: { tools: [], context: [] } }),
    signal: new AbortController().signal,
    write: () => {},
  });
  const name = settings().OPENAI_MODEL;
  if (calls.length === 0)
    throw new Error(
      `${name} answered without calling a tool. Set OPENAI_MODEL to one that supports tool calls.`,
    );
  for (const call of calls) argumentsOf(call);
  return `${name} streamed a call to ${calls[0]?.name}.`;
}
