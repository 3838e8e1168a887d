import type { OutputItem, ReasoningDetail } from "./model";

/** Providers leave fields out and send `null` for them alike. */
export type Loose<Fields> = { [Field in keyof Fields]?: Fields[Field] | null };

export type CallDelta = Loose<{
  index: number;
  id: string;
  function: Loose<{ name: string; arguments: string | object }>;
  /** Gemini's thought signature. */
  extra_content: object;
}>;

export type Delta = Loose<{
  content: string;
  refusal: string;
  reasoning: string;
  reasoning_content: string;
  reasoning_details: ReasoningDetail[];
  tool_calls: CallDelta[];
}>;

export type Chunk = Loose<{
  /** Ours, from the last event of a Responses stream, as is `output`. */
  isLast: boolean;
  output: OutputItem[];
  error: unknown;
  choices: Loose<{ delta: Delta; finish_reason: string; error: unknown }>[];
  usage: Loose<{
    prompt_tokens: number;
    completion_tokens: number;
    total_tokens: number;
    prompt_tokens_details: Loose<{ cached_tokens: number }>;
    completion_tokens_details: Loose<{ reasoning_tokens: number }>;
  }>;
}>;
