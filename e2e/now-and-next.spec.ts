import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { HOTEL, installed, storedOnDevice, test } from "./helpers/device";
import { expect, expectAccessible } from "./helpers/test";
import { day, dialog, openTrip, press } from "./helpers/trip";

const FADO = {
  id: "fado",
  kind: "other",
  title: "Fado at the Clube",
  start: "2027-03-13T22:30:00+00:00[Europe/Lisbon]",
  end: "2027-03-14T00:45:00+00:00[Europe/Lisbon]",
  place: { name: "Clube", lat: 38.7099, lon: -9.1312 },
  address: "Rua de São João 86, Lisboa",
  reference: "FD-209",
};

const panel = (page: Page) => page.getByRole("region", { name: "Now and next" });
const step = (page: Page, label: string) => panel(page).locator(`[data-step^="${label}"]`).first();

async function setClock(page: Page, time: string) {
  await page.context().clock.setSystemTime(time);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

test.describe("on the road @phone", () => {
  test("the first page leads to now and next, which follows the clock past midnight and with no signal", async ({
    page,
    network,
  }) => {
    const { edit } = await openTrip(page);
    await expect(panel(page)).toHaveCount(0);
    await edit({ op: "book", booking: HOTEL }, { op: "book", booking: FADO });
    await setClock(page, "2027-03-13T21:55:00Z");
    await page.goto("/");
    await page.getByRole("link", { name: /Under way/ }).click();

    // The device is in Auckland, where it is Sunday.
    await expect(panel(page).getByRole("heading", { level: 2 })).toContainText(
      /Sat,? 13 Mar, 21:55.*Lisbon time/,
    );
    await expect(step(page, "Next")).toBeInViewport();
    await expect(step(page, "Next")).toContainText(/Fado at the Clube.*Leave (by 22:\d\d, in \d+ min)/);
    await expect(step(page, "Next")).toContainText(`Ref. FD-209${FADO.address}`);
    const directions = await step(page, "Next")
      .getByRole("link", { name: /Directions/ })
      .getAttribute("href");
    expect(new URL(directions).searchParams.get("destination")).toBe(FADO.address);
    await expect(step(page, "Tonight")).toContainText(`Ref. ${HOTEL.reference}${HOTEL.address}`);

    await setClock(page, "2027-03-14T00:15:00Z");
    await expect(step(page, "Now")).toContainText("until 00:45Fado at the Clube");
    await expect(step(page, "Tonight")).toContainText(HOTEL.title);

    await installed(page);
    await expect.poll(() => storedOnDevice(page)).toContain(FADO.reference);
    network.set("fails");
    await page.goto("/");
    await page.getByRole("link", { name: /Under way/ }).click();
    await expect(step(page, "Now")).toContainText("Fado at the Clube");
    await setClock(page, "2027-03-12T05:00:00Z");
    await expect(panel(page)).toContainText(/06:00.*Oslo time/);
    await expect(step(page, "Next")).toContainText("Gardermoen");
  });

  test("now and next is accessible", async ({ page }) => {
    const { edit, visit } = await openTrip(page);
    await edit({ op: "book", booking: HOTEL });
    await setClock(page, "2027-03-13T10:30:00Z");
    await visit();
    await expect(step(page, "Tonight")).toContainText(HOTEL.phone);
    await expectAccessible(page);
  });

  test("a calendar subscribes, the places download, and a day opens as a route", async ({
    page,
    request,
  }) => {
    const { visitsOn } = await openTrip(page);
    const visits = visitsOn("2027-03-13");
    const route = await day(page, "2027-03-13")
      .getByRole("link", { name: "Route in Maps" })
      .getAttribute("href");
    for (const { place } of visits) expect(decodeURIComponent(route)).toContain(`${place.lat},${place.lon}`);

    await installed(page);
    await press(page, "Export");
    for (const format of ["KML", "GPX"]) {
      const download = page.waitForEvent("download");
      await dialog(page)
        .getByRole("link", { name: `Places as ${format}` })
        .click();
      expect(await readFile(await (await download).path(), "utf8")).toContain(
        `<name>${visits[0].title}</name>`,
      );
    }

    await dialog(page)
      .getByRole("button", { name: /Subscribe/ })
      .click();
    await press(page, "Create address");
    const address = await dialog(page).getByLabel("Calendar address").inputValue();
    expect(await (await request.get(address)).text()).toContain("BEGIN:VEVENT");
    await expectAccessible(page);
    await press(page, "Revoke address");
    await expect(dialog(page).getByRole("button", { name: "Create address" })).toBeVisible();
    expect((await request.get(address)).status()).toBe(404);
  });
});
