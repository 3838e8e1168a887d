import type { Settings } from "@/lib/settings";
import { type OwnKey, SERVICES } from "./services";

/** Where a model is, and how to ask it. */
export type Endpoint = {
  /** The route that requests are posted to. */
  url: URL;
  api: "responses" | "chat";
  model: string;
  key?: string;
  /** As it was set. Without it, the model's traits decide. */
  effort?: Settings["OPENAI_REASONING_EFFORT"];
  silenceSeconds: number;
  /** Whose key it is, and so who can mend a failure. */
  owner: "deployment" | "traveller";
};

const ROUTES = { responses: "/responses", chat: "/chat/completions" };

function locate(baseUrl: string, chosen?: Endpoint["api"]) {
  const url = new URL(baseUrl);
  // The regional hosts, such as eu.api.openai.com, are OpenAI's own too.
  const api = chosen ?? (/(^|\.)api\.openai\.com$/.test(url.hostname) ? "responses" : "chat");
  url.pathname = url.pathname.replace(/(\/+(chat\/completions|responses))?\/*$/, ROUTES[api]);
  return { url, api };
}

export function deploymentEndpoint(settings: Settings): Endpoint {
  return {
    ...locate(settings.OPENAI_BASE_URL ?? SERVICES.openai.baseUrl, settings.OPENAI_API),
    model: settings.OPENAI_MODEL,
    key: settings.OPENAI_API_KEY,
    effort: settings.OPENAI_REASONING_EFFORT,
    silenceSeconds: settings.MODEL_TIMEOUT_SECONDS,
    owner: "deployment",
  };
}

/** The address comes from our table alone: nothing that a traveller typed is ever part of it. */
export function travellerEndpoint({ service, model, key }: OwnKey, settings: Settings): Endpoint {
  const { baseUrl, api } = SERVICES[service];
  const silenceSeconds = settings.MODEL_TIMEOUT_SECONDS;
  return { ...locate(baseUrl, api), model, key, silenceSeconds, owner: "traveller" };
}
