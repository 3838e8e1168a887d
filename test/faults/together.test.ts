import { chromium, expect as expectPage } from "@playwright/test";
import { afterAll, expect, it } from "vitest";
import { launchOptions } from "@/e2e/helpers/chromium";
import { accept, invite } from "@/e2e/helpers/together";
import { dialog, fixClock, item, openTrip, pane, press, toggle } from "@/e2e/helpers/trip";
import { startInstance } from "./instance";
import { startPostgres } from "./postgres";

const { pooledUrl } = await (await startPostgres()).createDatabase("together");
const instances = await Promise.all([1, 2].map(() => startInstance({ DATABASE_URL: pooledUrl, DEMO: "1" })));
const browser = await chromium.launch(launchOptions);
afterAll(() => browser.close());
const soon = expectPage.configure({ timeout: 15_000 });

it("keeps two browsers on two instances level while both edit at once", async () => {
  const [ana, ben] = await Promise.all(
    instances.map(({ PORT }) =>
      browser.newPage({ baseURL: `http://localhost:${PORT}`, viewport: { width: 1440, height: 900 } }),
    ),
  );
  const both = [ana, ben];
  const { visitsOn, state } = await openTrip(ana);
  await fixClock(ben);
  await accept(ben, new URL(await invite(ana, "Ana")).pathname, "Ben");
  await press(dialog(ana), "Close");
  await press(pane(ana), "Days");

  const sights = visitsOn("2027-03-13").slice(0, 2);
  await Promise.all(both.map((page, at) => toggle(page, sights[at].id)));
  await Promise.all(both.map((page) => press(page, "Remove")));
  for (const page of both) for (const { id } of sights) await soon(item(page, id)).toHaveCount(0);

  for (const [at, page] of both.entries()) {
    await press(pane(page), "Details");
    await page.getByLabel("Adults").fill(String(3 + at));
  }
  await press(ana, "Update trip");
  await soon(pane(ben)).toContainText("Ana: The trip is now for 3 adults");
  await press(ben, "Update trip");
  await soon(pane(ben)).toContainText("Ana changed who is going meanwhile");
  expect((await state()).brief.adults).toBe(3);
  await press(ben, "Update trip");
  await soon(pane(ana)).toContainText("Ben: The trip is now for 4 adults");

  await ben.getByRole("textbox", { name: "Message" }).fill("one more night");
  await ben.keyboard.press("Enter");
  await soon(ana.locator('[data-subagent][data-status="running"]').first()).toBeVisible();
  await instances[1].end("SIGKILL");
  await soon(ana.locator('button[aria-label="Send"]')).toBeAttached({ timeout: 60_000 });
  expect((await state()).brief.returnDate).toBe("2027-03-17");
  await instances[1].restart();
  await soon(ben.locator('button[aria-label="Send"]')).toBeAttached();
  await soon(ben.getByRole("log").getByRole("alert")).toHaveCount(0);
});
