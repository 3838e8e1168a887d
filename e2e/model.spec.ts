import { CUES, unique } from "./helpers/cues";
import { PORTS, urlOf } from "./helpers/servers";
import {
  button,
  cards,
  conversation,
  expect,
  expectAccessible,
  LISBON,
  plan,
  runEnded,
  send,
  test,
} from "./helpers/test";

test.use({ baseURL: urlOf(PORTS.model) });

test("a model plans the trip and names it, and its usage shows on request", async ({ page }) => {
  await plan(page);
  await expect(page.getByText("Model planner: gpt-6.1-terra")).toBeVisible();
  await expect(cards(page, "complete").first()).toContainText(/The research report is in\.$/);
  await expect(conversation(page).locator("strong")).toHaveText("ready");
  await expect(conversation(page)).not.toContainText("{");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A scripted title");
  await button(page, "Delegations and usage").click();
  await expect(page.getByRole("row", { name: /^Input/ })).toContainText(/\d/);
});

test("a bad key shows its cause, keeps the message, and offers to plan without the model", async ({
  page,
}) => {
  await plan(page, `${LISBON} ${CUES.badKey}`);
  await expect(conversation(page).getByRole("alert")).toContainText(/key/i);
  await expect(conversation(page)).toContainText(LISBON);
  await button(page, "Plan without the model").click();
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(conversation(page).getByRole("alert")).toHaveCount(0);
});

test("a model that only talks leaves the built-in planner on offer", async ({ page }) => {
  await plan(page, `${LISBON} ${CUES.talks}`);
  await button(page, "Ask the built-in planner instead").click();
  await expect(cards(page, "complete")).toHaveCount(3);
  await expect(button(page, "Ask the built-in planner instead")).toHaveCount(0);
});

test("a traveller can put the model aside, and take it up again", async ({ page }) => {
  await page.goto("/");
  await expectAccessible(page);
  await button(page, "Switch to built-in").click();
  await send(page, LISBON);
  await expect(cards(page, "complete")).toHaveCount(3);
  await runEnded(page);
  await expect(conversation(page)).not.toContainText("The model's summary");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Oslo to Lisbon");

  await button(page, "Switch to the model").click();
  await send(page, CUES.talks);
  await expect(conversation(page)).toContainText("What a lovely idea.");
});

test(
  "a reply that is cut off stays, marked, and Retry finishes it with its reasoning folded",
  { tag: "@desk" },
  async ({ page }) => {
    await plan(page, unique(CUES.cutOffOnce));
    await expect(conversation(page)).toContainText(/The first half of a\s*Cut off/);
    await expect(conversation(page).getByRole("alert")).toBeVisible();
    await button(page, "Retry").click();
    await expect(page.getByText("This time it is whole.")).toBeVisible();
    await expect(page.getByText("Try once more.")).toBeHidden();
    await page.getByText("Reasoning").click();
    await expect(page.getByText("Try once more.")).toBeVisible();
  },
);

test("two specialists ask in their cards, wait through a reload, and resume one at a time", async ({
  page,
}) => {
  await plan(page);
  await send(page, CUES.asks);
  await expect(cards(page, "running")).toHaveText([/Needs you/, /Needs you/]);
  await page.reload();
  await expectAccessible(page);

  await cards(page, "running").getByRole("button", { name: "markets" }).click();
  await expect(cards(page).nth(3)).toContainText("You chose markets.");
  await runEnded(page);
  await cards(page, "running").getByRole("textbox").fill("either");
  await page.keyboard.press("Enter");
  await expect(cards(page).nth(4)).toContainText("You chose either.");
  await expect(cards(page, "complete")).toHaveCount(5);
});

test("a request for another trip cancels the open questions", { tag: "@desk" }, async ({ page }) => {
  await plan(page);
  await send(page, CUES.asks);
  await expect(cards(page, "running")).toHaveText([/Needs you/, /Needs you/]);
  await send(page, "Paris to Rome 3-6 May");
  await expect(cards(page, "error")).toHaveText([/Cancelled/, /Cancelled/]);
  await expect(button(page, "Answer")).toHaveCount(0);
});
