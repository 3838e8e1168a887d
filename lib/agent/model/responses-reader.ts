import type { CallDelta, Chunk, Delta, Loose } from "./chunk";
import type { OutputItem } from "./model";

type Item = OutputItem & Loose<{ call_id: string; name: string; arguments: string }>;

type Outcome = Loose<{
  error: unknown;
  incomplete_details: Loose<{ reason: string }>;
  usage: Loose<{
    input_tokens: number;
    output_tokens: number;
    total_tokens: number;
    input_tokens_details: Loose<{ cached_tokens: number }>;
    output_tokens_details: Loose<{ reasoning_tokens: number }>;
  }>;
}>;

type ResponseEvent = Loose<{
  type: string;
  delta: string;
  output_index: number;
  item: Item;
  response: Outcome;
  error: unknown;
}>;

const chunkOf = (delta: Delta): Chunk => ({ choices: [{ delta }] });

/** Reads the events of one reply of the Responses API. */
export function responsesReader(): (event: ResponseEvent) => Chunk {
  const output: OutputItem[] = [];
  const withArguments = new Set<CallDelta["index"]>();

  function callChunk({ output_index: index, item }: ResponseEvent, args: string | null | undefined): Chunk {
    if (args) withArguments.add(index);
    const call = { index, id: item?.call_id, function: { name: item?.name, arguments: args } };
    return chunkOf({ tool_calls: [call] });
  }

  function itemDone(event: ResponseEvent, item: Item): Chunk {
    // A call's name and arguments are in the log already.
    output.push(item.type === "function_call" ? { type: item.type, id: item.id } : item);
    if (item.type !== "function_call" || withArguments.has(event.output_index)) return {};
    return callChunk(event, item.arguments);
  }

  return (event) => {
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        return chunkOf({ content: event.delta });
      case "response.reasoning_text.delta":
      case "response.reasoning_summary_text.delta":
        return chunkOf({ reasoning: event.delta });
      case "response.function_call_arguments.delta":
        return callChunk(event, event.delta);
      case "response.output_item.added":
        return event.item?.type === "function_call" ? callChunk(event, "") : {};
      case "response.output_item.done":
        return event.item ? itemDone(event, event.item) : {};
      case "response.completed":
        return lastChunk("stop", event.response, output);
      case "response.incomplete": {
        const isFiltered = event.response?.incomplete_details?.reason === "content_filter";
        return lastChunk(isFiltered ? "content_filter" : "length", event.response, output);
      }
      case "response.failed":
        return lastChunk("error", event.response, output);
      default:
        return { error: event.error ?? (event.type === "error" ? event : undefined) };
    }
  };
}

function lastChunk(reason: string, outcome: Outcome | null | undefined, output: OutputItem[]): Chunk {
  const { usage, error } = outcome ?? {};
  const reasoning = output.filter(({ type }) => type === "reasoning");
  // Reasoning that is not encrypted could go back only as an id, and nothing is stored under that.
  const canGoBack = reasoning.length > 0 && reasoning.every((item) => item.encrypted_content);
  return {
    isLast: true,
    error,
    output: canGoBack ? output : undefined,
    choices: [{ finish_reason: reason }],
    usage: usage && {
      prompt_tokens: usage.input_tokens,
      completion_tokens: usage.output_tokens,
      total_tokens: usage.total_tokens,
      prompt_tokens_details: usage.input_tokens_details,
      completion_tokens_details: usage.output_tokens_details,
    },
  };
}
