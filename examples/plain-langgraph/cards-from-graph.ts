import { randomUUID } from "node:crypto";
import { EventType, type AGUIEvent } from "@ag-ui/core";
import { AIMessage, ToolMessage, type BaseMessage } from "@langchain/core/messages";

/** What `graph.stream` yields with `subgraphs: true` and the stream modes `messages` and `values`. */
export type GraphChunk =
  | [namespace: string[], mode: "messages", payload: [BaseMessage, unknown]]
  | [namespace: string[], mode: "values", payload: { messages: BaseMessage[] }];

type Card = { id: string; task: string; namespace?: string };

/**
 * Gives cards to a graph that knows nothing of them. A call to the dispatch tool opens one. The child graph
 * whose input is that call's task claims it for its namespace, and from then on that namespace's tokens are the card's.
 */
export async function* cardsFromGraph(
  chunks: AsyncIterable<GraphChunk>,
  dispatchTool = "task",
): AsyncGenerator<AGUIEvent> {
  const cards = new Map<string, Card>();
  /** The message that each speaker is writing, by its card's id, or by `undefined` for the coordinator. */
  const writing = new Map<string | undefined, string>();
  let seen: number | undefined;

  function* write(subagentRunId: string | undefined, delta: string): Generator<AGUIEvent> {
    const messageId = writing.get(subagentRunId) ?? randomUUID();
    if (!writing.has(subagentRunId))
      yield { type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant", subagentRunId };
    writing.set(subagentRunId, messageId);
    yield { type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta, subagentRunId };
  }

  function* endMessage(subagentRunId?: string): Generator<AGUIEvent> {
    const messageId = writing.get(subagentRunId);
    if (messageId) yield { type: EventType.TEXT_MESSAGE_END, messageId, subagentRunId };
    writing.delete(subagentRunId);
  }

  function* announceCalls(message: AIMessage): Generator<AGUIEvent> {
    const parentMessageId = writing.get(undefined) ?? randomUUID();
    yield* endMessage();
    for (const { id: toolCallId = randomUUID(), name, args } of message.tool_calls ?? []) {
      yield { type: EventType.TOOL_CALL_START, toolCallId, toolCallName: name, parentMessageId };
      yield { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: JSON.stringify(args) };
      yield { type: EventType.TOOL_CALL_END, toolCallId };
      if (name !== dispatchTool) continue;
      const card = { id: randomUUID(), task: String(args.task_description) };
      cards.set(toolCallId, card);
      const identity = { name: String(args.role), description: card.task, parentToolCallId: toolCallId };
      yield { type: EventType.SUBAGENT_STARTED, subagentRunId: card.id, ...identity };
    }
  }

  function* announceResult({ tool_call_id: toolCallId, text, status }: ToolMessage): Generator<AGUIEvent> {
    const subagentRunId = cards.get(toolCallId)?.id;
    cards.delete(toolCallId);
    if (subagentRunId) {
      yield* endMessage(subagentRunId);
      yield status === "error"
        ? { type: EventType.SUBAGENT_ERROR, subagentRunId, message: text }
        : { type: EventType.SUBAGENT_FINISHED, subagentRunId, result: text };
    }
    yield { type: EventType.TOOL_CALL_RESULT, messageId: randomUUID(), toolCallId, content: text };
  }

  for await (const [path, mode, payload] of chunks) {
    const namespace = path.join("|");
    const card = [...cards.values()].find((open) => open.namespace === namespace);

    if (mode === "messages") {
      const [token] = payload;
      if (token.type === "ai" && token.text && (card || !namespace)) yield* write(card?.id, token.text);
    } else if (!namespace) {
      for (const message of payload.messages.slice(seen ?? Infinity)) {
        if (AIMessage.isInstance(message)) yield* announceCalls(message);
        if (ToolMessage.isInstance(message)) yield* announceResult(message);
      }
      seen = payload.messages.length;
    } else if (card) {
      yield* endMessage(card.id);
    } else {
      const input = payload.messages.map(({ text }) => text);
      const claimed = [...cards.values()].find((open) => !open.namespace && input.includes(open.task));
      if (claimed) claimed.namespace = namespace;
    }
  }
}
