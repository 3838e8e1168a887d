import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "@/e2e/helpers/chromium";
import { type Client, client } from "@/test/api/client";
import type { App } from "./servers";

export async function withPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    // tsx wraps functions in this helper, those that are sent to the page included.
    await page.addInitScript("globalThis.__name = (value) => value");
    return await work(page);
  } finally {
    await browser.close();
  }
}

/** A new guest, whom both the page and the returned client act as. */
export async function signIn(page: Page, { url, send }: App): Promise<Client> {
  const response = await page.request.post(`${url}/api/guests`, { data: {} });
  return client(send, (await response.json()).token);
}

/** Reads the CPU time of the page's main thread: scripts, style, layout and painting. */
export async function mainThreadClock(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN) * 1000;
  };
}
