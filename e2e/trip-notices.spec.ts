import { button, expect, expectAccessible, test } from "./helpers/test";
import { day, item, LISBON, openTrip, pane, press, saved } from "./helpers/trip";

const SATURDAY = "2027-03-13";

test("a problem is worded in the reader's formats, and its remedy is a button", async ({ page, locale }) => {
  const { visitsOn, edit, visit } = await openTrip(page, {
    ...LISBON,
    budget: { amount: 900, currency: "EUR" },
  });
  const { id, opening } = visitsOn(SATURDAY).find((sight) => sight.opening?.opens);
  await edit({ op: "retime", itemId: id, start: "07:00" });
  await visit();
  await expect(item(page, id)).toContainText(
    locale === "en-US" ? /the visit starts at 7:00\sAM/ : "the visit starts at 07:00",
  );
  await expectAccessible(page);
  await item(page, id)
    .getByRole("button", { name: /^Start / })
    .click();
  await saved(page);
  await expect(item(page, id)).not.toContainText("usually opens");
  await expect(item(page, id)).toContainText(opening.opens.replace(/^0/, ""));

  await pane(page)
    .getByRole("button", { name: /^Raise the budget/ })
    .click();
  await saved(page);
  await expect(pane(page).getByRole("list", { name: "What would work" })).toHaveCount(0);
});

test("an item added under Honolulu stays on that side of the date line", async ({ page }) => {
  const { edit, visit } = await openTrip(page, {
    ...LISBON,
    to: ["Tokyo", "Honolulu"],
    returnDate: "2027-03-20",
  });
  const { state } = await edit({ op: "set_nights", stop: "Tokyo", nights: 2 });
  await visit();
  const sections = day(page, state.trip.sojourns[1].arrive.slice(0, 10));
  await expect(sections.locator("header .eyebrow")).toHaveText([/Tokyo$/, /Honolulu · again/]);
  await sections
    .last()
    .getByRole("button", { name: /^Add to/ })
    .click();
  await page.getByRole("dialog").locator("input").first().fill("Coffee with Sam");
  await page.getByRole("dialog").locator("[type=submit]").click();
  await saved(page);
  await expect(sections.last()).toContainText("Coffee with Sam");
});

test("Today moves on at midnight, in a page that stays open", async ({ page, context }) => {
  const { visit } = await openTrip(page);
  await context.clock.setSystemTime("2027-03-13T10:00:00Z");
  await visit();
  const chips = page.getByRole("toolbar", { name: "Go to a day" }).getByRole("button");
  const position = async () => (await chips.allInnerTexts()).findIndex((text) => /today/i.test(text));
  await expect(button(page, "Today")).toBeVisible();
  const before = await position();
  await context.clock.setSystemTime("2027-03-14T10:00:00Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(position).toBe(before + 1);
});

test("the map's caption lies outside the map, where it covers no pin", async ({ page }) => {
  await openTrip(page);
  await press(page, "Map");
  const map = page.locator('[data-trip-map="outlines"]');
  const [caption, canvas] = [
    await map.getByText("offline map").boundingBox(),
    await map.locator("canvas").boundingBox(),
  ];
  expect(caption.y + caption.height).toBeLessThanOrEqual(canvas.y + 1);
  expect(canvas.height).toBeGreaterThan(150);
});
