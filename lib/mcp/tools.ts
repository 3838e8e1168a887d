import { z } from "zod";
import { jsonSchema, type ToolSpec } from "@/lib/agent/tool-calls/tool";
import { limitRate } from "@/lib/auth/rate-limit";
import { assistantTools, describeForAssistant } from "@/lib/bridge/assistant-call";
import { parse } from "@/lib/http/body";
import { limitReads } from "@/lib/http/rate";
import { callOnNewThread, callOnThread } from "@/lib/runs/assistant-call";
import { settings } from "@/lib/settings";
import { listThreads } from "@/lib/threads/list";
import { readThreadState } from "@/lib/threads/state";
import { idSchema } from "@/lib/threads/thread";

export type McpTool = ToolSpec & {
  readsOnly?: boolean;
  call: (ownerId: string, args: Record<string, unknown>) => Promise<Record<string, unknown>>;
};

/** A trip's id and URL. The URL opens only in a browser that is signed in as the token's owner. */
const addressOf = (id: string) => ({ trip: id, url: `${settings().APP_URL}/t/${encodeURIComponent(id)}` });

const tripSchema = z.object({
  trip: idSchema.describe("The trip's id, from an earlier result or list_trips"),
});
const searchSchema = z.object({
  q: z.string().max(500).optional().describe("Words of its title or conversation"),
  cursor: z.string().optional().describe("The `next` of an earlier page"),
});

const listTrips: McpTool = {
  name: "list_trips",
  description: "List or search the traveller's trips, newest first.",
  parameters: jsonSchema(searchSchema),
  readsOnly: true,
  async call(ownerId, args) {
    limitReads("lookUps", ownerId);
    const { threads, next } = await listThreads(ownerId, parse(searchSchema, args));
    return {
      trips: threads.map(({ id, title, updatedAt }) => ({ ...addressOf(id), title, updatedAt })),
      next,
    };
  },
};

const readTrip: McpTool = {
  name: "read_trip",
  description: "Read a trip: what was asked for, its days, its total and its problems.",
  parameters: jsonSchema(tripSchema),
  readsOnly: true,
  async call(ownerId, args) {
    limitReads("threads", ownerId);
    const { id, title, state } = await readThreadState({ ownerId, id: parse(tripSchema, args).trip });
    return { ...addressOf(id), title, plan: describeForAssistant(state) };
  },
};

const objectSchema = z.looseObject({ properties: z.record(z.string(), z.unknown()).default({}) });

/** One of our model's tools, with a trip to work on. It has no `reply`, as the assistant answers in its own chat. */
function served({ name, description, parameters }: ToolSpec): McpTool {
  const {
    properties: { reply: _, ...properties },
    ...rest
  } = objectSchema.parse(parameters);
  const trip = { type: "string", description: "The id of the trip to work on. Absent, a new trip" };
  return {
    name,
    description,
    parameters: { ...rest, properties: { trip, ...properties } },
    async call(ownerId, { trip: given, ...args }) {
      const { trip: id } = parse(tripSchema.partial(), { trip: given ?? undefined });
      await limitRate(id === undefined ? "threads" : "edits", ownerId);
      const call = { name, args };
      const done = await (id === undefined
        ? callOnNewThread(ownerId, call)
        : callOnThread({ ownerId, id }, call));
      return { ...done.result, ...(done.id !== undefined && addressOf(done.id)) };
    },
  };
}

export const mcpTools: McpTool[] = [...assistantTools.map(served), readTrip, listTrips];
