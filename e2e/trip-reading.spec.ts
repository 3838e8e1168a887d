import { startMockProviders } from "../test/mock-providers/server";
import { PORTS, startApp, urlOf } from "./helpers/servers";
import { button, expect, expectAccessible, plan, test } from "./helpers/test";
import { day, dialog, item, LISBON, openTrip, pane, press, saved, toggle } from "./helpers/trip";

test("the timeline gives local times, estimates as estimates, sources and the budget", async ({
  page,
  locale,
}) => {
  const { trip, visitsOn } = await openTrip(page, { ...LISBON, budget: { amount: 300, currency: "EUR" } });
  const american = locale === "en-US";
  const first = day(page, "2027-03-12");
  await expect(first.getByRole("heading", { level: 3 })).toHaveText(
    american ? "Friday, March 12" : /^Friday,? 12 March$/,
  );
  await expect(day(page, "2027-03-13")).toContainText(american ? /°F.*typical/ : /°C.*typical/);

  const flight = trip.items.find(({ kind }) => kind === "flight");
  const [hour, minute] = flight.start.slice(11, 16).split(":");
  await expect(item(page, flight.id)).toContainText(
    `~${american ? Number(hour) % 12 || 12 : hour}:${minute}`,
  );
  await expect(item(page, flight.id)).toContainText(/€[\d,]+–€[\d,]+Estimate/);
  await expect(item(page, flight.id).getByRole("link").first()).toHaveAttribute("href", /^https:/);

  const [sight] = visitsOn("2027-03-13");
  await toggle(page, sight.id);
  await expect(item(page, sight.id)).toContainText("model-written");
  await pane(page).getByText("Over the limit", { exact: true }).click();
  await expect(pane(page).getByText(trip.budget.categories[0].basis)).toBeVisible();
  await expectAccessible(page);
});

test("the map shows the route, follows the day, and opens a stop", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const { visitsOn } = await openTrip(page);
  expect(requests.filter((url) => url.includes("/vendor/"))).toEqual([]);

  await press(page, "Map");
  const map = page.locator('[data-trip-map="outlines"]');
  await expect(map.locator("[data-pin]")).toHaveText(["Oslo", "Lisbon"]);
  await page.getByRole("toolbar", { name: "Go to a day" }).getByRole("button", { name: /13/ }).click();
  const sights = visitsOn("2027-03-13");
  await expect(map.locator('[data-pin]:not([data-pin=""])')).toHaveCount(sights.length);
  await map.locator('[data-pin="2"]').dispatchEvent("click");
  await expect(item(page, sights[1].id).locator("[aria-expanded]")).toHaveAttribute("aria-expanded", "true");
  await expectAccessible(page);
});

test("without WebGL the map says so, and the timeline stays @desk", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await openTrip(page);
  await press(page, "Map");
  await expect(pane(page)).toContainText("WebGL is off or missing");
  await expect(day(page, "2027-03-13")).toBeAttached();
});

test("a trip of 180 days opens, and its last day can be reached by keyboard @desk", async ({ page }) => {
  await openTrip(page, { ...LISBON, to: ["Lisbon", "Rome", "Tokyo"], returnDate: "2027-09-07" });
  await button(page, "Overview").press("End");
  await expect(page.locator("[data-date]").last().getByRole("heading", { level: 3 })).toBeInViewport();
});

test("streets come from the style's server, and outlines when it fails @desk", async ({ browser }, {
  parallelIndex,
}) => {
  const providers = await startMockProviders();
  const port = PORTS.own + parallelIndex;
  const app = await startApp(port, { ...providers.env, MAP_STYLE_URL: `${urlOf(port)}/style.json` });
  const page = await browser.newPage({ baseURL: app.url });
  try {
    await page.route("**/style.json", (route) =>
      route.fulfill({ json: { version: 8, sources: {}, layers: [] } }),
    );
    await openTrip(page);
    await press(page, "Map");
    await expect(page.locator('[data-trip-map="streets"] [data-pin]')).toHaveCount(2);

    await page.route("**/style.json", (route) => route.fulfill({ status: 503 }));
    await page.reload();
    await expect(page.locator('[data-trip-map="outlines"] [data-pin]')).toHaveCount(2);
  } finally {
    await page.close();
    await Promise.all([app.stop(), providers.close()]);
  }
});

test("with no network, parts that load on demand say so and the days stay readable @phone", async ({
  page,
  context,
}) => {
  await openTrip(page);
  await context.setOffline(true);
  await press(page, "Map");
  await expect(pane(page)).toContainText("The map could not be loaded");
  await press(page, "Export");
  await expect(page.getByRole("dialog")).toContainText("could not be loaded");
  await expect(day(page, "2027-03-13")).toBeAttached();
});

test("a trip's stops are listed in the order travelled, and lead to their days", async ({ page }) => {
  const { trip } = await openTrip(page, {
    ...LISBON,
    to: ["Madrid", "Rome", "Lisbon", "Florence"],
    anyOrder: true,
    returnDate: "2027-03-24",
  });
  const names = trip.sojourns.map(({ place }) => place.name);
  expect(names).not.toEqual(["Madrid", "Rome", "Lisbon", "Florence"]);
  await expect(pane(page).getByRole("heading", { level: 2 })).toHaveText(names.join(" · "));
  await pane(page).getByRole("list", { name: "Stops" }).getByRole("button", { name: names[2] }).click();
  await expect(
    day(page, trip.sojourns[2].arrive.slice(0, 10)).getByRole("heading", { level: 3 }),
  ).toBeInViewport();
});

test("a trip that is under way leads to today, and a leg says how the clocks change", async ({
  page,
  context,
}) => {
  const { visit } = await openTrip(page);
  await expect(day(page, "2027-03-12")).toContainText("Clocks go back 1 h");
  await context.clock.setSystemTime("2027-03-14T10:00:00Z");
  await visit();
  await press(page, "Today’s plan");
  await expect(button(page, "Today")).toHaveAttribute("aria-current", "true");
  await expect(day(page, "2027-03-14").getByRole("heading", { level: 3 })).toBeInViewport();
});

test("a browser with other rules for a zone than the server's still shows and edits the trip @desk", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
      construct: (Format, [locale, options]) =>
        new Format(
          locale,
          options?.timeZone === "Europe/Lisbon" ? { ...options, timeZone: "Europe/Paris" } : options,
        ),
    });
  });
  const { trip, state } = await openTrip(page);
  const stay = trip.items.find(({ kind }) => kind === "stay");
  await press(item(page, stay.id), "Enter my booking");
  await page.getByRole("textbox", { name: "Name" }).fill("Casa Azul");
  await page.getByLabel("Check-in time").fill(stay.start.slice(11, 16));
  await press(page, "Save booking");
  await expect(day(page, "2027-03-12")).toContainText("Casa Azul");
  expect((await state()).brief.bookings[0].start).toBe(stay.start);
});

test("where the guide has no sights, Add offers those that Wikivoyage gave @desk", async ({ browser }, {
  parallelIndex,
}) => {
  const providers = await startMockProviders();
  const app = await startApp(PORTS.own + parallelIndex, providers.env);
  const page = await browser.newPage({ baseURL: app.url });
  try {
    await plan(page, "Oslo to Leeds 5-8 May");
    const sight = page.locator('[data-item^="visit"]').first();
    const name = await sight.getByRole("heading").innerText();
    await sight.locator("[aria-expanded]").click();
    await press(page, "Remove");
    await saved(page);
    await page
      .getByRole("button", { name: /^Add to/ })
      .nth(1)
      .click();
    await expect(dialog(page)).toContainText("Wikivoyage");
    await dialog(page).getByText(name, { exact: true }).click();
    await press(page, "Add");
    await expect(page.locator('[data-item^="visit"]', { hasText: name })).toBeAttached();
  } finally {
    await page.close();
    await Promise.all([app.stop(), providers.close()]);
  }
});

test("on a phone held sideways, the map stands beside the days with the route in view @phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openTrip(page);
  await press(page, "Map");
  for (const name of ["Oslo", "Lisbon"])
    await expect(page.locator("[data-pin]").getByText(name)).toBeInViewport();
  await expect(pane(page).getByText("Budget", { exact: true })).toBeInViewport();
});
