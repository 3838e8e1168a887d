import { DEFAULT_MODEL } from "@/lib/settings";

type Service = {
  name: string;
  baseUrl: string;
  api: "responses" | "chat";
  model: string;
  /** How its keys begin. */
  prefix: string;
  keysPage: string;
};

export const SERVICE_IDS = ["openai", "openrouter", "anthropic", "gemini"] as const;
export type ServiceId = (typeof SERVICE_IDS)[number];

/** The only places that a traveller's own key can be sent. */
export const SERVICES: Record<ServiceId, Service> = {
  openai: {
    name: "OpenAI",
    baseUrl: "https://api.openai.com/v1",
    api: "responses",
    model: DEFAULT_MODEL,
    prefix: "sk-",
    keysPage: "https://platform.openai.com/api-keys",
  },
  openrouter: {
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    api: "chat",
    model: `openai/${DEFAULT_MODEL}`,
    prefix: "sk-or-",
    keysPage: "https://openrouter.ai/keys",
  },
  anthropic: {
    name: "Anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    api: "chat",
    model: "claude-sonnet-5-5",
    prefix: "sk-ant-",
    keysPage: "https://platform.claude.com/settings/keys",
  },
  gemini: {
    name: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    api: "chat",
    model: "gemini-3.8-flash",
    prefix: "AIza",
    keysPage: "https://aistudio.google.com/apikey",
  },
};

/** A traveller's own key. `key` is absent once what was stored can no longer be decrypted. */
export type OwnKey = { service: ServiceId; model: string; key?: string };
