import { expect, expectAccessible, test } from "./helpers/test";
import { day, dialog, item, openTrip, pane, press, saved, shownIds, toggle } from "./helpers/trip";

const [SATURDAY, SUNDAY] = ["2027-03-13", "2027-03-14"];
const handleOf = (page, id) => item(page, id).getByRole("button", { name: /^Move / });

test("the keyboard moves a sight to another day; it is stored, and can be undone", async ({ page }) => {
  const { visitsOn, visit } = await openTrip(page);
  const [{ id }] = visitsOn(SATURDAY);
  await handleOf(page, id).focus();
  for (const key of ["Enter", "ArrowDown", "Escape", "Space", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(day(page, SUNDAY).locator(item(page, id))).toBeVisible();
  await expect(handleOf(page, id)).toBeFocused();
  await saved(page);

  await visit();
  expect(await shownIds(day(page, SUNDAY))).toContain(id);
  await press(page, "Undo");
  await expect(pane(page)).toContainText("Undone: Moved");
  await expect(day(page, SATURDAY).locator(item(page, id))).toBeAttached();
});

test("dragging reorders a day before the server has answered", async ({ page, hasTouch }) => {
  const { visitsOn } = await openTrip(page);
  const [first, second] = visitsOn(SATURDAY);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route("**/edits", (route) => answered.then(() => route.continue()));

  await item(page, second.id).evaluate((row) => row.scrollIntoView({ block: "center" }));
  const handle = await handleOf(page, second.id).boundingBox();
  const [x, from, to] = [handle.x + 16, handle.y + 16, (await item(page, first.id).boundingBox()).y + 4];
  if (hasTouch) {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, y?) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x, y }] : [] });
    await touch("touchStart", from);
    for (const y of [from - 20, (from + to) / 2, to]) await touch("touchMove", y);
    await touch("touchEnd");
  } else {
    await page.mouse.move(x, from);
    await page.mouse.down();
    await page.mouse.move(x, to, { steps: 4 });
    await page.mouse.up();
  }
  const order = async () =>
    (await shownIds(day(page, SATURDAY))).filter((id) => [first.id, second.id].includes(id));
  await expect.poll(order).toEqual([second.id, first.id]);
  answer();
  await saved(page);
  expect(await order()).toEqual([second.id, first.id]);
  await expect(dialog(page)).toHaveCount(0);
});

test("a sight is retimed, pinned, removed and offered again, and other text stays text", async ({ page }) => {
  const { visitsOn, state } = await openTrip(page);
  const [{ id, title }] = visitsOn(SATURDAY);
  await toggle(page, id);
  await press(page, "Time or day");
  await dialog(page).getByLabel("Starts").fill("11:15");
  await press(page, "Save");
  await saved(page);
  await press(page, "Pin");
  await saved(page);
  expect((await state()).trip.items.find((each) => each.id === id)).toMatchObject({
    pinned: true,
    start: `${SATURDAY}T11:15:00+00:00[Europe/Lisbon]`,
  });

  await press(page, "Remove");
  await saved(page);
  await expect(item(page, id)).toHaveCount(0);
  await day(page, SUNDAY)
    .getByRole("button", { name: /^Add to/ })
    .click();
  await dialog(page).getByText(title, { exact: true }).click();
  await expectAccessible(page);
  await press(page, "Add");
  await saved(page);
  await expect(day(page, SUNDAY)).toContainText(title);

  await day(page, SATURDAY)
    .getByRole("button", { name: /^Add to/ })
    .click();
  await dialog(page).getByLabel("What").fill("<img src=x> with Rui");
  await press(page, "Add");
  await expect(day(page, SATURDAY)).toContainText("<img src=x> with Rui");
});

test("booked flights over the date line, and a booked hotel, replace their estimates", async ({ page }) => {
  const { trip, state } = await openTrip(page, {
    from: "SIN",
    to: ["SFO"],
    departDate: "2027-03-10",
    returnDate: "2027-03-13",
  });
  const [out, home] = trip.items.filter(({ kind }) => kind === "flight");
  async function book(estimate, fields) {
    await toggle(page, estimate.id);
    await press(item(page, estimate.id), "Enter my booking");
    for (const [label, value] of Object.entries(fields))
      await dialog(page).getByLabel(label, { exact: true }).fill(value);
  }
  const times = (date, leaves, lands) => ({
    "Departure date": date,
    "Departure time": leaves,
    "Arrival date": date,
    "Arrival time": lands,
  });

  await book(out, { "Flight number": "sq 32", ...times("2027-03-10", "09:20", "07:50") });
  await expect(dialog(page)).toContainText("takes 14 h 30");
  await expectAccessible(page);
  await press(page, "Save booking");
  await saved(page);
  await expect(day(page, "2027-03-10").locator("[data-item]", { hasText: "SQ32" }).first()).toContainText(
    "Booked",
  );

  await book(home, { "Flight number": "SQ33", ...times("2027-03-13", "22:00", "07:15") });
  await press(page, "Save booking");
  await expect(dialog(page).getByRole("alert")).toContainText("change the date of arrival");
  await dialog(page).getByLabel("Arrival date").fill("2027-03-15");
  await press(page, "Save booking");
  await saved(page);
  await expect(day(page, "2027-03-13")).toContainText("+2");

  await book(
    (await state()).trip.items.find(({ kind }) => kind === "stay"),
    { Name: "Hotel Fog", "Price for everyone": "1,250.50" },
  );
  await press(page, "Save booking");
  await saved(page);
  await expect(pane(page)).toContainText("1,250.50");
  const { items } = (await state()).trip;
  expect(items.filter(({ kind }) => kind === "flight" || kind === "stay").map(({ basis }) => basis)).toEqual(
    Array(3).fill("booked"),
  );
});

test("an edit from a stale tab lands, unless it would overwrite a change", async ({ page }) => {
  const { visitsOn, edit } = await openTrip(page);
  const [first, second, third] = visitsOn(SATURDAY);
  async function removeJustAfter({ id }, operation) {
    await toggle(page, id);
    await page.route("**/edits", (route) => edit(operation).then(() => route.continue()), { times: 1 });
    await press(page, "Remove");
  }
  await removeJustAfter(second, { op: "remove", itemId: first.id });
  await saved(page);
  for (const { id } of [first, second]) await expect(item(page, id)).toHaveCount(0);

  await removeJustAfter(third, { op: "pin", itemId: third.id, pinned: true });
  await expect(pane(page).getByRole("alert")).toContainText(`changed ${third.title} meanwhile`);
  await expect(item(page, third.id)).toBeAttached();
});

test("the focus follows a sight that a dialog sends to another day", async ({ page }) => {
  const { visitsOn } = await openTrip(page);
  const [{ id }] = visitsOn(SATURDAY);
  await handleOf(page, id).click();
  await dialog(page).getByRole("combobox").first().selectOption(SUNDAY);
  await press(page, "Save");
  await expect(day(page, SUNDAY).locator(handleOf(page, id))).toBeFocused();
});

test("a date that is lived twice takes what is added on the side of the line that was chosen @desk", async ({
  page,
}) => {
  const { edit, state, visit } = await openTrip(page, {
    from: "Sydney",
    to: ["Auckland", "Honolulu"],
    departDate: "2027-03-10",
    returnDate: "2027-03-18",
  });
  const { from, to } = (await state()).trip.items.filter(({ kind }) => kind === "flight")[1];
  const [start, end] = ["2027-03-14T10:00[Pacific/Auckland]", "2027-03-13T19:45[Pacific/Honolulu]"];
  await edit({
    op: "book",
    booking: { id: "over", kind: "flight", title: "Over the line", from, to, start, end },
  });
  await visit();
  for (const [side, title] of ["Buy a hat", "Buy a lei"].entries()) {
    const sunday = day(page, SUNDAY).nth(side);
    await sunday.getByRole("button", { name: /^Add to/ }).click();
    await dialog(page).getByLabel("What").fill(title);
    await dialog(page).getByLabel("Starts").fill("05:00");
    await press(page, "Add");
    await saved(page);
    await expect(sunday).toContainText(title);
  }
});
