import type { Message, RunAgentInput } from "@ag-ui/core";
import { readClock } from "@/lib/agent/clock";
import { stamp } from "@/lib/transcript/closing";
import { contentText } from "@/lib/transcript/content-text";
import type { Event, Transcript } from "@/lib/transcript/transcript";
import { LIMITS } from "@/lib/trip/limits";

/** A request that cannot start a run. The message names the field. */
export class RefusedRun extends Error {}

/** A stock client resends the whole conversation: only what the log lacks goes into it. */
export function openingEvents(transcript: Transcript, input: RunAgentInput): Event[] {
  const { threadId, runId } = input;
  const parts = transcript.turns.flatMap((turn) => turn.parts);
  const known = new Set(
    parts.flatMap((part) => (part.kind === "message" && part.role === "user" ? [part.id] : [])),
  );
  const unanswered = new Set(
    parts.flatMap((part) => (part.kind === "toolCall" && part.result === undefined ? [part.id] : [])),
  );
  const open = new Set(transcript.interrupts.map(({ id }) => id));

  const messages = input.messages.flatMap((message, index): Message[] => {
    if (message.role !== "user" || known.has(message.id)) return [];
    known.add(message.id);
    checkText(contentText(message.content), `messages[${index}].content`);
    return [{ id: message.id, role: "user", content: message.content }];
  });
  if (messages.length === 0 && transcript.turns.length === 0) {
    throw new RefusedRun("messages: a new thread needs a message with the role user.");
  }
  if (!readClock(input.forwardedProps?.now)) {
    throw new RefusedRun(
      "forwardedProps.now: expected a time such as 2027-01-02T09:00:00-08:00[America/Los_Angeles].",
    );
  }

  const resume = (input.resume ?? []).filter(({ interruptId }) => open.delete(interruptId));
  for (const { payload } of resume) if (typeof payload === "string") checkLength(payload, "resume.payload");
  if (messages.length > 0) for (const interruptId of open) resume.push({ interruptId, status: "cancelled" });

  const clientResults = input.messages.flatMap((message): Event[] => {
    if (message.role !== "tool" || !unanswered.delete(message.toolCallId)) return [];
    const { id: messageId, toolCallId, error } = message;
    const content = error ? JSON.stringify({ error }) : message.content;
    return [{ type: "TOOL_CALL_RESULT", messageId, toolCallId, role: "tool", content }];
  });

  const echo = { threadId, runId, messages, tools: [], context: [], ...(resume.length > 0 && { resume }) };
  const parent = input.parentRunId === undefined ? {} : { parentRunId: input.parentRunId };
  return stamp([
    { type: "RUN_STARTED", threadId, runId, protocolVersion: "1.0", ...parent, input: echo },
    { type: "STATE_SNAPSHOT", snapshot: transcript.state },
    ...clientResults,
  ]);
}

function checkText(text: string, field: string) {
  if (!text.trim()) throw new RefusedRun(`${field}: the message has no text.`);
  checkLength(text, field);
}

function checkLength(text: string, field: string) {
  // By code point, so that an emoji counts once; the cheap test comes first.
  if (text.length > LIMITS.messageCharacters && Array.from(text).length > LIMITS.messageCharacters) {
    throw new RefusedRun(
      `${field}: a message can have at most ${LIMITS.messageCharacters.toLocaleString("en")} characters.`,
    );
  }
}
