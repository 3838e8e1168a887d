import type { Usage } from "@/lib/transcript/transcript";
import { Failure } from "../failure";
import type { PlannedCall, Write } from "../planners/planner";
import { addToCalls, type PartialCall } from "./assemble-calls";
import { mergedDetails } from "./carried";
import type { Chunk } from "./chunk";
import { isLooping } from "./is-looping";
import type { Carried, Opaque, OutputItem, ReasoningDetail } from "./model";
import { providerMessage } from "./model-errors";
import { ThinkTags } from "./think-tags";

const MAX_CHARACTERS = 400_000;
/** Twice what real text has. Caps a reply's length where the server ignores or refuses the token limit. */
const CHARACTERS_A_TOKEN = 8;
const MAX_CALLS = 100;

/** Assembles a streamed reply. With `assemble-calls`, it is the one place that mends providers' quirks. */
export class Reply {
  usage: Usage | undefined;
  characters = 0;
  hasText = false;
  readonly #write: Write;
  readonly #mostCharacters: number;
  readonly #calls: PartialCall[] = [];
  readonly #reasoningDetails: ReasoningDetail[] = [];
  readonly #content = new ThinkTags((text, channel) => this.#say(text, channel));
  #reasoningContent = "";
  #hasBegun = false;
  #output: OutputItem[] | undefined;
  #finishReason: string | undefined;

  constructor(write: Write, limit = Infinity) {
    this.#mostCharacters = Math.min(MAX_CHARACTERS, limit * CHARACTERS_A_TOKEN);
    this.#write = write;
  }

  get hasCalls(): boolean {
    return this.#calls.length > 0;
  }

  get ranOutOfRoom(): boolean {
    return this.#finishReason === "length";
  }

  add({ error, choices, usage, output }: Chunk): void {
    this.#hasBegun = true;
    const choice = choices?.[0];
    if (usage) this.usage = readUsage(usage);
    if (output) this.#output = output;
    if (error ?? choice?.error) {
      throw new Failure(
        "model_stream",
        `The model failed while answering. ${providerMessage(error ?? choice?.error)}`,
      );
    }
    this.#finishReason = choice?.finish_reason || this.#finishReason;
    const delta = choice?.delta;
    if (!delta) return;

    this.#say(delta.reasoning_content || delta.reasoning, "reasoning");
    const content = delta.content || delta.refusal;
    if (typeof content === "string") this.#content.add(content);
    if (delta.reasoning_content) this.#reasoningContent += delta.reasoning_content;
    if (delta.reasoning_details) this.#reasoningDetails.push(...delta.reasoning_details);
    for (const call of delta.tool_calls ?? []) this.characters += addToCalls(this.#calls, call);
    if (delta.tool_calls && isLooping(this.#calls))
      throw new Failure("model_stuck", "The model kept repeating itself, so it was stopped.");
    if (this.characters > this.#mostCharacters || this.#calls.length > MAX_CALLS) {
      throw new Failure("model_length", "The model's answer did not stop, so it was cut off.");
    }
  }

  /** Throws unless the stream came to an end that the provider meant. */
  end(): void {
    if (!this.#hasBegun) {
      throw new Failure(
        "model_cut_off",
        "The model's answer was cut off before it began, or was not a stream. If this lasts, check OPENAI_BASE_URL.",
      );
    }
    this.#content.flush();
    const reason = this.#finishReason;
    if (!reason) throw new Failure("model_cut_off", "The model's answer was cut off before it finished.");
    if (reason === "content_filter")
      throw new Failure("model_filtered", "The provider's content filter stopped the answer.");
    if (reason === "error") throw new Failure("model_stream", "The model failed while answering.");
  }

  /** The calls of a reply that has ended. Some providers end calls with `stop`, so the reason does not decide whether there are any. */
  finish(issuer: string): PlannedCall[] {
    if (this.ranOutOfRoom && (this.hasCalls || !this.hasText))
      throw new Failure("model_length", "The model's answer was cut off at its length limit.");
    if (!this.hasText && !this.hasCalls) {
      throw new Failure(
        "model_empty",
        "The model sent an empty answer, which usually means that its provider failed.",
      );
    }
    // OpenAI, DeepSeek and OpenRouter want their reasoning back with the next request.
    const message: Carried = {
      issuer,
      reasoning_content: this.#reasoningContent || undefined,
      reasoning_details:
        this.#reasoningDetails.length > 0 ? mergedDetails(this.#reasoningDetails) : undefined,
      output: this.#output,
    };
    return this.#calls.map(({ id, name, args, extra }, position) => {
      const opaque: Opaque = {
        id,
        call: extra && { extra_content: extra },
        message: position === 0 ? message : undefined,
      };
      return { name: name || "unnamed", args: args || "{}", opaque };
    });
  }

  #say(text: string | null | undefined, channel: "text" | "reasoning") {
    if (!text || typeof text !== "string") return;
    this.characters += text.length;
    this.hasText ||= channel === "text" && text.trim() !== "";
    this.#write(text, channel);
  }
}

function readUsage(usage: NonNullable<Chunk["usage"]>): Usage {
  const whole = (tokens: unknown) =>
    Number.isSafeInteger(tokens) && Number(tokens) >= 0 ? Number(tokens) : undefined;
  const [inputTokens = 0, outputTokens = 0] = [usage.prompt_tokens, usage.completion_tokens].map(whole);
  return {
    inputTokens,
    outputTokens,
    totalTokens: whole(usage.total_tokens) ?? inputTokens + outputTokens,
    reasoningTokens: whole(usage.completion_tokens_details?.reasoning_tokens),
    cachedInputTokens: whole(usage.prompt_tokens_details?.cached_tokens),
  };
}
