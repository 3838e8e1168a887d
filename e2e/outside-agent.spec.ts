import { ends, finishes, RESUME, says, script, starts } from "./helpers/outside-agent";
import { PORTS, urlOf } from "./helpers/servers";
import { button, cards, conversation, expect, expectAccessible, plan, send, test } from "./helpers/test";

test.use({ baseURL: urlOf(PORTS.relay) });

const calls = (toolCallId, toolCallName, delta, content) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName },
  { type: "TOOL_CALL_ARGS", toolCallId, delta },
  { type: "TOOL_CALL_END", toolCallId },
  { type: "TOOL_CALL_RESULT", toolCallId, messageId: `${toolCallId}-result`, content },
];

test("cards may nest, have only a result, or have no name", async ({ page }) => {
  await plan(
    page,
    await script([
      starts("outer"),
      starts("inner", { parentSubagentRunId: "outer" }),
      ends("inner", { ferries: 3 }),
      ...says("The ferries run daily.", "outer"),
      ends("outer"),
      ...says("Nobody announced me.", "stranger"),
      finishes(),
    ]),
  );
  await expect(page.getByText("Remote planner")).toBeVisible();
  await expect(page.locator('[data-subagent="stranger"]')).toContainText(/^Specialist.*Nobody announced me/);

  await button(page, "Delegations and usage").click();
  await page.getByRole("dialog").getByRole("button", { name: /Inner/ }).click();
  await expect(page.locator('[data-subagent="outer"] [data-subagent="inner"]')).toContainText("Ferries: 3");
  await expectAccessible(page);
});

test(
  "unknown tools, and state or results of another shape, do not break the page",
  { tag: "@desk" },
  async ({ page }) => {
    await plan(
      page,
      await script([
        {
          type: "STATE_SNAPSHOT",
          snapshot: { trip: 7, question: { choices: [{}, "Go on"] }, suggestions: [null, { place: 1 }] },
        },
        ...calls("1", "constructor", "{not json", "plain words"),
        ...calls("2", "find_legs", "{}", '{"legs":"none"}'),
        ...calls("3", "tides", "{}", '{"error":"The gauge is down."}'),
        finishes(),
      ]),
    );
    for (const _ of ["live", "stored"]) {
      await page.getByText("Called constructor").click();
      await expect(page.getByText("plain words")).toBeVisible();
      await page.getByText("Called find_legs").click();
      await expect(page.getByText("Legs: none")).toBeVisible();
      await expect(page.getByText("Tides did not work: The gauge is down.")).toBeVisible();
      await expect(button(page, "Go on")).toBeVisible();
      await page.reload();
    }
  },
);

test("a stream that just stops shows an error, keeps its text and leaves no card running", async ({
  page,
}) => {
  const half = says("The last train leaves at", "trains").slice(0, 2);
  await plan(page, await script([starts("trains"), ...half], [...says("It leaves at nine."), finishes()]));
  await expect(conversation(page).getByRole("alert")).toHaveCount(1);
  await expect(cards(page, "error")).toContainText(/The last train leaves at\s*Cut off/);
  await expectAccessible(page);
  await button(page, "Retry").click();
  await expect(conversation(page)).toContainText("It leaves at nine.");
  await expect(conversation(page).getByRole("alert")).toHaveCount(0);
});

test(
  "questions with no card are answered in the shape that they ask for",
  { tag: "@desk" },
  async ({ page }) => {
    const asks = (id, type) => ({
      id,
      reason: "input",
      message: `About ${id}?`,
      responseSchema: { type: "object", properties: { [id]: { type } } },
    });
    const interrupts = [asks("agreed", "boolean"), asks("seat", "string")];
    await plan(
      page,
      await script([finishes({ type: "interrupt", interrupts })], [...says(RESUME), finishes()]),
    );
    await button(page, "Yes").click();
    await page.getByRole("textbox", { name: "Your answer" }).fill("Window");
    await page.keyboard.press("Enter");
    await expect(conversation(page)).toContainText(/"agreed":true.*"seat":"Window"/);
  },
);

test(
  "a long thread opens at its end, with every turn above it",
  { tag: "@desk" },
  async ({ page, baseURL }) => {
    const turns = Array.from({ length: 45 }, (_, turn) => `Reply ${turn}`);
    const prompt = await script(...turns.map((reply) => [...says(reply), finishes()]));
    const post = (path, data) => page.request.post(path, { data, headers: { Origin: baseURL } });
    await post("/api/guests", {});
    const threadId = "a long one, 100% ü";
    for (const id of turns)
      await post("/api/agent", { threadId, runId: id, messages: [{ id, role: "user", content: prompt }] });
    await page.goto(`/t/${encodeURIComponent(threadId)}`);
    await expect(conversation(page).locator(".markdown")).toHaveText(turns);
    await expect(page.getByText("Reply 44")).toBeInViewport();
    await expect(page).not.toHaveTitle(/not found/);
  },
);

test("hostile text stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";
  const reply = `${markup}\n\n![pixel](https://tracker.test/p.png) [run](javascript:alert(3)) [safe](https://example.test) **bold** ${"w".repeat(300)}\n\n| a | b |\n|---|---|\n| ${"wide".repeat(60)} | 2 |`;
  await plan(
    page,
    await script([starts(markup), ends(markup, markup), ...says(reply), finishes()], [finishes()]),
  );
  await send(page, markup);
  for (const _ of ["live", "stored"]) {
    await expect(conversation(page).getByText(markup)).toHaveCount(5);
    await expect(conversation(page).locator("img, script")).toHaveCount(0);
    await expect(conversation(page).getByRole("link")).toHaveText(["safe"]);
    await expect(conversation(page).locator("strong")).toHaveText("bold");
    expect(await conversation(page).evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
    await page.reload();
  }
});
