import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./helpers/test";
import { day, dialog, openTrip, pane, press, saved } from "./helpers/trip";

const CONFIRMATION = [
  "BEGIN:VCALENDAR",
  "VERSION:2.0",
  "BEGIN:VEVENT",
  "UID:fado@example.com",
  "SUMMARY:Fado evening",
  "DTSTART;TZID=Europe/Lisbon:20270314T210000",
  "DTEND;TZID=Europe/Lisbon:20270314T223000",
  "END:VEVENT",
  "END:VCALENDAR",
].join("\r\n");

test("the trip leaves as a calendar, a page, text and paper", async ({ page, context }) => {
  const { visitsOn } = await openTrip(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Export");
  for (const [name, start] of [
    ["Calendar file", /^BEGIN:VCALENDAR/],
    ["Offline page", /^<!doctype html>/i],
  ]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      dialog(page).getByText(name).click(),
    ]);
    expect(await readFile(await download.path(), "utf8")).toMatch(start);
  }
  await dialog(page).getByText("Copy as text").click();
  await expect(dialog(page)).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    visitsOn("2027-03-13")[0].title,
  );

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-print-sheet] [data-date]:visible")).toHaveCount(5);
  await expect(page.getByRole("main")).toBeHidden();
});

test("a dropped confirmation is shown for approval, and what cannot be read is named", async ({ page }) => {
  const { state } = await openTrip(page);
  await press(page, "Import");
  await dialog(page)
    .getByLabel("Choose files")
    .setInputFiles({
      name: "photo.ics",
      mimeType: "text/calendar",
      buffer: Buffer.from([0xff, 0xd8, 0xff, 0]),
    });
  await expect(dialog(page)).toContainText("Not read: photo.ics");
  await press(page, "Cancel");

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "fado.ics"));
    return transfer;
  }, CONFIRMATION);
  await pane(page).dispatchEvent("drop", { dataTransfer });
  await expect(dialog(page).getByRole("checkbox", { name: /Fado evening/ })).toBeChecked();
  expect((await state()).brief.bookings).toBeUndefined();
  await expectAccessible(page);
  await press(page, "Add 1 booking");
  await saved(page);
  await expect(
    day(page, "2027-03-14").locator("[data-item]", { hasText: "Fado evening" }).first(),
  ).toContainText("Booked");
});

test("the print sheet stands from the count of its pages to their end @desk", async ({ page }) => {
  await openTrip(page);
  await page.evaluate(() => {
    window.sheetDays = [];
    const record = () =>
      window.sheetDays.push(document.querySelectorAll("[data-print-sheet] [data-date]").length);
    addEventListener("beforeprint", () => {
      record();
      matchMedia("print").addEventListener("change", record);
      new MutationObserver(record).observe(document.body, { childList: true });
    });
  });
  await page.pdf();
  expect((await page.evaluate(() => window.sheetDays)).join("")).toMatch(/^5+0+$/);
});
