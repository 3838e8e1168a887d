import { readFile } from "node:fs/promises";
import { PORTS, startApp } from "./helpers/servers";
import {
  button,
  cards,
  composer,
  expect,
  expectAccessible,
  LISBON,
  plan,
  show,
  test,
  threadList,
} from "./helpers/test";

test("a passkey brings the trips to a browser that has never seen them", async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await plan(page);
  await (await threadList(page)).getByRole("link", { name: "Account" }).click();
  await page.getByLabel("Passkey name").fill("Laptop");
  await button(page, "Add a passkey").click();
  await button(page, "Rename Laptop").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Work laptop");
  await button(page, "Rename").click();
  await expect(button(page, "Remove Work laptop")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Sign out").click();
  await expect(page).toHaveURL("/");
  await plan(page, "Paris to Rome 3-6 May");
  await expect((await threadList(page)).getByRole("listitem")).toHaveText([/Rome/]);
  await page.getByRole("link", { name: "Account" }).click();
  await page.getByLabel("What it is for").fill("My script");
  await button(page, "Create a token").click();
  await expect(button(page, "Revoke My script")).toBeVisible();
  await button(page, "Sign in with a passkey").click();
  await expect(page.getByRole("dialog")).toContainText("This ends the API token “My script”");
  await button(page, "Sign in").click();
  await expect(page).toHaveURL("/");
  await expect((await threadList(page)).getByRole("listitem")).toHaveText([/Rome/, /Lisbon/]);
});

test(
  "a recovery link is offered beside a trip, and outlives the cookie",
  { tag: "@phone" },
  async ({ page, context }) => {
    await plan(page);
    await show(page, "Trip");
    await button(page, "Keep them safe").click();
    await button(page, "Create a recovery link").click();
    const link = await page.getByRole("dialog").locator("code").textContent();
    await expectAccessible(page);
    await button(page, "Close").click();
    await expect(button(page, "Keep them safe")).toHaveCount(0);

    await context.clearCookies();
    await plan(page, "Paris to Rome 3-6 May");
    await page.goto(link);
    await expect(page.getByText("This browser has 1 trip of its own")).toBeVisible();
    await expect(page).toHaveURL("/account/recover");
    await button(page, "Open my trips").click();
    await expect(page).toHaveURL("/");
    await expect((await threadList(page)).getByRole("listitem")).toHaveText([/Rome/, /Lisbon/]);
  },
);

test("a token works until it is revoked, and everything can be exported and deleted", async ({
  page,
  request,
}) => {
  await plan(page);
  const address = page.url();
  await (await threadList(page)).getByRole("link", { name: "Account" }).click();
  await page.getByLabel("What it is for").fill("My script");
  await button(page, "Create a token").click();
  const headers = { Authorization: `Bearer ${await page.locator("code").textContent()}` };
  expect(await (await request.get("/api/threads", { headers })).text()).toContain("Lisbon");
  await button(page, "Revoke My script").click();
  await button(page, "Revoke").click();
  await expect(page.getByText("My script")).toHaveCount(0);
  expect((await request.get("/api/threads", { headers })).status()).toBe(401);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export everything" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(LISBON);

  await button(page, "Delete everything").click();
  await button(page, "Delete for good").click();
  await expect(page).toHaveURL("/");
  expect((await page.goto(address))?.status()).toBe(404);
});

test(
  "an access code is typed once, or carried by an invite link",
  { tag: "@phone" },
  async ({ page, context }, { parallelIndex }) => {
    const app = await startApp(PORTS.own + parallelIndex, { ACCESS_CODE: "open sesame" });
    const code = page.getByRole("textbox", { name: "Access code" });
    try {
      await page.goto(app.url);
      await composer(page).fill(LISBON);
      await composer(page).press("Enter");
      await expect(page.getByText("needs an access code")).toBeVisible();
      await code.fill("barley");
      await code.press("Enter");
      await expect(page.getByText("not right")).toBeVisible();
      await expectAccessible(page);
      await code.fill("open sesame");
      await code.press("Enter");
      await expect(code).toBeHidden();
      await button(page, "Send").click();
      await expect(cards(page, "complete")).toHaveCount(3);

      await context.clearCookies();
      await page.goto(`${app.url}/?invite=open%20sesame`);
      await expect(page.getByRole("button", { name: LISBON })).toBeVisible();
      await expect(page).toHaveURL(app.url);
      await page.getByRole("button", { name: LISBON }).click();
      await expect(cards(page, "complete")).toHaveCount(3);

      const sharing = await page.request.post(`${page.url().replace("/t/", "/api/threads/")}/share`);
      await context.clearCookies();
      await page.goto((await sharing.json()).url);
      await button(page, "Copy this trip").click();
      await code.fill("open sesame");
      await code.press("Enter");
      await expect(page).toHaveURL(/\/t\//);

      await context.clearCookies();
      await page.goto(`${app.url}/account`, { waitUntil: "networkidle" });
      await code.fill("open sesame");
      await code.press("Enter");
      await expect(button(page, "Create a token")).toBeVisible();
    } finally {
      await app.stop();
    }
  },
);
