import { LRUCache } from "lru-cache";
import { perProcess } from "@/lib/per-process";
import { reduce } from "@/lib/transcript/reduce";
import { emptyTranscript, type Event, type Transcript } from "@/lib/transcript/transcript";
import { type NumberedRow, readRows } from "./log/read";
import type { LogAt } from "./thread";

/** What a log holds besides our snapshots and direct edits. Shared between callers: never change it. */
export type Conversation = {
  revision: number;
  /** Without the state and the undo depth. */
  transcript: Transcript;
  /** What a provider attached to each tool call. */
  opaque: ReadonlyMap<string, unknown>;
  /** For each run, the number of the event before it. */
  runStarts: ReadonlyMap<string, number>;
  wasRelayed: boolean;
  /** The total length of its events' JSON, which sizes the cache. */
  length: number;
};

export const noConversation: Conversation = {
  revision: 0,
  transcript: emptyTranscript,
  opaque: new Map(),
  runStarts: new Map(),
  wasRelayed: false,
  length: 0,
};

/** A log only grows, so what is remembered is never wrong: at worst it lacks the latest events. */
const recent = perProcess(
  "conversations",
  () =>
    new LRUCache<string, Conversation>({
      max: 200,
      maxSize: 32 << 20,
      sizeCalculation: ({ length }) => length + 1,
    }),
);

function extend(before: Conversation, rows: NumberedRow[]): Conversation {
  const after = { ...before, opaque: new Map(before.opaque), runStarts: new Map(before.runStarts) };
  for (const { number, json, opaque } of rows) {
    const event = JSON.parse(json) as Event;
    after.transcript = reduce(after.transcript, event);
    after.length += json.length;
    if (event.type === "RUN_STARTED") after.runStarts.set(event.runId, number - 1);
    if (event.type === "TOOL_CALL_START" && opaque) after.opaque.set(event.toolCallId, JSON.parse(opaque));
    if (event.metadata?.relayed) after.wasRelayed = true;
  }
  return after;
}

export async function readConversation(log: LogAt): Promise<Conversation> {
  const { key, revision } = log;
  const known = recent.get(key) ?? noConversation;
  let conversation = known.revision <= revision ? known : noConversation;
  for await (const page of readRows(log, conversation.revision, { kind: "conversation" }))
    conversation = extend(conversation, page);
  conversation = { ...conversation, revision };
  if (revision > known.revision) recent.set(key, conversation);
  return conversation;
}

export const travellersMessages = ({ turns }: Transcript) =>
  turns.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.kind === "message" && part.role === "user" && !part.owner ? [part] : [])),
  );
