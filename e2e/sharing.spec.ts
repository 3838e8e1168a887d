import { expect, expectAccessible, show, test, threadList } from "./helpers/test";
import { day, dialog, fixClock, LISBON, openTrip, pane, press } from "./helpers/trip";

const DINNER = {
  id: "dinner",
  kind: "meal",
  title: "Dinner by the river",
  start: "2027-03-13T20:00:00+00:00[Europe/Lisbon]",
  end: "2027-03-13T22:00:00+00:00[Europe/Lisbon]",
  reference: "SECRET7",
};

const link = (page) => dialog(page).getByLabel("Share link");

test(
  "a shared trip shows only chosen words, can be copied, and is gone once revoked",
  { tag: "@phone" },
  async ({ page, browser }) => {
    const { edit, visit, visitsOn } = await openTrip(page, { ...LISBON, limitedMobility: true });
    await edit(
      { op: "book", booking: DINNER },
      { op: "add", title: "Flat, door code is hunter2", date: "2027-03-15" },
    );
    await visit();
    await expect(pane(page)).toContainText("SECRET7");
    await press(page, "Share");
    await expect(dialog(page)).toContainText("They see “Personal plans”");
    await dialog(page).getByLabel(DINNER.title).check();
    await press(page, "Create link");
    const url = await link(page).inputValue();
    await expect(dialog(page).getByLabel("The link ends")).toHaveValue("30");
    await expectAccessible(page);

    const stranger = await (await browser.newContext()).newPage();
    const errors: Error[] = [];
    stranger.on("pageerror", (error) => errors.push(error));
    await fixClock(stranger);
    const source = async () => (await stranger.goto(url, { waitUntil: "networkidle" })).text();
    const html = await source();
    expect(html).toContain(`data-item="${visitsOn("2027-03-14")[0].id}"`);
    expect(html).toContain(DINNER.title);
    expect(html).not.toMatch(/SECRET7|hunter2|shortWalks|mobility|taxi/i);
    await dialog(page).getByLabel(DINNER.title).uncheck();
    await expect.poll(source).not.toContain(DINNER.title);
    await expect(stranger.locator('meta[name="robots"]')).toHaveAttribute("content", /noindex/);
    await expect(stranger.getByRole("button", { name: /^(Move|Add to) / })).toHaveCount(0);
    await expectAccessible(stranger);
    await press(stranger, "Copy this trip");
    await expect(stranger).toHaveURL(/\/t\//);
    await show(stranger, "Trip");
    await expect(day(stranger, "2027-03-13").getByRole("button", { name: /^Add to/ })).toBeEnabled();

    await press(page, "Revoke link");
    await expect(link(page)).toHaveCount(0);
    expect((await stranger.goto(url)).status()).toBe(404);
    expect(errors).toEqual([]);
    await stranger.context().close();
  },
);

test("the dialog has the link's true state after Back, and when another tab changes it", async ({
  page,
  context,
}) => {
  const { visit } = await openTrip(page);
  await press(page, "Share");
  await press(page, "Create link");
  const url = await link(page).inputValue();
  await press(page, "Close");
  await (await threadList(page)).getByRole("link", { name: "Account" }).click();
  await expect(page).toHaveURL("/account");
  await page.goBack();
  await show(page, "Trip");
  await press(page, "Share");
  await expect(link(page)).toHaveValue(url);

  const other = await context.newPage();
  await visit(other);
  await press(other, "Share");
  await dialog(other).getByLabel("The link ends").selectOption("Only when I end it");
  await expect(dialog(page).getByLabel("The link ends")).toHaveValue("never");
  await press(other, "Revoke link");
  await expect(link(page)).toHaveCount(0);
});
