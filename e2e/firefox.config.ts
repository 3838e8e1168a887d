import { defineConfig } from "@playwright/test";
import config from "../playwright.config";

/** The flows of the road in a stock Firefox, which Playwright drives over WebDriver BiDi. */
export default defineConfig({
  ...config,
  testDir: ".",
  globalSetup: "./helpers/global-setup.ts",
  testMatch: ["offline.spec.ts", "now-and-next.spec.ts"],
  grepInvert: /@chromium/,
  projects: [
    {
      name: "firefox",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" },
        viewport: { width: 360, height: 740 },
        locale: "en-GB",
        timezoneId: "Pacific/Auckland",
      },
    },
  ],
});
