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
  test,
  threadList,
} from "./helpers/test";

test("threads are searched, renamed and deleted", async ({ page }) => {
  await plan(page, "Paris to Rome 3-6 May");
  await plan(page);
  const address = page.url();
  const list = await threadList(page);
  await expect(list.getByRole("listitem")).toHaveText([/Lisbon/, /Rome/]);
  await expectAccessible(page);

  await list.getByRole("searchbox").fill("lisb");
  await expect(list.getByRole("listitem")).toHaveText([/Lisbon/]);
  await list.getByRole("listitem").hover();
  await list.getByRole("button", { name: /^Rename/ }).click();
  await page.getByRole("textbox", { name: "Title" }).fill("Lisbon <b>at last</b>");
  await page.keyboard.press("Enter");
  await expect(list.getByRole("listitem")).toHaveText(["Lisbon <b>at last</b>"]);
  await expect(page.locator("h1")).toHaveText("Lisbon <b>at last</b>");

  await list.getByRole("button", { name: /^Delete/ }).click();
  await button(page, "Delete").click();
  await expect(page).toHaveURL("/");
  await expect(list).toContainText("No trip matches");

  expect((await page.goto(address))?.status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Trip not found" })).toBeVisible();
  await expectAccessible(page);
});

test("a long list comes in pages", { tag: "@desk" }, async ({ page, baseURL }) => {
  const post = (path) =>
    page.request.post(path, { data: {}, headers: { Origin: baseURL }, failOnStatusCode: true });
  await post("/api/guests");
  for (let count = 0; count < 53; count++) await post("/api/threads");
  await page.goto("/");
  const rows = (await threadList(page)).getByRole("listitem");
  await expect(rows).toHaveCount(50);
  await button(page, "Show older trips").click();
  await expect(rows).toHaveCount(53);
  await expect(button(page, "Show older trips")).toBeHidden();
});

test("each thread keeps its own draft, and Back returns to the right thread", async ({ page }) => {
  await plan(page);
  await composer(page).fill("and a day in Sintra");
  await (await threadList(page)).getByRole("link", { name: "New trip" }).click();
  await expect(cards(page)).toHaveCount(0);
  await expect(composer(page)).toHaveValue("");
  await composer(page).fill("somewhere cold");

  await page.goBack();
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(page.locator("h1")).toContainText("Lisbon");
  await expect(composer(page)).toHaveValue("and a day in Sintra");
  await page.goto("/");
  await expect(composer(page)).toHaveValue("somewhere cold");
});

test("edit and resend plans in a copy, and keeps the earlier version", async ({ page }) => {
  await plan(page);
  await send(page, "make it 3 adults");
  await runEnded(page);
  await conversation(page).getByRole("button", { name: "Edit", exact: true }).last().click();
  await page.getByRole("textbox", { name: "Your words" }).fill("make it 4 adults");
  await button(page, "Resend").click();
  await expect(conversation(page)).toContainText(
    new RegExp(`earlier version.*${LISBON}.*make it 4 adults`, "s"),
  );
  await expect(conversation(page)).not.toContainText("make it 3 adults");
  await page.getByRole("link", { name: "an earlier version" }).click();
  await expect(conversation(page)).toContainText("make it 3 adults");
});

test("a reply is copied as text", { tag: "@desk" }, async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await plan(page);
  await button(page, "Copy the reply").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("Lisbon");
});
