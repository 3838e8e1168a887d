import type { AssistantMessage, Message } from "@ag-ui/core";
import type { Transcript } from "@/lib/transcript/transcript";

/** The main conversation as AG-UI messages, for an outside backend. Each result follows the message that made its call. */
export function protocolMessages({ turns }: Transcript): Message[] {
  return turns.flatMap(({ parts }) => {
    const steps = new Map<string, Message[]>();
    for (const part of parts) {
      if (part.owner !== undefined || part.kind === "subagent") continue;
      if (part.kind === "message") {
        if (part.role === "reasoning" || !part.text) continue;
        const [earlier, ...results] = steps.get(part.id) ?? [];
        const toolCalls = earlier?.role === "assistant" && { toolCalls: earlier.toolCalls };
        steps.set(part.id, [{ id: part.id, role: part.role, content: part.text, ...toolCalls }, ...results]);
        continue;
      }
      const id = part.messageId ?? part.id;
      const [earlier, ...results] = steps.get(id) ?? [];
      const message: AssistantMessage = earlier?.role === "assistant" ? earlier : { id, role: "assistant" };
      const call = {
        id: part.id,
        type: "function" as const,
        function: { name: part.name, arguments: part.args },
      };
      if (part.result !== undefined) {
        results.push({
          id: part.resultId ?? `${part.id}-result`,
          role: "tool",
          toolCallId: part.id,
          content: part.result,
        });
      }
      steps.set(id, [{ ...message, toolCalls: [...(message.toolCalls ?? []), call] }, ...results]);
    }
    return [...steps.values()].flat();
  });
}
