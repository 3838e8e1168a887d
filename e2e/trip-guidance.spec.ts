import { expect, expectAccessible, test } from "./helpers/test";
import { item, LISBON, openTrip, pane, saved, toggle } from "./helpers/trip";

test("a trip tells of its events, and what to book is ticked off for good", async ({ page }) => {
  const { visit } = await openTrip(page, {
    ...LISBON,
    to: ["Munich"],
    departDate: "2027-09-22",
    returnDate: "2027-09-28",
  });
  await visit();
  await expect(pane(page)).toContainText(/Oktoberfest \(Munich/);

  await pane(page).getByText("To book").click();
  await pane(page)
    .getByRole("checkbox", { name: /nights/ })
    .click();
  await saved(page);
  await pane(page)
    .getByRole("checkbox", { name: /Neuschwanstein/ })
    .click();
  await saved(page);
  await expectAccessible(page);

  await visit();
  await expect(pane(page)).toContainText(/2 of \d+ done/);
  const castle = "visit-munich-neuschwanstein";
  await expect(item(page, castle)).toContainText("Pinned");
  await toggle(page, castle);
  await expect(item(page, castle)).toContainText("Step-freePartly");
});
