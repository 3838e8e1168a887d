import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const test = base.extend({
  /** Any test fails if its page throws, fails to hydrate, breaks the Content-Security-Policy or calls another host. */
  context: async ({ context }, provide) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) => /^https?:\/\/(?!localhost:)/.test(request.url()) && faults.push(request.url()),
    );
    await provide(context);
    expect(faults).toEqual([]);
  },
});

export const LISBON = "Oslo to Lisbon 12-16 March, 2 adults";

export const composer = (page: Page) => page.getByRole("textbox", { name: "Message" });
export const conversation = (page: Page) => page.getByRole("log");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const cards = (page: Page, status?: string) =>
  page.locator(status ? `[data-subagent][data-status="${status}"]` : "[data-subagent]");

export async function send(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press("Enter");
  await expect(conversation(page)).toContainText(text);
}

export async function runEnded(page: Page) {
  await expect(page.locator('button[aria-label="Send"]')).toBeAttached({ timeout: 45_000 });
}

/** Starts a thread, and waits for its first run to end. */
export async function plan(page: Page, text = LISBON) {
  await page.goto("/");
  await send(page, text);
  await expect(page).toHaveURL(/\/t\//);
  await runEnded(page);
}

/** On a phone the chat and the trip take turns; on a desk both are there already. */
export async function show(page: Page, side: "Chat" | "Trip") {
  if ((page.viewportSize()?.width ?? 0) < 1024)
    await page.getByRole("group", { name: "Show" }).getByText(side).click();
}

export async function threadList(page: Page) {
  const list = page.getByRole("navigation", { name: "Trips" });
  if (!(await list.isVisible())) await button(page, "Your trips").click();
  return list;
}

/** No finding at WCAG 2.2 AA in either colour scheme, and nothing wider than the screen. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (
      colorScheme === "dark"
        ? axe.withRules("color-contrast")
        : axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    ).analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
