import { conversation, expect, expectAccessible, runEnded, send, show, test } from "./helpers/test";
import { accept, invite } from "./helpers/together";
import { dialog, fixClock, item, openTrip, pane, press, toggle } from "./helpers/trip";

async function together(ana, browser) {
  const trip = await openTrip(ana);
  const url = await invite(ana, "Ana");
  await expect(dialog(ana)).toContainText("Members see the whole conversation and all the bookings");

  await press(dialog(ana), "Close");
  const ben = await (await browser.newContext()).newPage();
  await fixClock(ben);

  await accept(ben, url, "Ben");
  await expect(pane(ana).getByRole("region", { name: "People" })).toContainText("Ben");
  return { ...trip, ben, url };
}

test(
  "members talk, vote and undo under their names, until one is removed",
  { tag: "@phone" },
  async ({ page: ana, browser }) => {
    const { ben, url, visitsOn, state } = await together(ana, browser);
    const [sight] = visitsOn("2027-03-13");
    await send(ben, "how much if we stay one more night?");
    await runEnded(ben);
    await ben.getByRole("button", { name: /^Vote against this change/ }).click();
    await show(ana, "Chat");
    await expect(conversation(ana)).toContainText("Ben: how much if we stay");
    await expect(conversation(ana)).toContainText("Ben against");

    await press(ana, "Leave it as it is");
    await runEnded(ana);

    for (const page of [ana, ben]) {
      await show(page, "Trip");
      await press(pane(page), "Days");
      await toggle(page, sight.id);
      await page.getByRole("button", { name: `Vote against ${sight.title}` }).click();
      await expect.poll(async () => (await state()).group?.changedBy).toBe(page === ana ? "Ana" : "Ben");
    }
    await expect(item(ana, sight.id)).toHaveCount(0);
    await expect(pane(ana)).toContainText("Ben voted against");
    await expect(ben.getByRole("button", { name: "Share" })).toHaveCount(0);
    await press(ana, "Undo");
    await expect(dialog(ana)).toContainText("Undo Ben’s change?");

    await press(ana, "Undo it");
    await expect(item(ben, sight.id)).toBeAttached();

    await press(pane(ana), "Group");
    await expect(pane(ana).getByRole("region", { name: "Recent changes" })).toContainText(
      "Undid Ben’s change",
    );
    await expectAccessible(ana);

    await press(ana, "Remove Ben");
    await press(dialog(ana), "Remove");
    await expect(ben.getByRole("heading", { name: "Trip not found" })).toBeVisible();
    expect((await ben.goto(url)).status()).toBe(404);
  },
);

test(
  "expenses in two currencies are settled in the fewest payments",
  { tag: "@phone" },
  async ({ page: ana, browser }) => {
    const { ben } = await together(ana, browser);
    await show(ben, "Trip");
    await press(pane(ben), "Group");
    await expect(pane(ben).getByRole("region", { name: "People" })).toContainText("Ana");
    for (const [page, what, amount, currency] of [
      [ana, "Flat", "300", "EUR"],
      [ben, "Taxi", "100", "USD"],
    ]) {
      await press(page, "Add expense");
      await dialog(page).getByLabel("What").fill(what);
      await dialog(page).getByLabel("Currency").selectOption(currency);
      await dialog(page).getByLabel("Amount").fill(amount);

      await press(page, "Save");
      await expect(dialog(page)).toHaveCount(0);
    }
    const expenses = pane(ana).getByRole("region", { name: "Expenses" });
    await expect(expenses).toContainText("Ben pays Ana €106");

    await expectAccessible(ana);
    await ben.getByRole("button", { name: /^Mark as paid/ }).click();
    await expect(expenses).toContainText("Nobody owes anything");
  },
);
