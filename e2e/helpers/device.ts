import type { Page } from "@playwright/test";
import { startNetwork } from "./network";
import { PORTS } from "./servers";
import { test as base, expect } from "./test";

/** With the service worker allowed, and a network that the test can break. */
export const test = base.extend<{ network: Awaited<ReturnType<typeof startNetwork>> }>({
  serviceWorkers: "allow",
  network: async ({ browserName: _ }, provide, { parallelIndex }) => {
    const network = await startNetwork(PORTS.own + parallelIndex, PORTS.builtIn);
    await provide(network);
    await network.close();
  },
  baseURL: ({ network }, provide) => provide(network.url),
});

export const installed = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 45_000 })
    .toBe("activated");

/** All that the device holds, in its database and in the pages of its caches, as one text. */
export const storedOnDevice = (page: Page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise<IDBDatabase>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("tripwright"));
    const held = [];
    for (const name of database.objectStoreNames)
      held.push(await result(database.transaction(name).objectStore(name).getAll()));
    database.close();
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys())
        if (!/\/(_next\/static|vendor)\//.test(request.url))
          held.push(await (await cache.match(request)).text());
    }
    return JSON.stringify(held);
  });

export const HOTEL = {
  id: "hotel",
  kind: "stay",
  title: "Casa do Largo",
  start: "2027-03-12T15:00:00+00:00[Europe/Lisbon]",
  end: "2027-03-16T11:00:00+00:00[Europe/Lisbon]",
  place: { name: "Casa do Largo", lat: 38.7112, lon: -9.1301 },
  address: "Largo das Olarias 12, 1100-376 Lisboa",
  phone: "+351 21 000 0000",
  reference: "HX4471",
};
