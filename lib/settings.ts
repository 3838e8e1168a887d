import { z } from "zod";

const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https address" });
const flag = z.stringbool({ error: "must be 1 or 0" });

const environmentSchema = z.object({
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: httpUrl.optional(),
  OPENAI_MODEL: z.string().default("gpt-5-mini"),
  OPENAI_REASONING_EFFORT: z.enum(["none", "minimal", "low", "medium", "high", "xhigh"]).optional(),
  MODEL_TIMEOUT_SECONDS: z.coerce.number().positive().default(45),
  SPECIALIST_TIMEOUT_SECONDS: z.coerce.number().positive().default(120),
  AGENT_URL: httpUrl.optional(),
  DEMO: flag.default(false),
  OFFLINE: flag.default(false),
  CONTACT: z.string().optional(),
  DUFFEL_ACCESS_TOKEN: z.string().optional(),
  DUFFEL_URL: httpUrl.default("https://api.duffel.com"),
  FRANKFURTER_URL: httpUrl.default("https://api.frankfurter.dev"),
  OPEN_METEO_URL: httpUrl.default("https://api.open-meteo.com"),
  OPEN_METEO_ARCHIVE_URL: httpUrl.default("https://archive-api.open-meteo.com"),
  WIKIVOYAGE_URL: httpUrl.default("https://en.wikivoyage.org"),
  MAP_STYLE_URL: httpUrl.default("https://tiles.openfreemap.org/styles/positron"),
});

export type Settings = z.infer<typeof environmentSchema>;
export type PlannerName = "built-in" | "model" | "remote";

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  return environmentSchema.parse(Object.fromEntries(given));
}

let current: Settings | undefined;
export const settings = (): Settings => (current ??= readSettings(process.env));

export function plannerName({ AGENT_URL, OPENAI_API_KEY, OPENAI_BASE_URL }: Settings): PlannerName {
  if (AGENT_URL) return "remote";
  return OPENAI_API_KEY || OPENAI_BASE_URL ? "model" : "built-in";
}
