import { expect, test } from "vitest";
import { converse } from "@/test/conversation";

test.each([
  [
    "Ski week in Whistler, Feb 20-27. Family of four from Seattle, we'll drive up. Kids are 6 and 9 and need ski school, we're intermediates.",
    2,
    [6, 9],
  ],
  ["Five of us from Leeds to Rome 4-9 June. The boys are 7, 10 and 12 and love football.", 2, [7, 10, 12]],
  ["Family of three, Oslo to Paris 4-9 June. Our daughter is 5 and needs an early dinner.", 2, [5]],
  [
    "Four of us from Leeds to Rome 4-9 June. The kids are 6 and 9 and are staying with grandma.",
    4,
    undefined,
  ],
  ["lazy beach week in Phuket, 13-20 feb 2027, couple flying from Singapore", 2, undefined],
  ["Rome 4-9 June, couple, from Leeds", 2, undefined],
  ["Couple driving from Munich to Vienna 4-9 June", 2, undefined],
  ["Rome from Leeds 4-9 June, couple on a budget", 2, undefined],
  ["Rome from Leeds 4-9 June, couple museums would be nice", undefined, undefined],
])("counts the party of “%s”", (text, ...party) => {
  const { adults, childAges } = converse([text]).brief;
  expect([adults, childAges]).toEqual(party);
});
