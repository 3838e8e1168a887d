import { expect, test } from "vitest";
import { converse, planned } from "@/test/conversation";

const chicago = planned("Denver to Chicago Sept 9-12, 2 adults");

test.each([
  "we want blues not jazz",
  "we love jazz but hate opera",
  "we like live music, but no jazz",
  "we like wine, not beer",
])("“%s” does not dislike what it likes", (text) => {
  const { interests, dislikes } = converse([text], chicago).brief;
  expect(interests).toHaveLength(1);
  expect(dislikes ?? []).not.toContain(interests?.[0]);
});

test("a dislike of something else stands", () =>
  expect(converse(["we like jazz, not museums"], chicago).brief.dislikes).toEqual(["museums"]));
