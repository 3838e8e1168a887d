import { expect, it, vi } from "vitest";
import { log } from "./log";

it("logs an error's kind and place, and nothing that its message quotes", () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const cause = Object.assign(new Error("bad value:\n    at my honeymoon"), {
    code: "22P02",
    detail: "honeymoon",
  });
  log.error({ runId: "run-1", error: new TypeError("honeymoon", { cause }) }, "request failed");
  const [line] = write.mock.lastCall;
  write.mockRestore();
  expect(JSON.parse(line)).toMatchObject({
    runId: "run-1",
    error: { type: "TypeError", cause: { code: "22P02" } },
  });
  expect(line).toContain("log.test.ts");
  expect(line).not.toContain("honeymoon");
});
