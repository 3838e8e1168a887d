import { CUES, unique } from "./helpers/cues";
import { PORTS, urlOf } from "./helpers/servers";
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

test("a what-if shows what would differ, and its button makes the change", async ({ page }) => {
  await plan(page);
  await send(page, "what if we stay two more nights?");
  await expect(conversation(page)).toContainText("What would change");
  await expect(button(page, "Make this change")).toBeInViewport();
  await expectAccessible(page);
  await button(page, "Make this change").click();
  await expect(conversation(page)).toContainText(/Thursday,? (18 March|March 18)/);
  await expect(button(page, "Make this change")).toHaveCount(0);
});

test("a card's question stays in view through a side question, and is answered in the message box", async ({
  page,
}) => {
  await plan(page, "London to Edinburgh 3-6 May");
  await expect(button(page, "Plane")).toBeInViewport();
  await page.reload();
  await expect(button(page, "Plane")).toBeInViewport();
  await send(page, "what should I pack?");
  await expect(conversation(page)).toContainText("comfortable shoes");
  await runEnded(page);
  await expect(button(page, "Plane")).toBeInViewport();
  await send(page, "the plane please");
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(
    conversation(page)
      .getByText(/flight to Edinburgh/)
      .last(),
  ).toBeInViewport();
  await expect(button(page, "Plane")).toHaveCount(0);
});

test("a card's question stays in view when what follows it is laid out late @phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 2000 });
  await plan(page, "London to Edinburgh 3-6 May");
  await page.waitForTimeout(500);
  await conversation(page).evaluate((log) => (log.style.paddingBottom = "4000px"));
  await page.waitForTimeout(500);
  await expect(button(page, "Plane")).toBeInViewport();
});

test("a vague wish leads to a trip by buttons alone, in the reader's units @desk", async ({ page }) => {
  await plan(page, "I need a holiday");
  await button(page, "Somewhere warm").click();
  await expect(conversation(page)).toContainText("°F");
  await expect(conversation(page)).not.toContainText("°C");
  await conversation(page).getByRole("button", { name: /°F/ }).first().click();
  await button(page, "From Los Angeles").click();
  await button(page, "A week next month").click();
  await expect(cards(page, "complete")).toHaveCount(3);
});

test("an edited message of spaces is refused in words, and a deleted trip leaves the tab's title @desk", async ({
  page,
}) => {
  await plan(page);
  await expect(page).toHaveTitle(/Lisbon/);
  await button(page, "Edit").first().click();
  await page.getByRole("dialog").getByRole("textbox").fill("   ");
  await button(page, "Resend").click();
  await expect(page.getByRole("dialog")).toContainText("The message is empty");
  await button(page, "Cancel").click();

  const list = await threadList(page);
  await expect(list.getByRole("listitem")).toHaveCount(1);
  await list.getByRole("listitem").hover();
  await list.getByRole("button", { name: /^Delete/ }).click();
  await button(page, "Delete").click();
  await expect(composer(page)).toHaveAttribute("placeholder", "Where to, and when?");
  await expect(page).toHaveTitle("Tripwright");
});

test("when only the specialists fail, Retry calls them again @desk", async ({ page }) => {
  await page.goto(urlOf(PORTS.model));
  await send(page, `${LISBON} ${unique(CUES.failsOnce)}`);
  await expect(conversation(page)).toContainText("3 specialists did not finish");
  await button(page, "Retry").click();
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(button(page, "Retry")).toHaveCount(0);
});
