import type { Event, Part, Transcript } from "./transcript";

export type Ending = { type: "cancelled" } | { type: "error"; message: string; code: string };

/** Ends the live run from outside it, leaving a log that the stock client accepts and a model can go on from. */
export function closingEvents(transcript: Transcript, threadId: string, ending: Ending): Event[] {
  const { live } = transcript;
  if (!live) return [];
  const { message, code } = ending.type === "error" ? ending : { message: "Stopped.", code: "cancelled" };
  // Innermost first: a card closes after its own calls and before the call that made it.
  const parts = transcript.turns.flatMap((turn) => turn.parts).toReversed();
  const closing = parts.flatMap((part): Event[] => {
    if (part.kind === "subagent") {
      const isActive = part.status === "running" && !part.waiting && part.name && part.runId === live.runId;
      return isActive ? [{ type: "SUBAGENT_ERROR", subagentRunId: part.id, message, code }] : [];
    }
    return part.kind === "toolCall" && part.result === undefined && part.runId === live.runId
      ? [toolResult(part, JSON.stringify({ error: message, code }))]
      : [];
  });
  const terminal: Event =
    ending.type === "error"
      ? { type: "RUN_ERROR", message, code }
      : { type: "RUN_FINISHED", threadId, runId: live.runId, outcome: ending };
  return stamp([...streamEndings(transcript, { stopped: true }), ...closing, terminal]);
}

/** Ends what a lost instance left half-written, so that the run can go on under new message ids. */
export function cutOffEvents(transcript: Transcript): Event[] {
  return stamp(streamEndings(transcript, { cutOff: true }));
}

export function toolResult(call: Pick<Part, "id" | "owner">, content: string): Event {
  return {
    type: "TOOL_CALL_RESULT",
    messageId: `${call.id}-result`,
    toolCallId: call.id,
    role: "tool",
    content,
    ...attribution(call.owner),
  };
}

export const attribution = (owner: string | undefined) =>
  owner === undefined ? {} : { subagentRunId: owner };

export function stamp(events: Event[]): Event[] {
  const timestamp = Date.now();
  return events.map((event) => ({ ...event, timestamp }));
}

function streamEndings({ turns, live }: Transcript, metadata: Record<string, true>): Event[] {
  const parts = turns
    .flatMap((turn) => turn.parts)
    .flatMap((part): Event[] => {
      const owner = attribution(part.owner);
      if (part.kind === "toolCall" && part.streaming)
        return [{ type: "TOOL_CALL_END", toolCallId: part.id, ...owner }];
      if (part.kind !== "message" || part.status !== "streaming") return [];
      const type = part.role === "reasoning" ? "REASONING_MESSAGE_END" : "TEXT_MESSAGE_END";
      return [{ type, messageId: part.id, metadata, ...owner }];
    });
  const spans = (live?.spans ?? []).toReversed().map(({ kind, id, owner }): Event => {
    return kind === "step"
      ? { type: "STEP_FINISHED", stepName: id, ...attribution(owner) }
      : { type: "REASONING_END", messageId: id, ...attribution(owner) };
  });
  return [...parts, ...spans];
}
