import { LRUCache } from "lru-cache";
import { perProcess } from "@/lib/per-process";
import { settings } from "@/lib/settings";
import { Refusal } from "./refusal";

export type Rate = { limit: number; seconds: number; what: string };

export function tooOften({ limit, what }: Rate, retryAfter: number): Refusal {
  const wait = retryAfter > 90 ? `${Math.ceil(retryAfter / 60)} minutes` : `${retryAfter} s`;
  const message = `That is more than ${limit} ${what}. Please try again in ${wait}.`;
  return new Refusal("rate_limited", message, { retryAfter });
}

const READ_RATES = {
  pages: { limit: 300, seconds: 60, what: "pages from this address in a minute" },
  sharedPages: { limit: 60, seconds: 60, what: "shared trips from this address in a minute" },
  megabytes: { limit: 250, seconds: 60, what: "MB sent from this address in a minute" },
  threads: { limit: 600, seconds: 60, what: "readings of threads in a minute" },
  lookUps: { limit: 240, seconds: 60, what: "searches in a minute" },
  files: { limit: 60, seconds: 60, what: "exported trips in a minute" },
  accountExports: { limit: 5, seconds: 60, what: "exports of the account in a minute" },
} satisfies Record<string, Rate>;

const windows = perProcess(
  "read rates",
  () => new LRUCache<string, { used: number; endsAt: number }>({ max: 50_000 }),
);

/**
 * Counts one read by `who`, an owner or an address, and refuses past the rate. A read costs only this instance's
 * time, so it is counted in memory: in the database, each would become a write.
 */
export function limitReads(name: keyof typeof READ_RATES, who: string, amount = 1): void {
  if (!settings().RATE_LIMITS) return;
  const [rate, key, now] = [READ_RATES[name], `${name}:${who}`, Date.now()];
  let window = windows.get(key);
  if (!window || window.endsAt <= now) {
    window = { used: 0, endsAt: now + rate.seconds * 1000 };
    windows.set(key, window);
  }
  window.used += amount;
  if (window.used > rate.limit) throw tooOften(rate, Math.ceil((window.endsAt - now) / 1000));
}
