import { expect, expectAccessible, test } from "./helpers/test";
import { choosePlace, dialog, item, LISBON, openTrip, press, saved, toggle } from "./helpers/trip";

const FLIGHT = {
  "@type": "FlightReservation",
  reservationNumber: "K7QX2M",
  reservationFor: {
    flightNumber: "TP1323",
    departureAirport: { iataCode: "OSL" },
    departureTime: "2027-03-12T12:05",
    arrivalAirport: { iataCode: "LIS" },
    arrivalTime: "2027-03-12T15:20",
  },
};
const pageOf = (markup) => `<script type="application/ld+json">${JSON.stringify(markup)}</script>`;

test("a flight is booked from the airport that was named, and a hotel without its hours", async ({
  page,
}) => {
  const { trip, state } = await openTrip(page, { ...LISBON, from: "London" });
  async function book(kind) {
    const { id } = trip.items.find((each) => each.kind === kind);
    await toggle(page, id);
    await press(item(page, id), "Enter my booking");
  }
  await book("flight");
  await dialog(page).getByRole("combobox", { name: "From", exact: true }).fill("London");
  await expect(dialog(page).getByRole("option").first()).toBeVisible();
  await dialog(page).getByRole("combobox", { name: "From", exact: true }).fill("Stansted");
  await expect(dialog(page).getByRole("option").first()).toContainText("STN");
  await choosePlace(dialog(page), "From", "Stansted");
  await dialog(page).getByLabel("Departure time").fill("12:00");
  await press(page, "Save booking");
  await saved(page);
  expect((await state()).trip.items[0].to).toMatchObject({ iata: "STN", lat: expect.closeTo(51.88, 1) });

  await book("stay");
  await dialog(page).getByLabel("Name", { exact: true }).fill("The Gull");
  await press(page, "Save booking");
  await saved(page);
  expect((await state()).trip.items.filter(({ kind }) => kind === "stay")).toMatchObject([
    { title: "The Gull", guessed: ["start", "end"], end: expect.stringContaining("2027-03-16") },
  ]);
});

test("in Details, removing one booking keeps another that is entered before the update", async ({ page }) => {
  const { edit, visit, state } = await openTrip(page);
  await edit({ op: "book", booking: { id: "old", kind: "meal", title: "Old table", date: "2027-03-13" } });
  await visit();
  await press(page, "Details");
  await press(page, "Remove Old table");
  await press(page, "Enter a booking");
  await dialog(page).getByLabel("Kind").selectOption({ label: "Restaurant" });
  await dialog(page).getByLabel("Name", { exact: true }).fill("New table");
  await choosePlace(dialog(page), "Where", "Lisbon");
  await dialog(page).getByLabel("Start date").fill("2027-03-14");
  await press(page, "Save booking");
  await saved(page);
  await press(page, "Update trip");
  await expect.poll(async () => (await state()).brief.bookings).toMatchObject([{ title: "New table" }]);
});

test("a second confirmation keeps the fare, and a cancellation removes the flight", async ({ page }) => {
  const { state } = await openTrip(page);
  async function bring(markup, badge, action) {
    await press(page, "Import");
    await dialog(page)
      .getByLabel("Choose files")
      .setInputFiles({ name: "flight.html", mimeType: "text/html", buffer: Buffer.from(pageOf(markup)) });
    await expect(dialog(page)).toContainText(badge);
    await expectAccessible(page);
    await press(page, action);
    await saved(page);
    return (await state()).brief.bookings;
  }
  await bring({ ...FLIGHT, totalPrice: "200", priceCurrency: "EUR" }, "TP1323", "Add 1 booking");
  expect(await bring(FLIGHT, "Updates a booking", "Add 1 booking")).toMatchObject([
    { price: { amount: 200 } },
  ]);
  const cancellation = { ...FLIGHT, reservationStatus: "ReservationCancelled" };
  expect(await bring(cancellation, "Cancelled: remove it", "Remove 1 booking")).toBeUndefined();
});
