import { expect, test } from "vitest";
import { describeNotice } from "./notice";

const dear = { rule: "budget", message: "Over by €100." };
const closed = { rule: "closed", itemId: "museum", message: "The museum is closed." };
const before = { problems: [dear], changes: ["Took out the zoo."] };

test("an edit names the problem that it brought, and not one that was there in other words", () => {
  const after = (...problems) =>
    describeNotice({ kind: "changed", before }, { problems, changes: ["Moved."] });
  expect(after({ ...dear, message: "Over by €120." })).toEqual({ lines: ["Moved."] });
  expect(after(dear, closed).problem).toBe(closed.message);
});

test("an undo says what it took back", () => {
  expect(describeNotice({ kind: "undone", before }, { problems: [] }).lines).toEqual([
    "Undone: Took out the zoo.",
  ]);
});

test.each([
  ["abc", "a|b|c"],
  ["abcd", "a|b|And 2 more, in the overview."],
])("the changes %s take three lines at most", (changes, shown) => {
  const { lines } = describeNotice({ kind: "changed", before }, { problems: [], changes: changes.split("") });
  expect(lines.join("|")).toBe(shown);
});
