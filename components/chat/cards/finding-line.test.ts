import { expect, test } from "vitest";
import { findingLine } from "./finding-line";

test.each([
  ["Lisbon is mild in March. Pack a light coat.", "Lisbon is mild in March."],
  ["Land at John F. Kennedy, 5.5 hours on. Then a train.", "Land at John F. Kennedy, 5.5 hours on."],
  ["St. Louis is cold! Bring gloves.", "St. Louis is cold!"],
  [
    "## Findings\n\n- **Two** flights, by [this search](https://example.test/a.b)\n- One stay",
    "Two flights, by this search",
  ],
  ["東京は寒いです。上着が要ります。", "東京は寒いです。"],
  [{ count: 2, summary: "Two museums. Both open." }, "Two museums."],
  [[1, 2], undefined],
  [" \n", undefined],
])("the finding of %j is %j", (report, line) => {
  expect(findingLine(report)).toBe(line);
});
