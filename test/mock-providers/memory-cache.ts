import type { Cache } from "@/lib/providers/cache";

/** Stands in for the database, on a clock that the test moves. */
export function memoryCache(): Cache & { pass(seconds: number): void } {
  const entries = new Map<string, { json: string; until: number }>();
  const uses = new Map<string, number[]>();
  let now = 0;
  return {
    async get(key) {
      const entry = entries.get(key);
      return entry && entry.until > now ? JSON.parse(entry.json) : undefined;
    },
    async set(key, value, seconds) {
      entries.set(key, { json: JSON.stringify(value), until: now + seconds });
    },
    async take(key, limit, seconds, count = 1) {
      const recent = (uses.get(key) ?? []).filter((time) => time > now - seconds);
      if (recent.length + count > limit) return false;
      uses.set(key, [...recent, ...Array<number>(count).fill(now)]);
      return true;
    },
    pass(seconds) {
      now += seconds;
    },
  };
}
