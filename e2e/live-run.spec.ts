import { PORTS, startApp, urlOf } from "./helpers/servers";
import {
  button,
  cards,
  composer,
  conversation,
  expect,
  expectAccessible,
  LISBON,
  runEnded,
  send,
  test,
} from "./helpers/test";

test.use({ baseURL: urlOf(PORTS.demo) });

async function startStreaming(page, url = "/") {
  await page.goto(url);
  await send(page, LISBON);
  await expect(cards(page, "running").first().locator(".markdown")).toContainText(/\w/);
}

/** What the page says with every card open, less the times, which differ from run to run. */
async function wordsOf(page) {
  await expect(cards(page, "complete")).toHaveCount(3, { timeout: 45_000 });
  await runEnded(page);
  for (const header of await cards(page).locator("> [aria-expanded]").all()) {
    if ((await header.getAttribute("aria-expanded")) === "false") await header.click();
  }
  await expect(conversation(page).locator(".markdown")).toHaveCount(4);
  return conversation(page).locator(".markdown").allTextContents();
}

async function undisturbedWords(context) {
  const page = await context.newPage();
  await page.goto(urlOf(PORTS.builtIn));
  await send(page, LISBON);
  return wordsOf(page);
}

test(
  "cards are open while they stream and then fold, unless they hold the focus",
  { tag: "@desk" },
  async ({ page }) => {
    await startStreaming(page);
    await cards(page).nth(2).getByRole("button").first().focus();
    await expect(page.getByText("slowed down")).toBeVisible();
    await expect(cards(page).locator('> [aria-expanded="true"]')).toHaveCount(3);
    await runEnded(page);
    await expect(cards(page).locator('> [aria-expanded="true"]')).toHaveText([/^Itinerary/]);
    await expect(page.locator("[aria-live]", { hasText: "Booking: complete." })).toBeAttached();
  },
);

test("Stop keeps the partial text, also after a reload, and Retry finishes the reply", async ({ page }) => {
  await startStreaming(page);
  await button(page, "Stop").click();
  await expect(conversation(page)).toContainText("You stopped this reply");
  await expect(cards(page, "running")).toHaveCount(0);
  await expect(cards(page, "error").first()).toContainText("Cut off here");
  await expect(conversation(page).getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);

  const partial = await conversation(page).locator(".markdown").allTextContents();
  await page.reload();
  await expect(conversation(page).locator(".markdown")).toHaveText(partial);
  await button(page, "Retry").click();
  await expect(button(page, "Copy the reply")).toBeVisible({ timeout: 45_000 });
  await expect(conversation(page)).not.toContainText("You stopped this reply");
});

test(
  "a message sent during a run waits for it, and goes at once after Stop",
  { tag: "@desk" },
  async ({ page }) => {
    await startStreaming(page);
    await send(page, "make it 3 adults");
    await expect(conversation(page)).toContainText("Goes when this reply ends");
    await button(page, "Take back").click();
    await expect(composer(page)).toHaveValue("make it 3 adults");
    await composer(page).press("Enter");
    await button(page, "Stop").click();
    await expect(cards(page, "complete").first()).toBeVisible({ timeout: 45_000 });
    await expect(composer(page)).toHaveValue("");
  },
);

test("a reload, a second tab and a lost network lose and double no token", async ({ page, context }) => {
  await startStreaming(page);
  await page.reload();
  const second = await context.newPage();
  await second.goto(page.url());
  await context.setOffline(true);
  await expect(page.getByText("You are offline")).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText("You are offline")).toBeHidden();

  const words = await wordsOf(page);
  expect(await wordsOf(second)).toEqual(words);
  expect(await undisturbedWords(context)).toEqual(words);

  await send(second, "make it 3 adults");
  await expect(conversation(page)).toContainText("make it 3 adults");
});

test(
  "the conversation follows the stream until the reader scrolls up",
  { tag: "@desk" },
  async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 480 });
    await startStreaming(page);
    const request = conversation(page).getByText(LISBON);
    await expect(request).not.toBeInViewport();
    await conversation(page).locator("..").hover();
    await page.mouse.wheel(0, -10_000);
    await runEnded(page);
    await expect(request).toBeInViewport();
    await button(page, "Go to the latest").click();
    await expect(button(page, "Copy the reply")).toBeInViewport();
  },
);

test(
  "a server that is killed mid-run comes back with its threads, and finishes the run",
  { tag: "@desk" },
  async ({ page, context }, { parallelIndex }) => {
    test.slow();
    const app = await startApp(PORTS.own + parallelIndex, { DEMO: "1" });
    try {
      await startStreaming(page, app.url);
      await Promise.all([
        app.crashAndRestart(),
        expect(page.getByText("The connection was lost")).toBeVisible(),
      ]);
      const words = await wordsOf(page);
      expect(await undisturbedWords(context)).toEqual(words);

      await app.crashAndRestart();
      await page.reload();
      expect(await wordsOf(page)).toEqual(words);
      await expect(page.getByRole("navigation", { name: "Trips" })).toContainText("Lisbon");
    } finally {
      await app.stop();
    }
  },
);
