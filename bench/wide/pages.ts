import type { Page } from "@playwright/test";
import type { Trip } from "@/lib/trip/trip";
import { localDate } from "@/lib/trip/basics/time";
import { mainThreadClock } from "../harness/browser";
import type { Timings } from "./timing";
import { visitsOf } from "./trips";

const nextPaint = (page: Page) =>
  page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));

export async function openInBrowser(
  page: Page,
  url: string,
  timings: Timings,
  feature = "open in the browser, until it takes input",
) {
  await page.goto("about:blank");
  await timings.time(feature, async () => {
    await page.goto(url, { waitUntil: "commit" });
    // React marks an element when it has attached its handlers.
    await page.waitForFunction(() =>
      ["textarea", "[data-item]"].every((selector) =>
        Object.keys(document.querySelector(selector) ?? {}).some((key) => key.startsWith("__reactProps")),
      ),
    );
    await nextPaint(page);
  });
  await page.waitForLoadState("networkidle");
}

/** Drags a day's second visit above its first, with the mouse. */
export async function dragInTimeline(page: Page, trip: Trip, timings: Timings) {
  const visits = visitsOf(trip);
  const at = visits.findIndex(
    ({ start }, index) => localDate(start) === localDate(visits[index + 1]?.start ?? ""),
  );
  const [first, second] = [at, at + 1].map((index) => page.locator(`[data-item="${visits[index]?.id}"]`));
  await second?.evaluate((row) => row.scrollIntoView({ block: "center" }));
  await nextPaint(page);
  const [from, to] = [
    await second?.locator('button[aria-label^="Move "]').boundingBox(),
    await first?.boundingBox(),
  ];
  if (!from || !to) throw new Error("The timeline has nothing to drag.");

  const cpuMs = await mainThreadClock(page);
  await page.mouse.move(from.x + 8, from.y + 8);
  await page.mouse.down();
  const before = await cpuMs();
  const STEPS = 20;
  await page.mouse.move(from.x + 8, to.y + 4, { steps: STEPS });
  timings.add("drag: main thread for each move", ((await cpuMs()) - before) / STEPS);

  const stored = page.waitForResponse("**/edits");
  await timings.time("drop: until it is painted", () => page.mouse.up().then(() => nextPaint(page)));
  if (!(await stored).ok()) throw new Error("The drop was refused.");
}
