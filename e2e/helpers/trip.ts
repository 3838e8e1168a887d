import type { Locator, Page } from "@playwright/test";
import { expect, show } from "./test";

/** Fixed, so that a trip's weekdays, and with them its closed sights, are the same in any year. */
const NOW = "2027-01-02T09:00:00+00:00[UTC]";

export const LISBON = {
  from: "Oslo",
  to: ["Lisbon"],
  departDate: "2027-03-12",
  returnDate: "2027-03-16",
  adults: 2,
};

export const pane = (page: Page) => page.getByRole("region", { name: "Trip", exact: true });
export const day = (page: Page, date: string) => page.locator(`[data-date="${date}"]`);
export const item = (page: Page, id: string) => page.locator(`[data-item="${id}"]`);
export const dialog = (page: Page) => page.getByRole("dialog");
export const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();
export const toggle = (page: Page, id: string) => item(page, id).locator("[aria-expanded]").click();
export const shownIds = (within: Locator) =>
  within.locator("[data-item]").evaluateAll((rows) => rows.map((row) => row.getAttribute("data-item")));

export const fixClock = (page: Page) => page.context().clock.setSystemTime(NOW.replace("[UTC]", ""));

/** A response to an edit comes before the page has caught up with it; the notice comes after. */
export async function saved(page: Page) {
  await expect(page.getByRole("button", { name: "Undo this" })).toBeVisible();
  await press(page, "Dismiss");
}

export async function choosePlace(within: Page | Locator, label: string, typed: string) {
  await within.getByRole("combobox", { name: label, exact: true }).fill(typed);
  await within.getByRole("listbox", { name: "Places" }).getByRole("option").first().click();
}

/** Plans a trip through the API, as the form would, and opens it. */
export async function openTrip(page: Page, { from, to, ...fields } = LISBON) {
  async function call(path: string, data?: object) {
    const response = await page.request.fetch(path, {
      method: data ? "POST" : "GET",
      data,
      headers: { "Sec-Fetch-Site": "same-origin" },
    });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  }
  const find = async (name: string) => (await call(`/api/places?q=${name}`)).places[0];

  await fixClock(page);
  await call("/api/guests", {});
  const id = crypto.randomUUID();
  const path = `/api/threads/${id}`;
  await call("/api/threads", { id });
  const edit = async (...operations: object[]) =>
    call(`${path}/edits`, { revision: (await call(path)).revision, operations, now: NOW });
  const stops = await Promise.all(to.map(async (name: string) => ({ place: await find(name) })));
  await edit({ op: "update_brief", changes: { origin: await find(from), stops, ...fields } });

  const state = async () => (await call(path)).state;
  async function visit(tab = page) {
    await tab.goto(`/t/${id}`);
    await expect(tab.locator("[aria-label=Trip] button").first()).toBeEnabled();
    await show(tab, "Trip");
  }
  await visit();
  const { trip } = await state();
  const visitsOn = (date: string) =>
    trip.items.filter(({ kind, start }) => kind === "visit" && start.startsWith(date));
  return { path, trip, visitsOn, state, edit, visit };
}
