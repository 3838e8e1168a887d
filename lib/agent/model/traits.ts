import type { Endpoint } from "./endpoint";

const OPENAI_REASONERS = /(^|\/)(o\d|gpt-([5-9]|\d\d(?!-turbo)))(?!.*-chat)/i;
const OTHERS_WITH_EFFORT = /gpt-oss|gemini-(?!1\.|2\.0)/i;
/** These think unless told not to, and at length. */
const THINKERS = /gemini-(?!1\.|2\.0)|qwen-?[3-9]|qwq|deepseek|claude|glm|kimi|grok|magistral|think/i;
const THINKING_TOKENS = 12_000;

/** What a request must allow for. No endpoint says, so it is told from the model's name and address. */
export function traitsOf({ model, url, effort: chosen }: Endpoint) {
  const isOpenAiReasoner = OPENAI_REASONERS.test(model);
  const effort = chosen ?? (isOpenAiReasoner || OTHERS_WITH_EFFORT.test(model) ? "low" : undefined);
  const thinksLong = effort !== "none" && (THINKERS.test(model) || !/^(minimal|low)$/.test(effort ?? "low"));
  const isOllama = url.port === "11434" || /ollama/.test(url.hostname) || /^[^/]+:[^/]+$/.test(model);
  return {
    effort,
    /** Thinking counts against the output limit, so the limit has this much more than the answer needs. */
    thinkingTokens: thinksLong ? THINKING_TOKENS : 0,
    /** OpenAI's reasoning models refuse the old name, and Ollama ignores the new one. */
    limitName: isOpenAiReasoner ? "max_completion_tokens" : "max_tokens",
    /** Some chat templates print only the name, description and bare type of each top-level parameter. */
    dropsNestedSchemas: isOllama || /gpt-oss/i.test(model),
    needsThoughtSignatures: /^(models\/)?gemini-/i.test(model) || url.hostname.endsWith(".googleapis.com"),
  };
}
