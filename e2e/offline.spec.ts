import type { Page } from "@playwright/test";
import { HOTEL, installed, storedOnDevice, test } from "./helpers/device";
import { PORTS, urlOf } from "./helpers/servers";
import { button, composer, expect, expectAccessible, plan, threadList } from "./helpers/test";
import { accept, invite } from "./helpers/together";
import { dialog, item, openTrip, pane, press, toggle } from "./helpers/trip";

const SATURDAY = "2027-03-13";

async function keptTrip(page: Page) {
  const opened = await openTrip(page);
  await opened.edit({ op: "book", booking: HOTEL });
  await opened.visit();
  await installed(page);
  await expect.poll(() => storedOnDevice(page)).toContain(HOTEL.reference);
  const visits = (await opened.state()).trip.items.filter(
    ({ kind, start }) => kind === "visit" && start.startsWith(SATURDAY),
  );
  return { ...opened, visits };
}

async function remove(page: Page, id: string) {
  await toggle(page, id);
  await press(item(page, id), "Remove");
  await expect(item(page, id)).toHaveCount(0);
}

async function retime(page: Page, id: string, start: string) {
  await item(page, id).getByRole("button", { name: /^Move/ }).click();
  await dialog(page).locator("input[type=time]").first().fill(start);
  await press(page, "Save");
  await expect(item(page, id)).toContainText(start);
}

/** The test's own requests still get through, as another device's would. */
const browserOffline = ({ headers }) => (headers["sec-fetch-mode"] ? "fails" : "passes");

const waiting = (page: Page) => page.getByText(/changes? waiting to be sent/);
const refusal = (page: Page) => page.getByRole("alert").filter({ hasText: "made offline" });

test.describe("on the road @phone", () => {
  test("the app can be installed", async ({ page, context }) => {
    await page.goto("/");
    const devtools = await context.newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src } of JSON.parse(data).icons)
      expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  test("a trip that was opened once opens with no signal, and says how fresh it is", async ({
    page,
    context,
    network,
  }) => {
    await keptTrip(page);
    await press(page, "Export");
    await expect(dialog(page)).toContainText("opens on this device with no signal");
    network.set("fails");
    await context.clock.setSystemTime("2027-01-02T12:30:00Z");
    await page.reload();
    await expect(page.getByText("Offline. Last updated 3 hours ago.")).toBeVisible();
    await expect(item(page, HOTEL.id)).toContainText(HOTEL.address);
    await expect(item(page, HOTEL.id)).toContainText(HOTEL.reference);
    await expect(page).toHaveURL(/\/t\//);

    await page.getByRole("link", { name: "Your trips" }).click();
    await page.getByRole("link", { name: /Lisbon/ }).click();
    await expect(item(page, HOTEL.id)).toBeAttached();
    await page.goto("/t/another");
    await expect(page.getByRole("heading", { name: "That trip is not on this device" })).toBeVisible();
    await page.getByRole("link", { name: /Lisbon/ }).click();
    await expect(item(page, HOTEL.id)).toBeAttached();

    network.set("passes");
    await page.getByRole("link", { name: "Online: open chat" }).click();
    await expect(composer(page)).toBeVisible();
  });

  test("a trip planned in the chat is kept, though its days were never looked at", async ({
    page,
    network,
  }) => {
    await plan(page);
    await installed(page);
    await expect.poll(() => storedOnDevice(page)).toContain('"kind":"visit"');
    network.set("fails");
    await page.reload();
    await expect(pane(page)).toContainText("Lisbon");
    await expect(page.getByText("Last updated")).toBeVisible();
  });

  test("in flight mode the map is drawn, though it was never opened", async ({ page, context, network }) => {
    await keptTrip(page);
    network.set("fails");
    await context.setOffline(true);
    await page.reload();
    const outlines = page.waitForResponse(
      (response) => response.url().endsWith("countries.json") && response.ok(),
    );
    await press(page, "Map");
    await expect(page.locator('[data-trip-map="outlines"] canvas')).toBeVisible();
    await outlines;
    await expectAccessible(page);
  });

  for (const fate of ["hangs", "bad gateway"] as const)
    test(`the device's copy stands in when the network ${fate === "hangs" ? fate : "gives a 502"}`, async ({
      page,
      network,
    }) => {
      await keptTrip(page);
      network.set(fate);
      await page.reload();
      await expect(item(page, HOTEL.id)).toContainText(HOTEL.reference);
      await expect(page.getByText("Last updated")).toBeVisible();
    });

  test("ticks and edits made offline outlast a reload, and are sent later", async ({ page, network }) => {
    const { visits, state, edit } = await keptTrip(page);
    const [first, second] = visits;
    network.set("fails");
    await remove(page, first.id);
    await page.reload();
    await retime(page, second.id, "16:00");
    await retime(page, second.id, "16:20");
    await pane(page).getByText("To book", { exact: false }).first().click();
    await pane(page).getByRole("checkbox").first().click();
    await expect(waiting(page)).toHaveText("4 changes waiting to be sent");
    await pane(page).getByRole("checkbox").nth(1).click();
    await expect(waiting(page)).toHaveText("5 changes waiting to be sent");
    await press(page, "Undo");
    await page.reload();
    await expect(waiting(page)).toHaveText("4 changes waiting to be sent");
    await expect(item(page, first.id)).toHaveCount(0);

    network.fate = browserOffline;
    await edit({ op: "note", text: "Bring the charger" });
    network.set("passes");
    await expect(waiting(page)).toHaveCount(0, { timeout: 30_000 });
    await expect(refusal(page)).toHaveCount(0);
    const { brief, trip } = await state();
    expect([brief.ticked.length, brief.notes.length]).toEqual([1, 1]);
    expect(trip.items.map(({ id }) => id)).not.toContain(first.id);
    expect(trip.items.find(({ id }) => id === second.id).start).toContain("T16:20");
  });

  test("a conflict is shown until the traveller decides", async ({ page, network }) => {
    const { visits, state, edit, visit } = await keptTrip(page);
    const [{ id, title }] = visits;
    network.fate = browserOffline;
    await retime(page, id, "16:00");
    await edit({ op: "retime", itemId: id, start: "11:00" });
    network.set("passes");
    await expect(refusal(page)).toContainText(`Start ${title} at 16:00`);
    await expect(item(page, id)).toContainText("11:00");
    await page.goto("/");
    await expect(refusal(page)).toContainText("meanwhile");
    await press(page, "Make it anyway");
    await expect
      .poll(async () => (await state()).trip.items.find((each) => each.id === id).start)
      .toContain("T16:00");
    await visit();
    await expect(refusal(page)).toHaveCount(0);
  });

  test("an edit whose answer was lost is made once", async ({ page, network }) => {
    const { state } = await keptTrip(page);
    const added = async () => (await state()).trip.items.filter(({ title }) => title === "Call home");
    network.fate = ({ url }) => (url.endsWith("/edits") ? "unanswered" : "passes");
    await page.getByRole("button", { name: /^Add to Sunday/ }).click();
    await dialog(page).getByLabel("What").fill("Call home");
    await press(dialog(page), "Add");
    await expect(waiting(page)).toBeVisible();
    await expect.poll(added).toHaveLength(1);
    network.set("passes");
    await expect(waiting(page)).toHaveCount(0);
    expect(await added()).toHaveLength(1);
    await expect(pane(page).getByRole("button", { name: "Call home", exact: true })).toHaveCount(1);
  });

  test("deleting a trip, or everything, clears the device", async ({ page }) => {
    await keptTrip(page);
    await (await threadList(page)).getByRole("button", { name: /^Delete/ }).click();
    await press(page, "Delete");
    await expect(page).toHaveURL("/");
    expect(await storedOnDevice(page)).not.toContain("Lisbon");

    await keptTrip(page);
    await page.goto("/account");
    await press(page, "Delete everything");
    await press(page, "Delete for good");
    await expect(page).toHaveURL("/");
    expect(await storedOnDevice(page)).not.toContain("Lisbon");
  });

  test("a trip that has gone leaves the device from any page, and its waiting edit is owned up to", async ({
    page,
    network,
  }) => {
    const { path, visits } = await keptTrip(page);
    network.fate = browserOffline;
    await remove(page, visits[0].id);
    await expect(waiting(page)).toBeVisible();
    await page.request.delete(path, { headers: { "Sec-Fetch-Site": "same-origin" } });
    await page.goto("/account");
    network.set("passes");
    await expect(refusal(page)).toContainText("can no longer open it");
    expect(await storedOnDevice(page)).not.toContain(HOTEL.reference);
    await press(page, "Let it go");
    await expect.poll(() => storedOnDevice(page)).not.toContain("Lisbon");
  });

  for (const ending of ["is removed", "leaves"])
    test(`the copy of a member who ${ending} goes, and their calendar ends`, async ({
      page: ben,
      browser,
      network,
    }) => {
      const ana = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
      const { path, edit } = await openTrip(ana);
      await edit({ op: "book", booking: HOTEL });
      const atNetwork = (url: string) => network.url + new URL(url).pathname;
      await accept(ben, atNetwork(await invite(ana, "Ana")), "Ben");
      await installed(ben);
      await expect.poll(() => storedOnDevice(ben)).toContain(HOTEL.reference);
      const headers = { "Sec-Fetch-Site": "same-origin" };
      const calendar = await (await ben.request.post(`${path}/calendar`, { headers })).json();
      expect((await ana.request.get(calendar.url)).status()).toBe(200);

      if (ending === "leaves") {
        await (await threadList(ben)).getByRole("button", { name: /^Leave/ }).click();
        await press(ben, "Leave");
      } else {
        const { members } = await (await ana.request.get(`${path}/members`)).json();
        network.fate = browserOffline;
        await ben.reload();
        await ana.request.delete(`${path}/members/${members[1].id}`, { headers });
        await expect(item(ben, HOTEL.id)).toBeAttached();
        network.set("passes");
        await expect(ben.getByRole("heading", { name: "That trip is not on this device" })).toBeVisible();
      }
      await expect.poll(() => storedOnDevice(ben)).not.toContain("Lisbon");
      expect((await ana.request.get(calendar.url)).status()).toBe(404);
      await ana.context().close();
    });

  test("a new release replaces an open page, and asks first where something was typed", async ({
    page,
    network,
  }) => {
    await keptTrip(page);
    const scripts = await page.evaluate(() =>
      [...document.scripts].flatMap(({ src }) => (src ? new URL(src).pathname : [])),
    );
    async function release(dropped: string) {
      network.rewriteWorker = (script) => script.replace(`{"url":"${dropped}","revision":null},`, "");
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    }
    await Promise.all([page.waitForEvent("load", { timeout: 30_000 }), release(scripts[0])]);
    await composer(page).fill("Not yet sent");
    await expect(async () => {
      await composer(page).press("s");
      await release(scripts[1]);
      await expect(button(page, "Reload")).toBeVisible({ timeout: 5000 });
    }).toPass();
  });
});

test.describe("at the address that passkeys are for @phone", () => {
  test.use({ baseURL: urlOf(PORTS.builtIn) });

  test("signing in and signing out clear the device, with no word from the server", async ({
    page,
    context,
  }) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send("WebAuthn.enable");
    const options = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
    await devtools.send("WebAuthn.addVirtualAuthenticator", {
      options: { protocol: "ctap2", transport: "internal", ...options },
    });
    await context.route("**/api/revisions", (route) => route.abort());
    await keptTrip(page);
    await page.goto("/account");
    await page.getByLabel("Passkey name").fill("Phone");
    await press(page, "Add a passkey");
    await press(page, "Sign out");
    await expect(page).toHaveURL("/");
    expect(await storedOnDevice(page)).not.toContain("Lisbon");

    await keptTrip(page);
    await page.goto("/account");
    await press(page, "Sign in with a passkey");
    await expect(page).toHaveURL("/");
    expect(await storedOnDevice(page)).not.toContain("Lisbon");
  });
});
