import { append, change, locate } from "./parts";
import type { EventOf, Subagent, Transcript } from "./transcript";

/** An outside backend may use an id again in a later run, for another subagent. */
export function locateSubagent(transcript: Transcript, id: string) {
  const runId = transcript.live?.runId;
  return locate(transcript, "subagent", (part) => part.id === id && (part.runId === runId || !!part.waiting));
}

/** An attributed event may come before its SUBAGENT_STARTED, or without one. */
export function withSubagent(transcript: Transcript, id: string | undefined, startedAt?: number): Transcript {
  if (id === undefined || locateSubagent(transcript, id)) return transcript;
  return append(transcript, { kind: "subagent", id, name: "", status: "running", startedAt });
}

export function startSubagent(before: Transcript, event: EventOf<"SUBAGENT_STARTED">): Transcript {
  const transcript = withSubagent(before, event.subagentRunId, event.timestamp);
  return change(transcript, locateSubagent(transcript, event.subagentRunId), (subagent) => ({
    name: event.name,
    description: event.description ?? subagent.description,
    toolCallId: event.parentToolCallId ?? subagent.toolCallId,
    owner: event.parentSubagentRunId ?? subagent.owner,
    runId: transcript.live?.runId,
    status: "running" as const,
    waiting: false,
    startedAt: startOnResuming(subagent, event.timestamp),
    endedAt: undefined,
  }));
}

/** Time spent waiting for the traveller is left out of the elapsed time. */
function startOnResuming({ startedAt, endedAt }: Subagent, now: number | undefined) {
  return startedAt && endedAt && now ? now - (endedAt - startedAt) : startedAt;
}

export function endSubagent(
  transcript: Transcript,
  event: EventOf<"SUBAGENT_FINISHED" | "SUBAGENT_ERROR">,
): Transcript {
  return change(transcript, locateSubagent(transcript, event.subagentRunId), (): Partial<Subagent> => {
    const endedAt = event.timestamp;
    if (event.type === "SUBAGENT_ERROR") {
      return { status: "error", error: { message: event.message, code: event.code }, endedAt };
    }
    if (event.outcome?.type === "suspended") return { waiting: true, endedAt };
    return { status: "complete", result: event.result, endedAt };
  });
}
