import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import type { Client } from "@/test/api/client";
import { mainThreadClock, signIn, withPage } from "../harness/browser";
import { model } from "../harness/model";
import { BRIEF, PACED, SMALL_TALK } from "../harness/model-script";
import { atMost, figure, median, printTable, times } from "../harness/report";
import { startTripwright } from "../harness/servers";
import type * as Readers from "../peers/readers";

declare const readers: typeof Readers;

const LONG = 1000;
const micro = (ms: number) => figure(ms * 1000, "µs");

async function compareReaders(page: Page) {
  const entryPoints = [path.join(import.meta.dirname, "../peers/readers.ts")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    globalName: "readers",
  });
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const rows = [];
  for (const messages of [0, LONG]) {
    const samples = { reducer: [] as number[], feed: [] as number[], stock: [] as number[] };
    for (let round = 0; round < 7; round++) {
      for (const reader of ["reducer", "feed", "stock"] as const) {
        const trial = { reader, messages };
        samples[reader].push(
          await page.evaluate((one) => readers.msForAToken(one.reader, one.messages, 1400), trial),
        );
      }
    }
    const [reducer, feed, stock] = [median(samples.reducer), median(samples.feed), median(samples.stock)];
    const against = `stock client: ${micro(stock)}`;
    rows.push(
      [`the reducer, after ${messages} messages`, micro(reducer), against, ...atMost(reducer / stock, 0.5)],
      [`with reading the stream, after ${messages} messages`, micro(feed), against, times(feed / stock)],
    );
  }
  return rows;
}

/** The main thread's time for each token, over four seconds in the middle of a reply. */
async function renderReply(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: "networkidle" });
  const cpuMs = await mainThreadClock(page);
  const composer = page.getByRole("textbox", { name: "Message" });
  await composer.fill(SMALL_TALK);
  const started = page.waitForResponse("**/api/agent");
  await composer.press("Enter");
  await started;
  await sleep(2000);
  const [cpuBefore, startedAt] = [await cpuMs(), performance.now()];
  await sleep(4000);
  const [spent, seconds] = [(await cpuMs()) - cpuBefore, (performance.now() - startedAt) / 1000];
  if ((await page.locator('[role="log"]').getAttribute("aria-busy")) !== "true")
    throw new Error("The reply was not streaming.");
  await page.locator('[role="log"][aria-busy="false"]').waitFor();
  return spent / (seconds * 60);
}

async function fillThread(guest: Client, threadId: string) {
  await model.use(BRIEF);
  for (let turn = 0; turn < LONG / 2; turn++) await guest.run(threadId, `${SMALL_TALK}, part ${turn}`);
}

export async function browser() {
  const rows = await withPage(compareReaders);
  const app = await startTripwright("embedded", model.env);
  await withPage(async (page) => {
    await fillThread(await signIn(page, app), "long");
    await model.use({ ...PACED, summaryTokens: 420 });
    const samples = { empty: [] as number[], long: [] as number[] };
    for (let round = 0; round < 2; round++) {
      samples.empty.push(await renderReply(page, app.url));
      samples.long.push(await renderReply(page, `${app.url}/t/long`));
    }
    const [empty, long] = [Math.min(...samples.empty), Math.min(...samples.long)];
    rows.push([
      `with rendering, after ${LONG} messages`,
      micro(long),
      `an empty thread: ${micro(empty)}`,
      ...atMost(long / empty, 1.5),
    ]);
  });
  printTable("Browser work for a token", ["measure", "Tripwright", "against", "ratio", "target"], rows);
}
