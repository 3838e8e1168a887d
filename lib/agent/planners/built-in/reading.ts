import { messagesOf } from "@/lib/transcript/select";
import { understand } from "@/lib/understand/understand";
import type { Understanding } from "@/lib/understand/understanding";
import type { AgentRun, History } from "../../agent-run";

const readings = new WeakMap<History, Understanding>();

/** The traveller's message, read against the state that they saw, so that every step reads it alike. */
export function readingOf({ history, now }: AgentRun): Understanding {
  const said = messagesOf(history.turn).filter(({ role }) => role === "user");
  const reading =
    readings.get(history) ??
    understand(said.map(({ text }) => text).join("\n"), { now, state: history.stateBeforeTurn });
  readings.set(history, reading);
  return reading;
}
