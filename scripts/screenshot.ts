// Saves docs/screenshot.png from the existing production build.
import { chromium } from "@playwright/test";
import { launchOptions } from "@/e2e/helpers/chromium";
import { PORTS, startApp } from "@/e2e/helpers/servers";

const REQUESTS = [
  "10 days in May from London: Rome, Florence and Venice by train",
  "San Francisco to Tokyo 2-9 April",
  "Oslo to Lisbon 12-16 March, 2 adults",
];

const app = await startApp(PORTS.own);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: { width: 1600, height: 900 },
    deviceScaleFactor: 1.5,
    locale: "en-GB",
  });
  for (const request of REQUESTS) {
    await page.goto(app.url);
    await page.getByRole("textbox", { name: "Message" }).fill(request);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Copy the reply" }).waitFor();
  }
  await page.reload({ waitUntil: "networkidle" });
  await page.getByRole("heading", { level: 1 }).click();
  await page.screenshot({ path: "docs/screenshot.png" });
} finally {
  await browser.close();
  await app.stop();
}
