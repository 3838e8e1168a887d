import { append, change, locate } from "./parts";
import { withSubagent } from "./reduce-subagents";
import type { EventOf, ToolCall, Transcript } from "./transcript";

type Opening = Omit<EventOf<"TOOL_CALL_START">, "type">;

export function changeToolCall(
  transcript: Transcript,
  id: string,
  changes: (call: ToolCall) => Partial<ToolCall>,
): Transcript {
  return change(
    transcript,
    locate(transcript, "toolCall", (call) => call.id === id),
    changes,
  );
}

export function startToolCall(transcript: Transcript, event: Opening): Transcript {
  const { toolCallId: id, toolCallName: name, parentMessageId: messageId } = event;
  const parts = transcript.turns.at(-1)?.parts ?? [];
  // A backend that resumes may announce an unanswered call again, with its arguments from the start.
  if (parts.some((part) => part.kind === "toolCall" && part.id === id && part.result === undefined)) {
    return changeToolCall(transcript, id, () => ({ args: "", streaming: true }));
  }
  const parent = parts.findLast((part) => part.kind === "message" && part.id === messageId);
  const owner = event.subagentRunId ?? parent?.owner;
  const replaces = typeof event.metadata?.replaces === "string" ? event.metadata.replaces : undefined;
  const call: ToolCall = {
    kind: "toolCall",
    id,
    owner,
    name,
    messageId,
    replaces,
    args: "",
    streaming: true,
  };
  return append(withSubagent(transcript, owner, event.timestamp), call);
}

export function addToolCallChunk(transcript: Transcript, event: EventOf<"TOOL_CALL_CHUNK">): Transcript {
  const { toolCallId, toolCallName = "", subagentRunId, delta = "" } = event;
  const open = locate(transcript, "toolCall", (call) => {
    if (!call.streaming) return false;
    return toolCallId ? call.id === toolCallId : subagentRunId === undefined || call.owner === subagentRunId;
  });
  if (open) return change(transcript, open, ({ args }) => ({ args: args + delta }));
  if (toolCallId === undefined) return transcript;
  const started = startToolCall(transcript, { ...event, toolCallId, toolCallName });
  return changeToolCall(started, toolCallId, () => ({ args: delta }));
}
