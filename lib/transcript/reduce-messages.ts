import { append, change, locate } from "./parts";
import { withSubagent } from "./reduce-subagents";
import type { EventOf, Message, Transcript } from "./transcript";

type Opening = { messageId: string; subagentRunId?: string; timestamp?: number };

function locateMessage(transcript: Transcript, id: string, role: Message["role"]) {
  return locate(transcript, "message", (part) => part.id === id && part.role === role);
}

export function startMessage(transcript: Transcript, event: Opening, role: Message["role"]): Transcript {
  const { messageId: id, subagentRunId: owner } = event;
  const runId = transcript.live?.runId;
  const isReopened = transcript.turns.at(-1)?.parts.some((part) => {
    return part.kind === "message" && part.id === id && part.role === role && part.runId === runId;
  });
  if (isReopened) {
    return change(transcript, locateMessage(transcript, id, role), () => ({ status: "streaming" as const }));
  }
  const message: Message = { kind: "message", id, owner, role, text: "", status: "streaming" };
  return append(withSubagent(transcript, owner, event.timestamp), message);
}

/** Text is added to the message of that id, whether or not the event names the subagent that opened it. */
export function continueMessage(
  transcript: Transcript,
  { messageId, delta }: { messageId: string; delta: string },
  role: Message["role"],
): Transcript {
  return change(transcript, locateMessage(transcript, messageId, role), ({ text }) => ({
    text: text + delta,
  }));
}

export function endMessage(
  transcript: Transcript,
  { messageId, metadata }: EventOf<"TEXT_MESSAGE_END" | "REASONING_MESSAGE_END">,
  role: Message["role"],
): Transcript {
  let status: Message["status"] = "complete";
  if (metadata?.stopped) status = "stopped";
  if (metadata?.cutOff) status = "superseded";
  return change(transcript, locateMessage(transcript, messageId, role), () => ({ status }));
}

/** A chunk opens its message if need be; without an id it continues its owner's latest. */
export function addMessageChunk(
  transcript: Transcript,
  event: EventOf<"TEXT_MESSAGE_CHUNK" | "REASONING_MESSAGE_CHUNK">,
  role: Message["role"],
): Transcript {
  const isOpen = (part: Message) =>
    part.role === role &&
    part.status === "streaming" &&
    (event.subagentRunId === undefined || part.owner === event.subagentRunId);
  const messageId = event.messageId ?? locate(transcript, "message", isOpen)?.part.id;
  if (messageId === undefined) return transcript;
  const opened = startMessage(transcript, { ...event, messageId }, role);
  return continueMessage(opened, { messageId, delta: event.delta ?? "" }, role);
}

/** Some backends send a reply only in a snapshot. What was streamed stays, since a snapshot has no cards. */
export function addSnapshotReplies(transcript: Transcript, { messages }: EventOf<"MESSAGES_SNAPSHOT">) {
  let result = transcript;
  for (const message of messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1)) {
    if (message.role !== "assistant" || !message.content) continue;
    const { id, content: text, subagentRunId: owner } = message;
    const parts = result.turns.at(-1)?.parts ?? [];
    if (parts.some((part) => part.kind === "message" && (part.id === id || part.text === text))) continue;
    const reply: Message = { kind: "message", id, owner, role: "assistant", text, status: "complete" };
    result = append(withSubagent(result, owner), reply);
  }
  return result;
}
