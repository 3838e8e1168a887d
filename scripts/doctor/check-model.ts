import { deploymentEndpoint } from "@/lib/agent/model/endpoint";
import { tryModel } from "@/lib/agent/single-requests/try-model";
import { mentionOllama } from "@/lib/providers/ollama";
import { plannerName, settings } from "@/lib/settings";

const API_NAMES = { responses: "the Responses API", chat: "Chat Completions" };

export async function checkModel(): Promise<string> {
  const planner = plannerName(settings());
  if (planner === "remote") return "Not used, because AGENT_URL is set.";
  if (planner === "built-in") {
    const how = "To plan with one, give a key on the page, or set OPENAI_API_KEY or OPENAI_BASE_URL.";
    return ["None is set.", how, await mentionOllama(settings())].join(" ").trim();
  }
  const endpoint = deploymentEndpoint(settings());
  await tryModel(endpoint, new AbortController().signal);
  return `${endpoint.model} at ${endpoint.url.host} streamed a tool call through ${API_NAMES[endpoint.api]}.`;
}
