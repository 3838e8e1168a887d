import { FLIGHTS_PDF, HOTEL_TEXT } from "../test/imports/containers";
import { button, expect, expectAccessible, send, test } from "./helpers/test";
import { choosePlace, dialog, openTrip, pane, press, saved } from "./helpers/trip";

const choose = (page, name, buffer) =>
  dialog(page)
    .getByLabel("Choose files")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
const PICTURE = Buffer.from("89504e470d0a1a0a", "hex");

test("a trip begins from a PDF on the first page", async ({ page }) => {
  await page.goto("/");
  await press(page, "Start from a confirmation");
  await choose(page, "ticket.pdf", FLIGHTS_PDF);
  await expect(dialog(page)).toContainText("Found 2 bookings", { timeout: 20_000 });
  await expectAccessible(page);
  await press(page, "Add 2 bookings");
  await expect(pane(page).locator("[data-item]", { hasText: "TP761" }).first()).toContainText("Seat 12A");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Oslo to Lisbon");
});

test("pasted text shows its doubts, and its kind and fields can be corrected", async ({ page }) => {
  const { state } = await openTrip(page);
  await press(page, "Import");
  await dialog(page)
    .getByLabel("Or paste a confirmation")
    .fill("Casa Lua\n13 March 2027, 20:00\nRua da Rosa 71, Lisbon\nTel +351 21 555 0199");
  await press(page, "Read the text");
  await expect(dialog(page)).toContainText("Check: the kind");
  await press(page, "Correct Casa Lua");
  await expect(dialog(page).getByLabel("Kind")).toBeFocused();
  await dialog(page).getByLabel("Kind").selectOption({ label: "Restaurant" });
  await dialog(page).getByLabel("Notes").fill("Ask for the terrace");
  await expectAccessible(page);
  await press(page, "Add 1 booking");
  await saved(page);
  expect((await state()).brief.bookings).toMatchObject([
    {
      kind: "meal",
      start: expect.stringContaining("03-13T20:00"),
      phone: "+351 21 555 0199",
      notes: "Ask for the terrace",
    },
  ]);
});

test("a file that cannot be read opens the form", async ({ page }) => {
  const { state } = await openTrip(page);
  await press(page, "Import");
  await choose(page, "photo.png", PICTURE);
  await expect(dialog(page)).toContainText("It is a picture");
  await expect(button(page, "Send it to the model")).toBeHidden();
  await dialog(page).getByLabel("Kind").selectOption({ label: "Ticket or tour" });
  await dialog(page).getByLabel("Name", { exact: true }).fill("Tile workshop");
  await choosePlace(dialog(page), "Where", "Lisbon");
  await dialog(page).getByLabel("Start date").fill("2027-03-14");
  await press(page, "Save booking");
  await saved(page);
  expect((await state()).brief.bookings).toMatchObject([{ title: "Tile workshop" }]);
});

// The model's side is tested in lib/agent/single-requests/read-confirmation.test.ts.
test("a picture goes to the model only once the traveller agrees", async ({ page }) => {
  await openTrip(page);
  let sent = 0;
  await page.route("**/api/imports", (route) => route.fulfill({ json: { model: "a-model" } }));
  await page.route(/reader=model/, (route) => {
    sent++;
    return route.fulfill({
      json: {
        bookings: [{ id: "import-1", kind: "meal", title: "Casa Lua", date: "2027-03-13" }],
        unread: [],
      },
    });
  });
  await press(page, "Import");
  await choose(page, "photo.png", PICTURE);
  await expect(dialog(page)).toContainText("names and references included, to a-model");
  expect(sent).toBe(0);
  await press(page, "Send it to the model");
  await expect(dialog(page).getByRole("checkbox", { name: /Casa Lua/ })).toBeChecked();
});

test("saved places near the trip become things to see", async ({ page }) => {
  const { state } = await openTrip(page);
  await press(page, "Import");
  await choose(
    page,
    "saved.csv",
    "Name,Latitude,Longitude\nAtelier Quillon,38.715,-9.15\nA bar in Rome,41.9,12.5\n",
  );
  await expect(dialog(page)).toContainText("Far from this trip’s stops");
  await press(page, "Add 1 place to see");
  await saved(page);
  expect((await state()).trip.items.map(({ title }) => title)).toContain("Atelier Quillon");
});

test("a confirmation pasted into the chat is offered", async ({ page }) => {
  await page.goto("/");
  await send(page, HOTEL_TEXT);
  await expect(page.getByRole("log")).toContainText("Shall I add 1 booking to the trip?");
  await expect(button(page, "Make this change")).toBeVisible();
});
