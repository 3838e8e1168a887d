// The Vercel AI SDK's own design: a tool loop, with each specialist's stream merged into the page's.
import { openai } from "@ai-sdk/openai";
import { createUIMessageStream, isStepCount, pipeUIMessageStreamToResponse, streamText, tool } from "ai";
import { PROMPTS, serve, TASK } from "./common";

const model = openai.chat("two-tasks-at-once");

serve(({ messages }, response) => {
  const stream = createUIMessageStream({
    async execute({ writer }) {
      const task = tool({
        description: TASK.description,
        inputSchema: TASK.schema,
        async execute({ role, task_description }) {
          const specialist = streamText({ model, instructions: PROMPTS[role], prompt: task_description });
          writer.merge(specialist.toUIMessageStream({ sendStart: false, sendFinish: false }));
          return specialist.text;
        },
      });
      const instructions = PROMPTS.coordinator;
      writer.merge(
        streamText({
          model,
          instructions,
          messages,
          tools: { task },
          stopWhen: isStepCount(5),
        }).toUIMessageStream(),
      );
      const title = await streamText({ model, instructions: PROMPTS.title, messages }).text;
      writer.write({ type: "data-title", data: title, transient: true });
    },
  });
  return pipeUIMessageStreamToResponse({ response, stream });
});
