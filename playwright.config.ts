import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/helpers/chromium";
import { PORTS, urlOf } from "./e2e/helpers/servers";

const PHONE = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  hasTouch: true,
  locale: "en-GB",
  timezoneId: "Pacific/Auckland",
};

/** Runs against the production build, which must exist. */
export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/helpers/global-setup.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: urlOf(PORTS.builtIn),
    launchOptions,
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // The specs of the service worker allow it. In the others it would fetch the whole app for each test.
    serviceWorkers: "block",
  },
  projects: [
    {
      name: "desk",
      grepInvert: /@phone/,
      use: { viewport: { width: 1440, height: 900 }, locale: "en-US", timezoneId: "America/Los_Angeles" },
    },
    { name: "phone", grep: /@phone/, use: PHONE },
    // What the desk has tested already, so `npm test` leaves it to `.ci/run`.
    { name: "phone-too", grepInvert: /@desk|@phone/, use: PHONE },
  ],
});
