import type { Message, ResumeEntry, RunAgentInput } from "@ag-ui/core";
import { readClock } from "@/lib/agent/clock";
import { stamp } from "@/lib/transcript/closing";
import { contentText } from "@/lib/transcript/content-text";
import type { Event, Part, Transcript } from "@/lib/transcript/transcript";
import { LIMITS } from "@/lib/trip/limits";

/** Size limits on a run's input, which is stored and mostly sent to the model with every request. */
const RUN_CHARACTERS = { messages: 125_000, context: 40_000, tools: 40_000, forwardedProps: 40_000 };

/** About a thousand turns. Limited because a thread's page is sent the whole conversation. */
const CONVERSATION_CHARACTERS = 10_000_000;

/** A request that cannot start a run. The message names the field. */
export class RefusedRun extends Error {}

/** A stock client resends the whole conversation: only what the log lacks goes into it, and of that only the text. `by` is the sender, in a thread with members. */
export function openingEvents(transcript: Transcript, input: RunAgentInput, by?: string): Event[] {
  const { threadId, runId } = input;
  const parts = transcript.turns.flatMap((turn) => turn.parts);
  const known = new Map(
    parts.flatMap((part) => (part.kind === "message" && part.role === "user" ? [[part.id, part.text]] : [])),
  );
  const unanswered = new Set(
    parts.flatMap((part) => (part.kind === "toolCall" && part.result === undefined ? [part.id] : [])),
  );
  const open = new Set(transcript.interrupts.map(({ id }) => id));

  const messages = input.messages.flatMap((message, index): Message[] => {
    if (message.role !== "user") return [];
    const text = contentText(message.content);
    const earlier = known.get(message.id);
    // A last message with a known id but new text counts as new, since some clients reuse ids or edit in place.
    const isRewritten = earlier !== undefined && earlier !== text && index === input.messages.length - 1;
    if (earlier !== undefined && !isRewritten) return [];
    const id = isRewritten ? `${message.id}-${runId}` : message.id;
    known.set(id, text);
    checkText(text, `messages[${index}].content`);
    return [{ id, role: "user", content: text, ...(by && { name: by }) }];
  });
  if (messages.length === 0 && transcript.turns.length === 0) {
    throw new RefusedRun("messages: a new thread needs a message with the role user.");
  }
  if (!readClock(input.forwardedProps?.now)) {
    throw new RefusedRun(
      "forwardedProps.now: expected a time such as 2027-01-02T09:00:00-08:00[America/Los_Angeles].",
    );
  }

  if (messages.length === 0) checkAnswers(transcript, input.resume);
  const resume = (input.resume ?? []).filter(({ interruptId }) => open.delete(interruptId));
  for (const { payload } of resume) if (typeof payload === "string") checkLength(payload, "resume.payload");
  if (messages.length > 0) for (const interruptId of open) resume.push({ interruptId, status: "cancelled" });

  const clientResults = input.messages.flatMap((message): Event[] => {
    if (message.role !== "tool" || !unanswered.delete(message.toolCallId)) return [];
    const { id: messageId, toolCallId, error } = message;
    const content = error ? JSON.stringify({ error }) : contentText(message.content);
    return [{ type: "TOOL_CALL_RESULT", messageId, toolCallId, role: "tool", content }];
  });

  if (messages.length > 0 || clientResults.length > 0) checkRoom(parts);
  checkSize({ messages, resume, clientResults }, "messages", "the new messages, answers and tool results");
  checkSize(input.context, "context");
  checkSize(input.tools, "tools");
  checkSize(input.forwardedProps, "forwardedProps");

  const echo = { threadId, runId, messages, tools: [], context: [], ...(resume.length > 0 && { resume }) };
  const parent = input.parentRunId === undefined ? {} : { parentRunId: input.parentRunId };
  return stamp([
    {
      type: "RUN_STARTED",
      threadId,
      runId,
      protocolVersion: "1.0",
      ...parent,
      input: echo,
      ...(by && { metadata: { by } }),
    },
    { type: "STATE_SNAPSHOT", snapshot: transcript.state },
    ...clientResults,
  ]);
}

/** Refuses an answer to a question that was never asked, which would be silently lost. A repeated one is fine. */
function checkAnswers({ turns, interrupts }: Transcript, answers: ResumeEntry[] = []) {
  if (answers.length === 0) return;
  const settled = turns.flatMap(({ runs }) => runs.flatMap(({ resume = [] }) => resume));
  const asked = new Set([
    ...interrupts.map(({ id }) => id),
    ...settled.map(({ interruptId }) => interruptId),
  ]);
  const index = answers.findIndex(
    ({ interruptId, status }) => status === "resolved" && !asked.has(interruptId),
  );
  if (index >= 0) throw new RefusedRun(`resume[${index}].interruptId: this thread has no such interrupt.`);
}

function checkRoom(parts: Part[]) {
  const textsOf = (part: Part) =>
    part.kind === "message"
      ? [part.text]
      : part.kind === "toolCall"
        ? [part.args, part.result]
        : [part.description];
  const length = parts.flatMap(textsOf).reduce((sum, text = "") => sum + text.length + 100, 0);
  if (length < CONVERSATION_CHARACTERS) return;
  throw new RefusedRun(
    "This conversation is as long as one can be. Nothing is lost: its trip can still be edited, exported and shared, and a copy of the shared trip starts a new conversation.",
  );
}

function checkSize(value: unknown, field: keyof typeof RUN_CHARACTERS, what = `the ${field}`) {
  const most = RUN_CHARACTERS[field];
  if (JSON.stringify(value ?? null).length <= most) return;
  throw new RefusedRun(
    `${field}: ${what} of a run can have at most ${most.toLocaleString("en")} characters, as JSON.`,
  );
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
