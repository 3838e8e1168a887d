import {
  button,
  cards,
  composer,
  conversation,
  expect,
  expectAccessible,
  LISBON,
  plan,
  runEnded,
  send,
  show,
  test,
  threadList,
} from "./helpers/test";

test("the empty page names its planner, says how to turn the model on, and plans an example", async ({
  page,
}) => {
  await page.goto("/");
  await expect(page.getByText("Built-in planner")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Turn the model on").click();
  await expect(page.getByRole("dialog")).toContainText("OPENAI_API_KEY");
  await page.keyboard.press("Escape");
  await expect(button(page, "Turn the model on")).toBeFocused();

  await page.getByRole("button", { name: LISBON }).click();
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Lisbon");
  await expect(page).toHaveTitle(/Lisbon/);
  await expect((await threadList(page)).getByRole("link", { name: /Lisbon/ })).toBeVisible();
});

test("a request gives three folded cards, a summary and a trip, and each card opens on its findings", async ({
  page,
}) => {
  await plan(
    page,
    "Plan a trip from LAX to JFK, one adult, economy, departing next Tuesday morning and returning Friday evening",
  );
  await expect(cards(page, "complete")).toHaveText([/^Research/, /^Booking/, /^Itinerary/]);

  for (const card of await cards(page).all()) {
    const header = card.getByRole("button").first();
    await expect(header).toHaveAttribute("aria-expanded", "false");
    await expect(header).toContainText(/1 message\s+[\d.]+ m?s/);
    await header.click();
    await expect(card).toContainText(/Sources?:/);
    await expect(card).not.toContainText('{"');
  }
  await expect(cards(page).nth(0)).toContainText("3 h ahead");
  await expect(cards(page).nth(0)).toContainText("of daylight");
  await expect(cards(page).nth(1)).toContainText(/Estimate.*LAX\s*about \d h.*JFK/s);
  await expect(conversation(page).getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);

  await show(page, "Trip");
  await expect(page.getByRole("heading", { level: 2, name: /New York/ }).first()).toBeVisible();
});

test("a stored thread is in the server's HTML", { tag: "@desk" }, async ({ page, browser, baseURL }) => {
  await plan(page);
  await expect(conversation(page).locator("strong").first()).toBeVisible();
  await expect(conversation(page)).toContainText("Noted your wishes");
  const seen = await conversation(page).textContent();
  const storageState = await page.context().storageState();
  const still = await browser.newPage({ storageState, baseURL, javaScriptEnabled: false });
  await still.goto(page.url());
  await expect(cards(still, "complete")).toHaveCount(3);
  expect(await conversation(still).textContent()).toBe(seen);
  await still.close();
});

test("an ambiguous place is asked about with buttons", async ({ page }) => {
  await plan(page, "Denver to Springfield, 6 to 8 April");
  await expect(cards(page)).toHaveCount(0);
  await expect(conversation(page).getByRole("listitem")).toHaveCount(0);
  await conversation(page)
    .getByRole("button", { name: /Illinois/ })
    .click();
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(conversation(page).getByRole("button", { name: /Missouri/ })).toHaveCount(0);
});

test("a close call is asked in its card, after the trip is shown", { tag: "@phone" }, async ({ page }) => {
  await plan(page, "London to Edinburgh 3-6 May");
  const choice = cards(page, "running").getByRole("button", { name: /train/i });
  await expect(choice).toBeInViewport();
  await choice.click();
  await expect(cards(page, "running")).toHaveCount(0);
  await expect(conversation(page).getByRole("alert")).toHaveCount(0);
});

test("a wish with no destination is answered with places to choose from", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: /somewhere warm/ }).click();
  const places = conversation(page).getByRole("button", { name: /°[CF]/ });
  await expect(places.nth(2)).toBeVisible();
  await expectAccessible(page);
  await places.first().click();
  await expect(cards(page, "complete")).toHaveCount(3);
});

test("the delegations panel jumps to a card and opens it", async ({ page }) => {
  await plan(page);
  await button(page, "Delegations and usage").click();
  const rows = page.getByRole("dialog").getByRole("listitem");
  await expect(rows).toHaveText([/Research.*s.*Complete/, /Booking/, /Itinerary/]);
  await expectAccessible(page);
  await rows.nth(1).click();
  const header = cards(page).nth(1).getByRole("button").first();
  await expect(header).toBeFocused();
  await expect(header).toHaveAttribute("aria-expanded", "true");
  await expect(header).toBeInViewport();
});

test(
  "Enter that confirms an IME candidate does not send, nor does Shift and Enter",
  { tag: "@desk" },
  async ({ page }) => {
    await plan(page, "hello");
    await composer(page).fill("東京");
    await composer(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await composer(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    await composer(page).press("Shift+Enter");
    await expect(composer(page)).toHaveValue("東京\n");
    await composer(page).press("Enter");
    await expect(composer(page)).toHaveValue("");
    await expect(conversation(page)).toContainText("東京");
  },
);

test("a message sent before the scripts arrive is not lost", { tag: "@desk" }, async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => held.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await composer(page).fill(LISBON);
  await composer(page).press("Enter");
  release();
  await expect(cards(page, "complete")).toHaveCount(3);
});

test(
  "a reply shows as plain text while the code to dress it is on its way",
  { tag: "@desk" },
  async ({ page }) => {
    await page.goto("/");
    await button(page, "Turn the model on").click();
    await page.keyboard.press("Escape");
    await page.route("**/*.js", () => {});
    await send(page, LISBON);
    await expect(cards(page, "complete")).toHaveCount(3);
    await expect(conversation(page)).toContainText("**Lisbon**");
  },
);

test("a message that is refused or cannot be sent goes back to the composer", async ({ page, context }) => {
  await plan(page, "hello");
  const tooLong = "a".repeat(20_001);
  await composer(page).fill(tooLong);
  await composer(page).press("Enter");
  await expect(page.getByText("20,000 characters")).toBeVisible();
  await expect(composer(page)).toHaveValue(tooLong);

  await context.setOffline(true);
  await composer(page).fill(LISBON);
  await composer(page).press("Enter");
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await expect(composer(page)).toHaveValue(LISBON);

  await context.setOffline(false);
  await expect(page.getByText("cannot be reached")).toBeHidden();
  await send(page, LISBON);
  await runEnded(page);
  await expect(cards(page, "complete")).toHaveCount(3);
});

test("a reply leads on to the days @phone", async ({ page }) => {
  await plan(page);
  await button(page, "See the days").click();
  await expect(page.getByRole("heading", { level: 2, name: "Lisbon" })).toBeVisible();
});

test("the first trip comes with things to ask, until one is asked @desk", async ({ page }) => {
  await plan(page);
  await button(page, "Add a night").click();
  await expect(page.getByText("6 days · 2 adults")).toBeVisible();
  await runEnded(page);
  await expect(button(page, "Add a night")).toHaveCount(0);
});

test("an example cannot be pressed in vain, and hands the focus to the composer @desk", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  const example = page.getByRole("button", { name: LISBON });
  await expect(example).toBeDisabled();
  release();
  await expect(example).toBeEnabled();
  await example.press("Enter");
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(composer(page)).toBeFocused();
});
