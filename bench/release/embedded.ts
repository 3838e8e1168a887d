import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { temporaryFolder } from "@/test/faults/processes";
import { signIn, withPage } from "../harness/browser";
import { startApp } from "../harness/servers";
import { openInBrowser } from "../wide/pages";
import type { Timings } from "../wide/timing";

/** How long to wait for V8 to release the memory used in starting up. */
const IDLE_MS = 15_000;
const TRIP = "Oslo to Rome 12-19 March, 2 adults";
/** Lighthouse's mobile settings. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function openTwice(page: Page, url: string, device: "desk" | "phone", timings: Timings) {
  const session = await page.context().newCDPSession(page);
  if (device === "phone") {
    await page.setViewportSize({ width: 360, height: 740 });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  }
  for (const visit of ["first", "repeat"]) await openInBrowser(page, url, timings, `${device}, ${visit}`);
}

/** Returns one trial, on the embedded database: the server at rest, and a trip's page in a new browser. */
export async function onEmbedded(checkout: string, timings: Timings) {
  const DATA_DIR = temporaryFolder();
  await (await startApp({ DATA_DIR }, { checkout })).stop();
  const app = await startApp({ DATA_DIR }, { checkout });
  await sleep(IDLE_MS);
  timings.add("idle", app.residentBytes());

  const visit = (device: "desk" | "phone", into: Timings) =>
    withPage(async (page) => {
      await (await signIn(page, app)).run("trip", TRIP);
      await openTwice(page, `${app.url}/t/trip`, device, into);
    });
  return { visit, measureMemory: () => timings.add("in use", app.residentBytes()) };
}
