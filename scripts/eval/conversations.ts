import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import type { State } from "@/lib/trip/state";
import { MemoryThread } from "@/test/memory-thread";
import { judgeTurn, type Labels, type Verdict } from "./judge-turn";

const labelsSchema = z.record(z.string(), z.unknown());
const conversationSchema = z.object({
  kind: z.string().optional(),
  now: z.string().optional(),
  turns: z.array(
    z.object({ say: z.string(), expect: labelsSchema.optional(), given: labelsSchema.optional() }),
  ),
});
export type Conversation = z.infer<typeof conversationSchema>;
export type Judged = {
  say: string;
  labels: Labels;
  verdict: Verdict;
  failed: string[];
  before: State;
  state: State;
  reply: string;
};

const PARTY = ["people", "adults", "children"];
/** These still hold at later turns, unless one gives them anew. */
const LASTING = ["origin", "destination", "departDate", "returnDate", ...PARTY];

export async function readConversations(file: string): Promise<Conversation[]> {
  const lines = (await readFile(file, "utf8")).trim().split("\n");
  return lines.map((line) => conversationSchema.parse(JSON.parse(line)));
}

/** Holds the conversation with the whole planner, and judges each turn that expects something. */
export async function judgeConversation({ now, turns }: Conversation, environment = {}): Promise<Judged[]> {
  const thread = new MemoryThread({ ...environment, OFFLINE: "1" });
  const judged: Judged[] = [];
  let lasting: [string, unknown][] = [];
  for (const { say, expect, given } of turns) {
    const own = expect ?? given ?? {};
    const restatesParty = PARTY.some((field) => field in own);
    const labels = {
      ...Object.fromEntries(lasting.filter(([field]) => !(restatesParty && PARTY.includes(field)))),
      ...own,
    };
    const before = thread.state;
    const { reply } = await thread.say(say, now ? { forwardedProps: { now } } : {});
    const { state } = thread;
    if (expect) judged.push({ say, labels, ...judgeTurn(labels, before, state), before, state, reply });
    lasting = Object.entries(labels).filter(([field, label]) => LASTING.includes(field) && label !== null);
  }
  return judged;
}

export function summaryOf(name: string, turns: Pick<Judged, "verdict">[]): string {
  const shares = (["right", "missed", "wrong"] as const).map((verdict) => {
    const count = turns.filter((turn) => turn.verdict === verdict).length;
    return `${verdict} ${count} (${((100 * count) / turns.length).toFixed(1)}%)`;
  });
  return `${name}: ${turns.length} turns: ${shares.join(", ")}`;
}

/** One line for each kind of conversation in a file. */
async function scoreConversations(name: string, file: string): Promise<string[]> {
  const byKind = new Map<string, Judged[]>();
  for (const conversation of await readConversations(file)) {
    const kind = [name, conversation.kind].filter(Boolean).join(", ");
    byKind.set(kind, [...(byKind.get(kind) ?? []), ...(await judgeConversation(conversation, process.env))]);
  }
  return [...byKind].map(([kind, turns]) => summaryOf(kind, turns));
}

/** Our own blind conversations, and Trip+ where the reference sets are at hand. */
export async function evaluateConversations(folder?: string): Promise<string[]> {
  return [
    ...(await scoreConversations("Blind", "test/conversations/blind.jsonl")),
    ...(folder ? await scoreConversations("Trip+", path.join(folder, "data/requests/trip-plus.jsonl")) : []),
  ];
}
