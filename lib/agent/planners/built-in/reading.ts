import { messagesOf } from "@/lib/transcript/select";
import { understand } from "@/lib/understand/understand";
import type { Understanding } from "@/lib/understand/understanding";
import type { AgentRun, History } from "../../agent-run";

const ANSWERED: Understanding = {
  changes: {},
  operations: [],
  asks: [],
  assumed: [],
  ignored: [],
  agrees: false,
};

const readings = new WeakMap<History, Understanding>();

/** The traveller's message, read against the state that they saw, so that every step reads it alike. */
export function readingOf({ history, now }: AgentRun): Understanding {
  // The message was dealt with before the specialist's question, and only the answer is left to act on.
  if (history.turn.runs.slice(0, -1).some(({ status }) => status === "interrupted")) return ANSWERED;
  const said = messagesOf(history.turn).filter(({ role }) => role === "user");
  const reading =
    readings.get(history) ??
    understand(said.map(({ text }) => text).join("\n"), { now, state: history.stateBeforeTurn });
  readings.set(history, reading);
  return reading;
}
