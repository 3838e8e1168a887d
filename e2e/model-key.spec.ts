import { button, expect, expectAccessible, test } from "./helpers/test";

// The services' addresses are fixed, so the route is played here. app/api/model-key.test.ts tests the real one.
test("a traveller gives a key, sees it tested, and removes it", async ({ page }) => {
  const given = [];
  await page.route("**/api/account/model-key", (route) => {
    if (route.request().method() === "DELETE") return route.fulfill({ status: 204 });
    const isFirst = given.push(route.request().postDataJSON()) === 1;
    const modelKey = { service: "anthropic", name: "Anthropic", model: "claude-sonnet-5-5", readable: true };
    const error = { code: "refused_key", message: "The model's endpoint refused the API key (401)." };
    return route.fulfill(isFirst ? { status: 422, json: { error } } : { json: { modelKey } });
  });
  await page.goto("/");
  await button(page, "Turn the model on").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("API key")).toBeFocused();
  await page.keyboard.insertText("sk-ant-0123456789abcdef");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("refused the API key");
  await expectAccessible(page);

  await button(page, "Test and save").click();
  await expect(dialog.getByRole("status")).toContainText("Your Anthropic key passed its test");
  expect(given[1]).toEqual({ service: "anthropic", key: "sk-ant-0123456789abcdef", model: "" });
  await page.keyboard.press("Escape");
  await expect(page.getByText("Model planner: claude-sonnet-5-5, with your Anthropic key")).toBeVisible();

  await button(page, "Your key").click();
  await button(page, "Remove the key").click();
  await expect(dialog.getByLabel("API key")).toHaveValue("");
  await expect(dialog.getByLabel("API key")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Built-in planner, with no AI model")).toBeVisible();
});
