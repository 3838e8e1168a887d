import { randomUUID } from "node:crypto";
import { seedEvents } from "@/lib/bridge/edit";
import { titleFromState } from "@/lib/bridge/title";
import { sql } from "@/lib/db/sql";
import { Refusal } from "@/lib/http/refusal";
import { replay } from "@/lib/transcript/reduce";
import type { State } from "@/lib/trip/state";
import { isInvitedOnly } from "./members/invitation";
import { appendOne } from "./log/append";
import { toRows } from "./log/row";
import { checkQuota } from "./quota";
import type { FoundThread, ThreadName } from "./thread";
import { titleColumns, titleOf } from "./title";

export const threadExists = () => new Refusal("thread_exists", "id: You already have a thread with this id.");

async function refuseIfInvitedOnly(ownerId: string): Promise<void> {
  if (!(await isInvitedOnly(ownerId))) return;
  const message = "Your invitation is to one trip. To plan trips of your own here, you need the access code.";
  throw new Refusal("access_code", message);
}

/** An empty thread, or undefined when the owner already has one with that id. */
export async function insertThread(
  name: ThreadName,
  original?: FoundThread,
): Promise<FoundThread | undefined> {
  await refuseIfInvitedOnly(name.ownerId);
  const key = randomUUID();
  const { title, searchTitle } = titleColumns(titleFromState({}));
  const inserted = await sql`
    INSERT INTO "Thread" (key, "ownerId", id, title, "searchTitle", "originalKey")
    SELECT ${key}, ${name.ownerId}, ${name.id}, ${title}, ${searchTitle}, ${original?.key}
    WHERE NOT EXISTS (SELECT FROM "Member" WHERE "userId" = ${name.ownerId} AND "threadId" = ${name.id})
    ON CONFLICT ("ownerId", id) DO NOTHING RETURNING 1`;
  if (inserted.length === 0) return undefined;
  const copiedFrom = original?.id ?? null;
  return {
    ...name,
    key,
    title,
    namedBy: "state",
    revision: 0,
    updatedAt: new Date(),
    runId: null,
    lapsed: null,
    shareToken: null,
    copiedFrom,
    memberId: null,
    storedFor: name.ownerId,
    you: null,
    founder: null,
    together: false,
  };
}

/** An empty thread, or one that begins with `state`. */
export async function createThread(name: ThreadName, state?: State): Promise<FoundThread> {
  await checkQuota(name.ownerId);
  const thread = await insertThread(name);
  if (!thread) throw threadExists();
  if (!state) return thread;
  const events = seedEvents(name.id, state);
  const title = titleOf(replay(events));
  if (!(await appendOne({ key: thread.key, after: 0, rows: toRows(events), title }))) throw threadExists();
  return thread;
}
