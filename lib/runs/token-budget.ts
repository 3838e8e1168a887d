import type { TokenBudget } from "@/lib/bridge/backend";
import { adjust, take } from "@/lib/db/counter";
import { log } from "@/lib/log";
import { settings } from "@/lib/settings";

const DAY_SECONDS = 24 * 3600;

/** Tokens are reserved before a call and settled after it, so calls at the same time cannot overspend together. */
export function tokenBudget(ownerId: string): TokenBudget {
  return {
    async reserve(estimate) {
      const { RATE_LIMITS, DAILY_TOKENS, DAILY_TOKENS_PER_VISITOR } = settings();
      if (!RATE_LIMITS) return async () => {};
      const tokens = Math.ceil(estimate);
      const day = new Date().toISOString().slice(0, 10);
      const visitor = {
        key: `model:${day}:${ownerId}`,
        limit: DAILY_TOKENS_PER_VISITOR,
        seconds: DAY_SECONDS,
      };
      const deployment = { key: `model:${day}`, limit: DAILY_TOKENS, seconds: DAY_SECONDS };
      if (!(await take(visitor, tokens))) return undefined;
      if (!(await take(deployment, tokens))) {
        await adjust(visitor, -tokens);
        return undefined;
      }
      return async (used) => {
        // A failure leaves the reservation standing, which is no reason to lose the answer.
        await Promise.all(
          [visitor, deployment].map((budget) => adjust(budget, Math.ceil(used) - tokens)),
        ).catch((error: unknown) => log.warn({ error }, "tokens not settled"));
      };
    },
  };
}
