import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { readEvents } from "@/lib/threads/log/read";
import { endsRun, type WireEvent } from "@/lib/threads/log/row";
import { findThread, type FoundThread } from "@/lib/threads/thread";
import { liveRunOf } from "./committer";
import { takeOverIfLapsed } from "./take-over";

const POLL_MS = 100;
const MOST_EVENTS = 500;
const RETRY_AFTER_MS = 1000;
/** The stock client never reconnects, so a stream retries through a short database outage. */
const MAX_RETRIES = 30;

/** Sent when the thread is gone, so that the client does not take the stream's end for a broken connection. */
const DELETED: WireEvent = {
  type: "RUN_ERROR",
  json: JSON.stringify({
    type: "RUN_ERROR",
    message: "This thread was deleted, or you are no longer its member.",
    code: "thread_deleted",
  }),
};

type Batches = Iterable<WireEvent[]> | AsyncIterable<WireEvent[]>;

/** The events after number `after`: an empty batch if there are none yet, or undefined if no more will come. */
async function nextEvents(followed: FoundThread, after: number): Promise<Batches | undefined> {
  const local = liveRunOf(followed.key);
  const fresh = local?.covers(after) && (await local.eventsAfter(after, MOST_EVENTS));
  // A member gets events only after the check below, since they may have been removed during the wait.
  if (fresh && (!followed.memberId || fresh.length === 0)) return [fresh];

  const thread = await findThread(followed);
  if (thread?.key !== followed.key) return [[DELETED]];
  if (fresh) return [fresh];
  await takeOverIfLapsed(thread);
  if (thread.revision > after) return readEvents(thread, after);
  if (thread.runId === null) return undefined;
  await sleep(POLL_MS);
  return [[]];
}

async function* frames(
  next: (after: number) => Promise<Batches | undefined>,
  start: number,
  oneRun: boolean,
) {
  let [number, retries] = [start, 0];
  for (;;) {
    try {
      const batches = await next(number);
      if (!batches) return;
      for await (const events of batches) {
        retries = 0;
        const last = oneRun ? events.findIndex(endsRun) : -1;
        const sent = last < 0 ? events : events.slice(0, last + 1);
        // Even when empty: only at a yield can a generator learn that its reader has gone.
        yield sent.map(({ json }) => `id: ${++number}\ndata: ${json}\n\n`).join("");
        if (last >= 0 || events[0] === DELETED) return;
      }
    } catch (error) {
      if (++retries > MAX_RETRIES) throw error;
      await sleep(RETRY_AFTER_MS);
      yield "";
    }
  }
}

/** The committed events after number `after`, as SSE: to the end of that run, or until no run is live. */
export function follow(
  thread: FoundThread,
  after: number,
  until: "run ends" | "none is live",
): AsyncGenerator<string> {
  // A take-over calls Next's `after()`, which needs the request's context, and a stream is pulled outside it.
  const next = AsyncLocalStorage.bind((number: number) => nextEvents(thread, number));
  return frames(next, after, until === "run ends");
}
