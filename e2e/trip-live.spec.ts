import { EventEmitter, once } from "node:events";
import { startMockProviders } from "../test/mock-providers/server";
import { PORTS, startApp, urlOf } from "./helpers/servers";
import { expect, expectAccessible, test as base } from "./helpers/test";
import { day, dialog, openTrip, pane, press, saved } from "./helpers/trip";

const test = base.extend({
  baseURL: async ({ browserName: _ }, provide, { parallelIndex }) => {
    const providers = await startMockProviders();
    const port = PORTS.own + parallelIndex;
    const app = await startApp(port, { ...providers.env, MAP_STYLE_URL: `${urlOf(port)}/style.json` });
    await provide(app.url);
    await Promise.all([app.stop(), providers.close()]);
  },
});

test("photographs arrive with their credits, and move nothing", async ({ page }) => {
  const gate = new EventEmitter();
  const released = once(gate, "open");
  await page.route("**/api/photos?*", (route) => released.then(() => route.continue()));
  await openTrip(page);
  const highlights = page.getByRole("list", { name: "Highlights" });
  await expect(highlights).toContainText("Lisbon");
  const before = await highlights.boundingBox();

  gate.emit("open");
  await expect(highlights.getByRole("link").first()).toHaveText("Example & Co · CC BY-SA 4.0");
  expect(await highlights.boundingBox()).toEqual(before);
  await expectAccessible(page);
});

test("a shared page asks for no photograph until its reader does", async ({ page, context }) => {
  await openTrip(page);
  const sharing = await page.request.post(`${page.url().replace("/t/", "/api/threads/")}/share`);
  const { url } = await sharing.json();
  await context.clearCookies();
  await page.goto(url);
  const highlights = page.getByRole("list", { name: "Highlights" });
  await expect(highlights).toContainText("Lisbon");
  await expect(highlights.locator("img")).toHaveCount(0);

  await press(page, "Show photographs");
  await expect(highlights.getByRole("link").first()).toHaveText("Example & Co · CC BY-SA 4.0");
  await expectAccessible(page);
  expect(await context.cookies()).toEqual([]);
  expect((await page.request.get(`${url}x/photos`)).status()).toBe(404);
});

test("the street map's places are offered, and a typed one is located", async ({ page }) => {
  const { state } = await openTrip(page);
  const add = () => day(page, "2027-03-14").getByRole("button", { name: /^Add/ }).click();
  await add();
  await dialog(page).getByLabel("What").fill("Dormio");
  await dialog(page).getByRole("button", { name: "Dormio Rio" }).click();
  await press(dialog(page), "Add");
  await saved(page);
  await add();
  await dialog(page).getByLabel("What").fill("Casa dos Piões");
  await press(dialog(page), "Add");
  await saved(page);

  await add();
  await press(dialog(page), "Enter a booking instead");
  await dialog(page).getByLabel("Kind").selectOption("meal");
  await dialog(page).getByLabel("Name", { exact: true }).fill("Birthday dinner");
  await dialog(page).getByRole("combobox", { name: "Where" }).fill("Tasca do Corvo");
  const option = dialog(page).getByRole("option", { name: /Beco do Sino 3/ });
  await option.click();
  await press(dialog(page), "Save booking");
  await saved(page);

  const latitudes = (await state()).trip.items.map(({ place }) => place?.lat);
  expect(latitudes).toEqual(expect.arrayContaining([38.7051, 38.7151, 38.7109]));
  await expect(pane(page)).toContainText("OpenStreetMap contributors");
});
