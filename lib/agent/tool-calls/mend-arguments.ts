import type { z } from "zod";

type Issue = z.core.$ZodIssue;

/** Mending one level, such as a list sent as text, can bring the next to light. */
const ROUNDS = 3;

export const isBlank = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === "" ||
  (typeof value === "object" && !Array.isArray(value) && Object.values(value).every(isBlank));

/** What a value that broke the schema plainly stands for. Anything doubtful is left to be refused. */
function mended(value: unknown, issue: Issue): unknown {
  if (isBlank(value)) return undefined;
  const expected = issue.code === "invalid_type" ? issue.expected : undefined;
  if (typeof value !== "string") return expected === "array" ? [value] : value;

  if (expected === "number" && /^\d+(\.\d\d?)?$/.test(value)) return Number(value);
  if (expected === "boolean" && /^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  if ((expected === "array" || expected === "object") && /^[[{]/.test(value)) return fromJson(value);
  if (issue.code === "invalid_value") return value.toLowerCase().replace(/[ -]/g, "_");
  if (issue.code !== "invalid_format") return value;
  if (issue.format === "date") return value.replace(/T00:00(:00(\.0+)?)?Z?$/, "");
  if (issue.format === "datetime") return value.replace(" ", "T");
  return /^[a-z]{3}$/.test(value)
    ? value.toUpperCase()
    : value.replace(/^(\d\d?:\d\d)(:00)?$/, (_, clock: string) => clock.padStart(5, "0"));
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function changedAt(value: unknown, [key, ...rest]: PropertyKey[], issue: Issue): unknown {
  if (key === undefined) return mended(value, issue);
  if (Array.isArray(value))
    return value.map((each, at) => (at === key ? changedAt(each, rest, issue) : each));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, each]) => [
    name,
    name === key ? changedAt(each, rest, issue) : each,
  ]);
  const changed: unknown = Object.fromEntries(fields);
  return isBlank(changed) ? undefined : changed;
}

/**
 * Parses arguments as models send them: `null` or "" for what they leave out, numbers and lists as text, capitals
 * in an option. Each of these would otherwise cost a whole request to put right.
 */
export function parseMended<Args>(schema: z.ZodType<Args>, args: unknown): z.ZodSafeParseResult<Args> {
  let value = args ?? {};
  for (let round = 0; ; round++) {
    const parsed = schema.safeParse(value);
    if (parsed.success || round === ROUNDS) return parsed;
    value = parsed.error.issues.reduce((all, issue) => changedAt(all, issue.path, issue) ?? {}, value);
  }
}
