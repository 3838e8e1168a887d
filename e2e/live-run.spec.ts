import { CUES, HALF_SAID, unique } from "./helpers/cues";
import { ends, finishes, gate, says, script, starts } from "./helpers/outside-agent";
import { MODEL_SETTINGS, PORTS, startApp, urlOf } from "./helpers/servers";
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

const prose = (page) => conversation(page).locator(".markdown");

async function stallMidSentence(page, url = urlOf(PORTS.model)) {
  await page.goto(url);
  await send(page, `${LISBON} ${unique(CUES.stallsOnce)}`);
  await expect(prose(page)).toHaveText([HALF_SAID, HALF_SAID, HALF_SAID]);
}

async function play(page, events) {
  await page.goto(urlOf(PORTS.relay));
  await send(page, await script(events, [...says("Again."), finishes()]));
}

const word = (delta) => ({ type: "TEXT_MESSAGE_CHUNK", messageId: "reply", delta });

test("the demo says that it is slowed down, and plans the same trip", { tag: "@desk" }, async ({ page }) => {
  await page.goto(urlOf(PORTS.demo));
  await expect(page.getByText("slowed down")).toBeVisible();
  await send(page, LISBON);
  await runEnded(page);
  await expect(cards(page, "complete")).toHaveCount(3);
});

test(
  "cards are open while they stream and then fold, unless they hold the focus",
  { tag: "@desk" },
  async ({ page }) => {
    const end = gate();
    await play(page, [
      starts("trains"),
      starts("ferries"),
      ...says("Hourly.", "trains"),
      ...says("Daily.", "ferries"),
      end,
      ends("trains"),
      ends("ferries"),
      finishes(),
    ]);
    const open = cards(page).locator('> [aria-expanded="true"]');
    await expect(cards(page, "running")).toHaveText([/Hourly/, /Daily/]);
    await open.nth(1).focus();
    await end.open();
    await expect(cards(page, "complete")).toHaveCount(2);
    await expect(open).toHaveText([/^Ferries/]);
    await expect(page.locator("[aria-live]", { hasText: "Trains: complete." })).toBeAttached();
  },
);

test("Stop after a reload keeps the partial text, and Retry finishes the reply", async ({ page }) => {
  await stallMidSentence(page);
  await page.reload();
  await expectAccessible(page);
  await button(page, "Stop").click();
  await expect(conversation(page)).toContainText("You stopped this reply");
  await expect(conversation(page).getByRole("alert")).toHaveCount(0);

  await page.reload();
  await expect(cards(page, "error")).toHaveText(Array(3).fill(/The first half of a\s*Cut off here/));
  await button(page, "Retry").click();
  await expect(conversation(page)).toContainText("your trip is ready");
  await expect(conversation(page)).not.toContainText("You stopped this reply");
});

test(
  "a message sent during a run waits for it, and goes at once after Stop",
  { tag: "@desk" },
  async ({ page }) => {
    await stallMidSentence(page);
    await send(page, "Paris to Rome 3-6 May");
    await expect(conversation(page)).toContainText("Goes when this reply ends");
    await button(page, "Take back").click();
    await expect(composer(page)).toHaveValue("Paris to Rome 3-6 May");
    await composer(page).press("Enter");
    await button(page, "Stop").click();
    await expect(cards(page, "complete")).toHaveCount(3);
    await expect(composer(page)).toHaveValue("");
  },
);

test("messages that wait for a reply are back in the box after a reload, or a visit elsewhere @desk", async ({
  page,
}) => {
  await stallMidSentence(page);
  await send(page, "One more night");
  await send(page, "Business class");
  await composer(page).fill("And half a thou");
  await page.reload();
  await expect(composer(page)).toHaveValue("One more night\nBusiness class\nAnd half a thou");

  await send(page, "A relaxed pace");
  await composer(page).fill("More");
  await page.getByRole("link", { name: "New trip" }).click();
  await expect(composer(page)).toHaveValue("");
  await page.goBack();
  await expect(composer(page)).toHaveValue("A relaxed pace\nMore");
  await button(page, "Stop").click();
});

test("a reload, a second tab and a lost network lose and double no token", async ({ page, context }) => {
  const gates = [gate(), gate(), gate()];
  await play(page, [
    word("one"),
    gates[0],
    word(" two"),
    gates[1],
    word(" three"),
    gates[2],
    word(" four"),
    finishes(),
  ]);
  await expect(prose(page)).toHaveText("one");
  await Promise.all([page.reload(), gates[0].open()]);
  await expect(prose(page)).toHaveText("one two");
  const second = await context.newPage();
  await second.goto(page.url());

  await context.setOffline(true);
  await expect(page.getByText("You are offline")).toBeVisible();
  await gates[1].open();
  await context.setOffline(false);
  await expect(page.getByText("You are offline")).toBeHidden();
  await gates[2].open();
  for (const tab of [page, second]) await expect(prose(tab)).toHaveText("one two three four");

  await send(second, "Once more");
  await expect(conversation(page)).toContainText(/Once more.*Again\./s);
});

test(
  "the conversation follows the stream until the reader scrolls up",
  { tag: "@desk" },
  async ({ page }) => {
    const more = gate();
    const lines = "A line.\n\n".repeat(40);
    await play(page, [word(`${lines}The middle.\n\n`), more, word(`${lines}The end.`), finishes()]);
    await expect(page.getByText("The middle.")).toBeInViewport();
    await conversation(page).locator("..").hover();
    await page.mouse.wheel(0, -10_000);
    await expect(button(page, "Go to the latest")).toBeVisible();
    await more.open();
    await runEnded(page);
    await expect(conversation(page).getByText("Play")).toBeInViewport();
    await button(page, "Go to the latest").click();
    await expect(page.getByText("The end.")).toBeInViewport();
  },
);

test(
  "a server that is killed mid-run comes back with its threads, and finishes the run",
  { tag: "@desk" },
  async ({ page }, { parallelIndex }) => {
    test.slow();
    const app = await startApp(PORTS.own + parallelIndex, MODEL_SETTINGS);
    try {
      await stallMidSentence(page, app.url);
      await Promise.all([
        app.crashAndRestart(),
        expect(page.getByText("The connection was lost")).toBeVisible(),
      ]);
      await expect(conversation(page)).toContainText("your trip is ready", { timeout: 45_000 });
      await expect(cards(page, "complete")).toHaveText(Array(3).fill(/1 message.*report is in/s));

      const seen = await conversation(page).textContent();
      await page.reload();
      await expect(conversation(page)).toHaveText(seen);
      await expect(page.getByRole("navigation", { name: "Trips" })).toContainText("A scripted title");
    } finally {
      await app.stop();
    }
  },
);
