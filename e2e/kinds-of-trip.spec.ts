import { expect, expectAccessible, test } from "./helpers/test";
import { choosePlace, day, fixClock, pane, press } from "./helpers/trip";

async function openForm(page) {
  await fixClock(page);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: /form/i }).click();
  return page.getByRole("form", { name: "Trip details" });
}

test("a layover is planned from the form, and says when to leave", async ({ page }) => {
  const form = await openForm(page);
  await form.getByLabel("Kind of visit").selectOption("plane");
  await choosePlace(form, "To", "istanbul");
  await form.getByLabel("Lands at").fill("08:20");
  await form.getByLabel("Flies on at").fill("17:20");
  await form.getByLabel("Day of arrival").fill("2027-03-18");
  await expectAccessible(page);
  await press(form, "Plan trip");

  await expect(day(page, "2027-03-18")).toContainText(/Leave Istanbul by (13|1):45/);
  await expect(day(page, "2027-03-18")).toContainText("Hagia Sophia");
});

test("a conference with a colleague from elsewhere and no steps is planned from the form", async ({
  page,
}) => {
  const form = await openForm(page);
  await choosePlace(form, "From", "oslo");
  await choosePlace(form, "To", "berlin");
  await form.getByText("A conference, or hours of work").click();
  await press(form, "Add a run of working days");
  await form.getByLabel("First day").fill("2027-03-10");
  await form.getByLabel("Last day").fill("2027-03-11");
  await form.getByLabel("Venue").fill("Messe");
  await form.getByLabel("No steps").check();
  await press(form, "Add a traveller from elsewhere");
  await choosePlace(form, "Joining from 1", "madrid");
  await expectAccessible(page);
  await press(form, "Plan trip");

  await expect(day(page, "2027-03-10")).toContainText("Work at Messe");
  await expect(day(page, "2027-03-09")).toContainText("Madrid traveller");
  await expect(pane(page)).toContainText("Step-free");
});
