import { type Events, type Exchange, piecesOf, wordsOf } from "./chat-events";
import { reasons } from "./openai-rules";
import { itemAfter } from "./responses-rules";
import type { ScriptedReply } from "./script";

type Streamed = { kind: string; pieces: string[]; opened: Record<string, unknown>; whole: object };

const frame = (type: string, fields: object) =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;

/** `encrypted` is the reasoning's encrypted content, where the request asked for it. */
export function responsesEvents(reply: ScriptedReply, exchange: Exchange, encrypted?: string): Events {
  const { model, inputTokens } = exchange;
  const items = itemsOf(reply, exchange, encrypted);
  const paced = items.flatMap(({ kind, pieces, opened, whole }, output_index) => [
    frame("response.output_item.added", { output_index, item: opened }),
    ...pieces.map((delta) => frame(`response.${kind}.delta`, { output_index, item_id: opened.id, delta })),
    frame("response.output_item.done", { output_index, item: { ...opened, ...whole } }),
  ]);
  const outputTokens = items.flatMap(({ pieces }) => pieces).length;
  const usage = {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
  const response = { model, usage, output: items.map(({ opened, whole }) => ({ ...opened, ...whole })) };
  return {
    paced: [frame("response.created", { response: { model } }), ...paced].map((event) => () => event),
    closing: [lastEvent(reply, response)],
  };
}

function lastEvent({ ending }: ScriptedReply, response: object): string {
  if (typeof ending === "object") return frame("response.failed", { response: { ...response, ...ending } });
  if (ending !== "length" && ending !== "content_filter") return frame("response.completed", { response });
  const reason = ending === "length" ? "max_output_tokens" : ending;
  return frame("response.incomplete", { response: { ...response, incomplete_details: { reason } } });
}

function itemsOf(
  { text, reasoning, calls = [] }: ScriptedReply,
  { model, newId }: Exchange,
  encrypted?: string,
) {
  const items: Streamed[] = calls.map(({ name, args }) => ({
    kind: "function_call_arguments",
    pieces: piecesOf(args),
    opened: { type: "function_call", id: newId("fc"), call_id: newId("call"), name, arguments: "" },
    whole: { arguments: piecesOf(args).join(""), status: "completed" },
  }));
  if (text) {
    items.unshift({
      kind: "output_text",
      pieces: wordsOf(text),
      opened: { type: "message", id: newId("msg"), role: "assistant", content: [] },
      whole: { content: [{ type: "output_text", text, annotations: [] }], status: "completed" },
    });
  }
  if (!reasons(model)) return items;
  const id = newId("rs");
  if (items[0]) items[0].opened.id = itemAfter(id);
  const thought: Streamed = {
    kind: "reasoning_summary_text",
    pieces: wordsOf(reasoning),
    opened: { type: "reasoning", id, summary: [] },
    whole: {
      summary: reasoning ? [{ type: "summary_text", text: reasoning }] : [],
      encrypted_content: encrypted,
    },
  };
  return [thought, ...items];
}
