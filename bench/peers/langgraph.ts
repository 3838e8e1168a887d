// The usual LangGraph design: one task a turn, MemorySaver, and `streamEvents` turned into AG-UI.
// It sends less than the stock bridge would: no raw events, steps or snapshots.
import { dispatchCustomEvent } from "@langchain/core/callbacks/dispatch";
import { type AIMessage, type AIMessageChunk, SystemMessage } from "@langchain/core/messages";
import type { StreamEvent } from "@langchain/core/tracers/log_stream";
import { tool } from "@langchain/core/tools";
import { END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { PROMPTS, serve, TASK } from "./common";

const model = new ChatOpenAI({ model: "one-task-a-turn" });

const task = tool(
  async ({ role, task_description }, config) => {
    const subagentRunId = `${config.toolCall?.id}-card`;
    await dispatchCustomEvent("SUBAGENT_STARTED", { subagentRunId, name: role });
    const messages = [new SystemMessage(PROMPTS[role]), { role: "user", content: task_description }];
    const { text } = await model.invoke(messages, { metadata: { subagentRunId } });
    await dispatchCustomEvent("SUBAGENT_FINISHED", { subagentRunId });
    return text;
  },
  { name: "task", ...TASK },
);
const coordinator = model.bindTools([task]);

const graph = new StateGraph(MessagesAnnotation)
  .addNode("coordinator", async ({ messages }) => ({
    messages: [await coordinator.invoke([new SystemMessage(PROMPTS.coordinator), ...messages])],
  }))
  .addNode("tools", new ToolNode([task]))
  .addNode("title", async ({ messages }) => {
    await model.invoke([new SystemMessage(PROMPTS.title), ...messages.slice(0, 1)]);
    return {};
  })
  .addEdge(START, "coordinator")
  .addConditionalEdges("coordinator", ({ messages }) =>
    (messages.at(-1) as AIMessage).tool_calls?.length ? "tools" : "title",
  )
  .addEdge("tools", "coordinator")
  .addEdge("title", END)
  .compile({ checkpointer: new MemorySaver() });

function translate({ event, name, data, metadata, run_id: messageId }: StreamEvent): object[] {
  const message = { messageId, subagentRunId: metadata.subagentRunId };
  if (metadata.langgraph_node === "title") return [];
  if (event === "on_custom_event") return [{ type: name, ...data }];
  if (event === "on_chat_model_start") return [{ type: "TEXT_MESSAGE_START", ...message }];
  if (event === "on_chat_model_end") return [{ type: "TEXT_MESSAGE_END", ...message }];
  if (event === "on_tool_end") return [{ type: "TOOL_CALL_RESULT", messageId, content: data.output.content }];
  if (event !== "on_chat_model_stream") return [];
  const { text, tool_call_chunks: calls = [] } = data.chunk as AIMessageChunk;
  if (text) return [{ type: "TEXT_MESSAGE_CONTENT", delta: text, ...message }];
  return calls.map(({ id, name, args }) => ({
    type: "TOOL_CALL_CHUNK",
    toolCallId: id,
    toolCallName: name,
    delta: args,
  }));
}

serve(async ({ threadId, runId, messages }, response) => {
  const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  send({ type: "RUN_STARTED", threadId, runId });
  const events = graph.streamEvents({ messages }, { version: "v2", configurable: { thread_id: threadId } });
  for await (const event of events) translate(event).forEach(send);
  send({ type: "RUN_FINISHED", threadId, runId });
  response.end();
});
