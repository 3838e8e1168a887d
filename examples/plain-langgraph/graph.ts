import { AIMessage, SystemMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { END, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import type { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";

// An ordinary LangGraph graph. It imports nothing of AG-UI or Tripwright, and emits no events of its own.

const PROMPTS = {
  research: "You describe a destination in a few sentences.",
  booking: "You explain in a few sentences how to get there. Never invent a flight number or a fare.",
  itinerary: "You outline the days of a trip in a few sentences.",
};

export function plainGraph(model: ChatOpenAI) {
  const specialist = (prompt: string) =>
    new StateGraph(MessagesAnnotation)
      .addNode("answer", async ({ messages }) => ({
        messages: [await model.invoke([new SystemMessage(prompt), ...messages])],
      }))
      .addEdge(START, "answer")
      .compile();

  const task = tool(
    async ({ role, task_description }) => {
      const { messages } = await specialist(PROMPTS[role]).invoke({
        messages: [{ role: "user", content: task_description }],
      });
      return messages.at(-1)?.text ?? "";
    },
    {
      name: "task",
      description: "Delegate part of planning a trip to a specialist.",
      schema: z.object({ role: z.enum(["research", "booking", "itinerary"]), task_description: z.string() }),
    },
  );

  const coordinator = model.bindTools([task]);
  const prompt = new SystemMessage(
    "Plan the trip by delegating research, booking and itinerary, then sum up.",
  );
  return new StateGraph(MessagesAnnotation)
    .addNode("coordinator", async ({ messages }) => ({
      messages: [await coordinator.invoke([prompt, ...messages])],
    }))
    .addNode("tools", new ToolNode([task]))
    .addEdge(START, "coordinator")
    .addConditionalEdges("coordinator", ({ messages }) => {
      const last = messages.at(-1);
      const calls = (AIMessage.isInstance(last) && last.tool_calls) || [];
      // One task for each call, as LangGraph's own agent has it. Children of one task would share a namespace.
      const sends = calls.map((call) => new Send("tools", { messages, lg_tool_call: call }));
      return sends.length > 0 ? sends : END;
    })
    .addEdge("tools", "coordinator")
    .compile();
}
