import { expect, expectAccessible, plan, test } from "./helpers/test";
import { choosePlace, day, fixClock, LISBON, openTrip, pane, press } from "./helpers/trip";

test("a whole trip is planned from the form alone", async ({ page }) => {
  await fixClock(page);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: /form/i }).click();
  const form = page.getByRole("form", { name: "Trip details" });
  await choosePlace(form, "From", "oslo");
  await form.getByRole("combobox", { name: "To", exact: true }).fill("lisbo");
  await expect(form.getByRole("listbox").getByRole("option").first()).toContainText("Lisbon");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await form.getByLabel("Depart", { exact: true }).fill("2027-03-12");
  await form.getByLabel("Return", { exact: true }).fill("2027-03-16");
  await form.getByLabel("Adults").fill("2");
  await press(form, "Add a child");
  await form.getByLabel("Age of child 1").selectOption("6");
  await form.getByLabel("Total budget").fill("4,000");
  await form.getByLabel("Currency").selectOption("EUR");
  await press(form.getByRole("group", { name: "Interests" }), "Art");
  await press(form, "Plan trip");

  await expect(day(page, "2027-03-16")).toBeAttached();
  await expect(pane(page)).toContainText("5 days · 2 adults, 1 child");
  await expect(pane(page)).toContainText("Limit €4,000");
  await expect(page).toHaveURL(/\/t\//);
});

test("what was assumed is marked, and a changed field plans the trip again", async ({ page }) => {
  const { state } = await openTrip(page, { ...LISBON, adults: undefined });
  await press(page, "Details");
  const form = page.getByRole("form", { name: "Trip details" });
  await form.getByLabel("Adults Assumed").fill("3");

  const from = form.getByRole("combobox", { name: "From", exact: true });
  await from.fill("Qqqxz");
  await expect(form).toContainText("No place has that name.");
  await press(form, "Update trip");
  await expect(from).toBeFocused();
  await choosePlace(form, "From", "Bergen");
  await press(form, "Update trip");

  await expect(pane(page).getByText("5 days · 3 adults")).toBeVisible();
  await expect(pane(page)).toBeFocused();
  expect((await state()).brief).toMatchObject({
    origin: { name: "Bergen" },
    adults: 3,
    returnDate: "2027-03-16",
  });
});

test("with no destination yet, the form suggests places and plans the chosen one", async ({ page }) => {
  await fixClock(page);
  await page.goto("/", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: /form/i }).click();
  const form = page.getByRole("form", { name: "Trip details" });
  await choosePlace(form, "From", "oslo");
  await form.getByLabel("Not sure where yet").check();
  await form.getByLabel("To somewhere").selectOption("warm");
  await form.getByLabel("Depart", { exact: true }).fill("2027-07-12");
  await form.getByLabel("Return", { exact: true }).fill("2027-07-16");
  await form.getByLabel("Within").fill("Antarctica");
  await press(form, "Suggest places");
  await expect(form.getByText("No place in the guide fits")).toBeInViewport();

  await form.getByLabel("Within").fill("Italy");
  await press(form, "Suggest places");
  const place = form.getByRole("button", { name: /, Italy/ }).first();
  await expect(place).toBeInViewport();
  await expectAccessible(page);
  await place.click();
  await press(form, "Plan trip");
  await expect(day(page, "2027-07-16")).toBeVisible();
});

test("an offer that only the chat can answer is not repeated in the form @desk", async ({ page }) => {
  await plan(page, "Oslo to Portugal 12-20 May, 2 adults");
  await expect(page.getByRole("button", { name: "Keep this route" })).toBeVisible();
  await press(page, "Details");
  const form = page.getByRole("form", { name: "Trip details" });
  await expect(form).toContainText("Update trip");
  await expect(form).not.toContainText("another route");
});
