import { settings as currentSettings, type Settings } from "@/lib/settings";
import type { Event } from "@/lib/transcript/transcript";
import type { RunContext } from "./backend";
import { runLocally } from "./local";

/** Emits all that follows a run's opening, its ending included. Once aborted it emits nothing: whoever stopped it ends it. */
export async function executeRun(context: RunContext, settings: Settings = currentSettings()): Promise<void> {
  const { history } = context;
  function emit(event: Event, opaque?: unknown) {
    if (context.signal.aborted || !history.isLive) return;
    event.timestamp = Date.now();
    history.add(event, opaque);
    context.emit(event, opaque);
  }
  if (!settings.AGENT_URL) return runLocally({ ...context, emit }, settings);
  // The stock client is large, and most installs never relay.
  const { relay } = await import("./relay");
  return relay({ ...context, emit }, settings.AGENT_URL);
}
