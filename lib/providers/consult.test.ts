import { expect, test } from "vitest";
import { z } from "zod";
import { mockProvidersForEachTest } from "@/test/mock-providers/fixture";
import { consult } from "./consult";

const mock = mockProvidersForEachTest();
const source = { label: "Example", url: "https://example.com/" };

function ask({ key = "rates", context = mock().context(), ...rules } = {}) {
  const provider = {
    name: "Example",
    baseUrl: mock().env.FRANKFURTER_URL,
    deadlineMs: 20_000,
    limits: [],
    ...rules,
  };
  return consult(provider, context, {
    key,
    schema: z.number(),
    keepSeconds: 600,
    async ask(request) {
      const rates = await request("/v2/rates", { query: { base: "USD" }, reply: z.array(z.unknown()) });
      return { value: rates.length, source };
    },
  });
}

test("an answer is kept until it expires", async () => {
  expect(await ask()).toEqual({ ok: true, value: 4, source });
  expect(await ask()).toEqual({ ok: true, value: 4, source });
  expect(mock().requests).toHaveLength(1);
  mock().cache.pass(600);
  await ask();
  expect(mock().requests).toHaveLength(2);
});

test("nothing is sent when offline", async () => {
  expect(await ask({ context: mock().context({ OFFLINE: "1" }) })).toMatchObject({ ok: false });
  expect(mock().requests).toEqual([]);
});

test.each([
  ["error", "Example is out of order", 60],
  ["unreachable", "Example could not be reached", 60],
  ["rate-limited", "Example asked us to slow down", 120],
  [{ status: 403, body: {} }, "Example refused this site access", 60],
  [{ body: "<html>Sign in to the hotel's wifi</html>" }, "Example sent a reply that we could not read", 60],
])("after %j the provider is left alone for a while", async (behaviour, reason, seconds) => {
  mock().behave("all", behaviour);
  expect(await ask()).toEqual({ ok: false, reason });
  mock().behave("all", "normal");
  mock().cache.pass(seconds - 1);
  expect(await ask({ key: "another" })).toEqual({ ok: false, reason });
  expect(mock().requests).toHaveLength(1);
  mock().cache.pass(1);
  expect(await ask()).toMatchObject({ ok: true });
});

test("a Retry-After that is a date is honoured", async () => {
  mock().behave("all", {
    status: 429,
    headers: { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() },
    body: {},
  });
  await ask();
  mock().cache.pass(3000);
  await ask();
  expect(mock().requests).toHaveLength(1);
});

test.each([
  [{ status: 422, body: {} }, "Example could not answer this question"],
  [{ body: { unexpected: true } }, "Example's answer could not be used"],
  [{ body: `[${"0,".repeat(7_000_000)}0]` }, "Example sent more than we can read"],
])("one bad answer does not hold up other questions (%#)", async (behaviour, reason) => {
  mock().behave("all", behaviour);
  expect(await ask()).toEqual({ ok: false, reason });
  mock().behave("all", "normal");
  expect(await ask({ key: "another" })).toMatchObject({ ok: true });
});

test("a silent provider is given up on, and not waited for again", async () => {
  mock().behave("all", "silent");
  const late = { ok: false, reason: "Example did not answer in time" };
  expect(await ask({ deadlineMs: 50 })).toEqual(late);
  mock().behave("all", "normal");
  expect(await ask()).toEqual(late);
});

test("questions that wait their turn learn from the one before", async () => {
  await Promise.all([ask({ atOnce: 1 }), ask({ atOnce: 1 })]);
  expect(mock().requests).toHaveLength(1);
  mock().behave("all", "error");
  await Promise.all(["a", "b", "c"].map((key) => ask({ key, atOnce: 1 })));
  expect(mock().requests).toHaveLength(2);
});

test("a kept answer is still given while the provider is down", async () => {
  await ask();
  mock().behave("all", "error");
  await ask({ key: "another" });
  expect(await ask()).toMatchObject({ ok: true });
});

test("stopping a run is not held against the provider", async () => {
  mock().behave("all", "silent");
  const stop = new AbortController();
  const stopped = ask({ context: mock().context({}, stop.signal), atOnce: 1 });
  await expect.poll(() => mock().requests, { timeout: 10_000 }).toHaveLength(1);
  stop.abort();
  expect(await stopped).toEqual({ ok: false, reason: "We stopped waiting for Example" });
  mock().behave("all", "normal");
  expect(await ask({ atOnce: 1 })).toMatchObject({ ok: true });
});

test("no request goes past the limit", async () => {
  const limits = [{ requests: 2, seconds: 60 }];
  const answers = await Promise.all(["a", "b", "c"].map((key) => ask({ key, limits })));
  expect(answers.map(({ ok }) => ok)).toEqual([true, true, false]);
  expect(mock().requests).toHaveLength(2);
});

test("a cache that holds something else, or cannot be written, costs no answer", async () => {
  const cache = {
    ...mock().cache,
    get: async () => ({ value: "old" }),
    set: () => Promise.reject(new Error("full")),
  };
  expect(await ask({ context: { ...mock().context(), cache } })).toMatchObject({ ok: true, value: 4 });
});
