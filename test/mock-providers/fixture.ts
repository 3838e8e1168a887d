import { afterEach, beforeEach } from "vitest";
import { readSettings } from "@/lib/settings";
import { memoryCache } from "./memory-cache";
import { startMockProviders } from "./server";

export const TODAY = "2027-01-02";

async function start() {
  const mock = await startMockProviders({ today: TODAY });
  const cache = memoryCache();
  const context = (env: Record<string, string> = {}, signal = new AbortController().signal) => ({
    settings: readSettings({ ...mock.env, ...env }),
    cache,
    signal,
  });
  return { ...mock, cache, context };
}

/** Fresh mocks and an empty cache for each test of a file. */
export function mockProvidersForEachTest() {
  let current: Awaited<ReturnType<typeof start>>;
  beforeEach(async () => {
    current = await start();
  });
  afterEach(() => current.close());
  return () => current;
}
