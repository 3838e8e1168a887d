import { expect, expectAccessible, test } from "./helpers/test";
import { day, dialog, item, openTrip, pane, press, saved, toggle } from "./helpers/trip";

const [SATURDAY, MONDAY] = ["2027-03-13", "2027-03-15"];

test("a town is added as a day trip, and one that is too far says so", async ({ page }) => {
  await openTrip(page);
  await day(page, MONDAY)
    .getByRole("button", { name: /^Add to/ })
    .click();
  await dialog(page).getByLabel("What").fill("Madrid");
  await press(dialog(page), "Add");
  await expect(dialog(page)).toContainText("too far for a day trip");
  await dialog(page).getByLabel("What").fill("Tomar");
  await press(dialog(page), "Add");
  await expect(day(page, MONDAY)).toContainText("each way from Lisbon");
  await expect(pane(page)).toContainText("Added Day trip: Tomar");
});

test("a sight takes a note, or gives way to something else", async ({ page }) => {
  const { visitsOn } = await openTrip(page);
  const [first, second] = visitsOn(SATURDAY);
  await toggle(page, first.id);
  await press(item(page, first.id), "Time or day");
  await dialog(page).getByLabel("Your note").fill("Ask for <b>Ana</b>");
  await press(dialog(page), "Save");
  await saved(page);
  await expect(item(page, first.id)).toContainText("Your note: Ask for <b>Ana</b>.");

  await toggle(page, second.id);
  await press(item(page, second.id), "Something else");
  await expect(item(page, second.id)).toHaveCount(0);
  await expect(pane(page)).toContainText("Added ");
});

test("the form holds a stay and a note, and each change is said", async ({ page }) => {
  const { state } = await openTrip(page);
  await pane(page).getByText("Details", { exact: true }).click();
  for (const fold of ["Trains, cars, hotels and fixed dates", "Dislikes and other wishes"])
    await pane(page).getByText(fold).click();
  await page.getByLabel("Stay at").fill("Alfama");
  await page.getByLabel("Little walking").check();
  await press(page, "Add a note");
  await page.getByRole("textbox", { name: "Note 1" }).fill("Pack hats");
  await expectAccessible(page);
  await press(page, "Update trip");
  await expect(pane(page).getByText("Pack hats", { exact: true })).toBeVisible();
  const { trip } = await state();
  expect(trip.changes).toEqual(
    expect.arrayContaining([
      "Your stay in Lisbon is now Alfama.",
      "Little walking: yes.",
      'Notes: added "Pack hats".',
    ]),
  );
});
