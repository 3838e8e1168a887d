import { isIP } from "node:net";
import path from "node:path";
import envPaths from "env-paths";
import { z } from "zod";

export const DEFAULT_MODEL = "gpt-6.1-terra";

const httpUrl = z.url({ protocol: /^https?$/, error: "must be an http or https address" });
const flag = z.stringbool({ error: "must be 1 or 0" });
const seconds = z.coerce
  .number("must be a number of seconds")
  .positive("must be more than 0")
  .max(86_400, "must be at most 86400");
/** It goes in a header, where a curly quote or an unseen character from a paste would fail every request. */
const key = z
  .string()
  .regex(/^[ -~]+$/, "has a character that no key has, such as a curly quote. Paste it again");
const oneOf = <const Word extends string>(...words: Word[]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `must be one of ${words.join(", ")}`));

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  // Accepts "2,000,000", but not "1.000", which could be one or a thousand.
  const digits = z.string().regex(/^(\d+|\d{1,3}([,_ ]\d{3})+)$/, error);
  return digits
    .transform((text) => Number(text.replace(/\D/g, "")))
    .refine((value) => value >= least && value <= most, error);
}

const environmentSchema = z.object({
  HOST: z
    .string()
    .refine(
      (host) => isIP(host) || z.hostname().safeParse(host).success,
      "must be an IP address or a host name",
    )
    .default("127.0.0.1"),
  PORT: wholeNumber(1, 65_535).default(3000),
  APP_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address", abort: true })
    .refine((url) => new URL(url).pathname === "/", "must be an address without a path")
    .optional(),
  DATA_DIR: z.string().optional(),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "must be a postgresql:// address" }).optional(),
  DATABASE_POOL_SIZE: wholeNumber(1, 500).default(10),
  AUTH_SECRET: z.string().min(16, "must be at least 16 characters long").optional(),
  MODEL_KEY_SECRET: z.string().min(16, "must be at least 16 characters long").optional(),
  ACCESS_CODE: z.string().optional(),
  TRUSTED_PROXIES: wholeNumber(0, 10).optional(),
  RATE_LIMITS: z.stringbool({ error: "must be on or off" }).default(true),
  DAILY_TOKENS: wholeNumber(0, 1e15).default(2_000_000),
  DAILY_TOKENS_PER_VISITOR: wholeNumber(0, 1e15).default(500_000),
  DAILY_TOKENS_PER_ADDRESS: wholeNumber(0, 1e15).optional(),
  STORAGE_MB_PER_VISITOR: wholeNumber(1, 1e6).default(100),
  LOG_LEVEL: oneOf("debug", "info", "warn", "error", "silent").default("info"),
  MIGRATE_PREVIEWS: flag.default(false),
  VERCEL: flag.default(false),
  VERCEL_ENV: z.string().optional(),
  VERCEL_URL: z.string().optional(),
  VERCEL_PROJECT_PRODUCTION_URL: z.string().optional(),
  OPENAI_API_KEY: key.optional(),
  OPENAI_BASE_URL: httpUrl.optional(),
  OPENAI_MODEL: z.string().default(DEFAULT_MODEL),
  OPENAI_API: oneOf("responses", "chat").optional(),
  OPENAI_REASONING_EFFORT: oneOf("none", "minimal", "low", "medium", "high", "xhigh", "max").optional(),
  OLLAMA_HOST: z.string().optional(),
  MODEL_TIMEOUT_SECONDS: seconds.default(45),
  SPECIALIST_TIMEOUT_SECONDS: seconds.default(120),
  AGENT_URL: httpUrl.optional(),
  DEMO: flag.default(false),
  OFFLINE: flag.default(false),
  CONTACT: z.string().optional(),
  DUFFEL_ACCESS_TOKEN: key.optional(),
  DUFFEL_URL: httpUrl.default("https://api.duffel.com"),
  FRANKFURTER_URL: httpUrl.default("https://api.frankfurter.dev"),
  OPEN_METEO_URL: httpUrl.default("https://api.open-meteo.com"),
  OPEN_METEO_ARCHIVE_URL: httpUrl.default("https://archive-api.open-meteo.com"),
  OSRM_URL: httpUrl.default("https://routing.openstreetmap.de/routed-car"),
  PHOTON_URL: httpUrl.default("https://photon.komoot.io"),
  TRANSITOUS_URL: httpUrl.optional(),
  WIKIDATA_URL: httpUrl.default("https://www.wikidata.org"),
  WIKIPEDIA_URL: httpUrl.default("https://en.wikipedia.org"),
  WIKIVOYAGE_URL: httpUrl.default("https://en.wikivoyage.org"),
  MAP_STYLE_URL: httpUrl.default("https://tiles.openfreemap.org/styles/positron"),
});

type Environment = z.infer<typeof environmentSchema>;
export type Settings = Environment & { APP_URL: string; DATA_DIR: string; TRUSTED_PROXIES: number };
export type PlannerName = "built-in" | "model" | "remote";

/** Why the app cannot start, in words for whoever starts it. */
export class StartRefused extends Error {
  override name = "StartRefused";
}

function defaultAddress({ PORT, VERCEL_ENV, VERCEL_URL, VERCEL_PROJECT_PRODUCTION_URL }: Environment) {
  const onVercel = (VERCEL_ENV === "production" && VERCEL_PROJECT_PRODUCTION_URL) || VERCEL_URL;
  return onVercel ? `https://${onVercel}` : `http://localhost:${PORT}`;
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  // The value stays out of the message: it may be a secret.
  if (error)
    throw new StartRefused(error.issues.map((issue) => `${issue.path.join()}: ${issue.message}`).join("\n"));
  return {
    ...data,
    APP_URL: new URL(data.APP_URL ?? defaultAddress(data)).origin,
    DATA_DIR: path.resolve(
      /* turbopackIgnore: true */ data.DATA_DIR ?? envPaths("tripwright", { suffix: "" }).data,
    ),
    TRUSTED_PROXIES: data.TRUSTED_PROXIES ?? (data.VERCEL ? 1 : 0),
  };
}

let current: Settings | undefined;
export const settings = (): Settings => (current ??= readSettings(process.env));

export function plannerName({ AGENT_URL, OPENAI_API_KEY, OPENAI_BASE_URL }: Settings): PlannerName {
  if (AGENT_URL) return "remote";
  return OPENAI_API_KEY || OPENAI_BASE_URL ? "model" : "built-in";
}
