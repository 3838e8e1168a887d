import type { ToolSpec } from "../tool-calls/tool";
import type { Chunk } from "./chunk";
import type { Endpoint } from "./endpoint";
import type { ChatMessage } from "./model";

export type Body = Record<string, unknown>;

/** One wire format. Whatever it streams is read as chunks of Chat Completions, so that one `Reply` serves both. */
export type Api = {
  body(endpoint: Endpoint, request: { messages: ChatMessage[]; tools: ToolSpec[]; limit: number }): Body;
  /** Makes the reader of one reply's events. */
  reader(): (event: object) => Chunk;
};
