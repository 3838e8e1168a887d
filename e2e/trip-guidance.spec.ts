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

test("a stored trip is served in its place, and not as a copy to be swapped in @desk", async ({ page }) => {
  await openTrip(page);
  const html = await (await page.request.get(page.url())).text();
  const [inPlace] = html.split('<div hidden id="S:');
  expect(inPlace).toContain("data-item=");
});

test("a trip abroad has a fact sheet, a hint for its passport and a packing list", async ({ page }) => {
  const { visit } = await openTrip(page, { ...LISBON, from: "London", passports: ["Indian"] });
  await visit();
  await expect(pane(page).getByText(/Indian passport: A Schengen visa/)).toBeVisible();
  await expect(pane(page).getByRole("link", { name: /Official rules/ })).toBeVisible();
  await expect(pane(page).getByText("Types C and F, at 230 V.")).toBeVisible();
  await pane(page).getByText("What to pack").click();
  await expect(pane(page).getByText("An adapter for type C and F sockets")).toBeVisible();
  await expectAccessible(page);
});
