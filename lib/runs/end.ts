import { sql } from "@/lib/db/sql";
import { log } from "@/lib/log";
import { readConversation } from "@/lib/threads/conversation";
import { appendOne, LEASE_SECONDS } from "@/lib/threads/log/append";
import { toRows } from "@/lib/threads/log/row";
import { closingEvents, type Ending } from "@/lib/transcript/closing";
import { liveRunOf } from "./committer";

/** Everyone ending a run uses this same lease, so none locks another out. The revision check lets only one write. */
const ENDING = "ending";

/**
 * Ends that run, on whichever instance it is: its lease is revoked, so that the log stands still, and then its
 * closing events are written. Returns false if it was not live.
 */
export async function endRun(key: string, runId: string, ending: Ending): Promise<boolean> {
  for (;;) {
    const [thread] = await sql<{ id: string; revision: number }>`
      UPDATE "Thread" SET lease = ${ENDING}, "leaseUntil" = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE key = ${key} AND "runId" = ${runId} RETURNING id, revision`;
    if (!thread) return false;
    const { id, revision } = thread;
    const { transcript } = await readConversation({ key, revision });
    const rows = toRows(closingEvents(transcript, id, ending));
    if (!(await appendOne({ key, after: revision, lease: ENDING, rows, closes: true }))) continue;
    const local = liveRunOf(key);
    if (local?.held.runId === runId) local.abandon();
    log.info({ thread: key, threadId: id, runId, ending: ending.type }, "run closed");
    return true;
  }
}
