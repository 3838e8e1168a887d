import pLimit, { type LimitFunction } from "p-limit";
import { perProcess } from "@/lib/per-process";
import { settings } from "@/lib/settings";

const AT_ONCE = 2;
/** A turn ends after this long regardless, so that a slow upload does not block its visitor's other requests. */
const LONGEST_TURN_MS = 3000;

const queues = perProcess("turns", () => new Map<string, LimitFunction>());

/**
 * Queues each visitor's requests, so that a burst within the rate limit delays only that visitor. Resolves, when it is
 * `who`'s turn, to a function that ends the turn.
 */
export async function takeTurn(who: string): Promise<() => void> {
  if (!settings().RATE_LIMITS) return () => {};
  const queue = queues.get(who) ?? pLimit(AT_ONCE);
  queues.set(who, queue);
  return new Promise((begin) => {
    void queue(async () => {
      await new Promise<void>((end) => {
        setTimeout(end, LONGEST_TURN_MS).unref();
        begin(() => end());
      });
      if (queue.activeCount + queue.pendingCount === 1) queues.delete(who);
    });
  });
}
