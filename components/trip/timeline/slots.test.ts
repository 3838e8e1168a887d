import { expect, test } from "vitest";
import { slotAfterKey, slotsFor } from "./slots";

const [a, b, c] = ["a", "b", "c"].map((id) => ({ id }));
const dayOf = (date, ...items) => ({ date, entries: items.map((item) => ({ item, phase: "start" })) });

test("the arrow keys take an item past its neighbours and into other days, and stop at the ends", () => {
  const { slots, home } = slotsFor([dayOf("2027-03-10", a, b), dayOf("2027-03-11", c)], a);
  const after = (...keys) => {
    const { day, before } = slots[keys.reduce((index, key) => slotAfterKey(slots, index, key), home)];
    return `${day.date.slice(8)} ${before?.id ?? "last"}`;
  };
  expect(after("ArrowUp")).toBe("10 b");
  expect(after("ArrowDown")).toBe("10 last");
  expect(after("ArrowRight")).toBe("11 c");
  expect(after("ArrowRight", "ArrowLeft")).toBe("10 last");
  expect(after("ArrowRight", "ArrowDown", "ArrowDown")).toBe("11 last");
});
