import type { TokenBudget } from "@/lib/bridge/backend";
import { adjust, type Allowance, take } from "@/lib/db/counter";
import { log } from "@/lib/log";
import { settings } from "@/lib/settings";

const DAY_SECONDS = 24 * 3600;

/** Whose allowances a run spends. A run that was stored by 0.1.0 has no address. */
export type Spender = { ownerId: string; address?: string };

function allowancesOf({ ownerId, address }: Spender): Allowance[] {
  const { DAILY_TOKENS, DAILY_TOKENS_PER_VISITOR, DAILY_TOKENS_PER_ADDRESS } = settings();
  const day = `model:${new Date().toISOString().slice(0, 10)}`;
  return [
    { key: `${day}:${ownerId}`, limit: DAILY_TOKENS_PER_VISITOR },
    // A limit per address too, since one person can create many guests.
    { key: `${day}:from:${address}`, limit: DAILY_TOKENS_PER_ADDRESS ?? Math.floor(DAILY_TOKENS / 2) },
    { key: day, limit: DAILY_TOKENS },
  ].map((allowance) => ({ ...allowance, seconds: DAY_SECONDS }));
}

/** Tokens are reserved before a call and settled after it, so calls at the same time cannot overspend together. */
export function tokenBudget(spender: Spender): TokenBudget {
  return {
    async reserve(tokens) {
      const taken: Allowance[] = [];
      async function settle(used: number) {
        // If this fails, the reserved amount stays charged. It is only logged, so that the answer is not lost.
        await Promise.all(taken.map((allowance) => adjust(allowance, used - tokens))).catch(
          (error: unknown) => log.warn({ error }, "tokens not settled"),
        );
      }
      for (const allowance of settings().RATE_LIMITS ? allowancesOf(spender) : []) {
        if (!(await take(allowance, tokens))) return settle(0).then(() => undefined);
        taken.push(allowance);
      }
      return settle;
    },
  };
}
