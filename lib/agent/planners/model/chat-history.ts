import type { Part, ToolCall, Turn } from "@/lib/transcript/transcript";
import type { History } from "../../agent-run";
import { withoutClutter } from "../../wording/describe-state";
import { isJson } from "../../tool-calls/is-json";
import type { ChatMessage, Opaque } from "../../model/model";

/** About 12,000 tokens. What earlier turns settled is in the brief, so little is lost with them. */
const HISTORY_CHARACTERS = 48_000;
const EARLIER_RESULT_CHARACTERS = 200;
const RESULT_CHARACTERS = 24_000;
const NO_RESULT = JSON.stringify({
  error: "It has not finished: it was cut off, or waits for the traveller's answer.",
});

/** The coordinator's history. It is trimmed by whole turns, so a call never loses its result. */
export function conversation(history: History, earlierCharacters = HISTORY_CHARACTERS): ChatMessage[] {
  const { turns } = history.transcript;
  const kept = [chatMessages(history, history.turn, undefined, RESULT_CHARACTERS)];
  // An answer to a card of an earlier turn is all that is new in its run.
  const answer: unknown = history.turn.runs.at(-1)?.resume?.[0]?.payload;
  if (typeof answer === "string" && kept[0]?.at(-1)?.role === "assistant")
    kept[0].push({ role: "user", content: answer });
  let room = earlierCharacters;
  for (const turn of turns.slice(0, -1).toReversed()) {
    const messages = chatMessages(history, turn, undefined, EARLIER_RESULT_CHARACTERS);
    // What a provider attached, such as encrypted reasoning, is long and says nothing of the turn's size.
    room -= JSON.stringify(messages, ["content", "tool_calls", "function", "arguments"]).length;
    if (room < 0) break;
    kept.unshift(messages);
  }
  return withDistinctIds(kept.flat(), history);
}

/** A specialist's own earlier steps. */
export function ownMessages(history: History, cardId: string): ChatMessage[] {
  return withDistinctIds(chatMessages(history, history.turn, cardId, RESULT_CHARACTERS), history);
}

export function resultForModel(result: string, limit = RESULT_CHARACTERS): string {
  const found: unknown = isJson(result) && JSON.parse(result);
  const areFindings = found instanceof Object && "sources" in found;
  const lean = areFindings ? JSON.stringify(withoutClutter(found)) : result;
  return lean.length > limit ? `${lean.slice(0, limit)}… (cut short)` : lean;
}

function chatMessages(
  history: History,
  turn: Turn,
  owner: string | undefined,
  resultLimit: number,
): ChatMessage[] {
  // A step's words and calls share a message id.
  const steps = new Map<string, Part[]>();
  for (const part of turn.parts) {
    const id = part.kind === "toolCall" ? part.messageId : part.id;
    if (part.owner === owner && id !== undefined) steps.set(id, [...(steps.get(id) ?? []), part]);
  }
  return [...steps.values()].flatMap((parts): ChatMessage[] => {
    const message = parts.find((part) => part.kind === "message");
    const calls = parts.filter((part) => part.kind === "toolCall");
    if (message?.role === "user") return [{ role: "user", content: message.text }];
    // A reply that was cut off is written again on Retry, and stays as it was said once the traveller moves on.
    const stands = message?.status === "complete" || (message?.status === "stopped" && turn !== history.turn);
    const content = message?.role === "assistant" && stands ? message.text : "";
    if (!calls[0]) return content ? [{ role: "assistant", content }] : [];

    const opaque = (call: ToolCall) => history.opaqueOf(call.id) as Opaque | undefined;
    const toolCalls = calls.map((call) => ({
      ...opaque(call)?.call,
      id: call.id,
      type: "function" as const,
      // Some providers refuse a history that holds broken JSON; the result says that it was broken.
      function: { name: call.name, arguments: isJson(call.args) ? call.args : "{}" },
    }));
    return [
      { ...opaque(calls[0])?.message, role: "assistant", content: content || null, tool_calls: toolCalls },
      ...calls.map(({ id, result = NO_RESULT }) => {
        return { role: "tool" as const, tool_call_id: id, content: resultForModel(result, resultLimit) };
      }),
    ];
  });
}

/** A provider gets its own ids back, since some keep meaning in them, unless it used one twice. */
function withDistinctIds(messages: ChatMessage[], history: History): ChatMessage[] {
  const holders = new Map<string, string>();
  const idFor = (ours: string) => {
    const theirs = (history.opaqueOf(ours) as Opaque | undefined)?.id;
    if (!theirs || (holders.get(theirs) ?? ours) !== ours) return ours;
    holders.set(theirs, ours);
    return theirs;
  };
  return messages.map((message) => {
    if (message.role === "tool") return { ...message, tool_call_id: idFor(message.tool_call_id) };
    if (message.role !== "assistant" || !message.tool_calls) return message;
    return { ...message, tool_calls: message.tool_calls.map((call) => ({ ...call, id: idFor(call.id) })) };
  });
}
