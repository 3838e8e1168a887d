import { pino } from "pino";
import { settings } from "./settings";

/** An error's message can quote a query's values or a provider's reply, so only its kind and place are logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const stack = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length) ?? "";
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    stack: stack.split("\n").filter((line) => /^\s+at /.test(line)),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** Structured lines on standard output. Log ids and counts: never a secret, a title or a message. */
export const log = pino(
  {
    level: settings().LOG_LEVEL,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { error: describeError },
  },
  process.stdout,
);
