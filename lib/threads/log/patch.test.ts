import fc from "fast-check";
import { expect, it } from "vitest";
import { applyPatch, patchBetween } from "./patch";

const stored = (earlier, later) => JSON.stringify(patchBetween(earlier, later));

it("gives back any text to the byte, after a trip through UTF-8", () => {
  const entry = fc.oneof(fc.jsonValue(), fc.record({ name: fc.constantFrom("😀", "😁", "\ud800", "\0") }));
  const pair = fc
    .array(entry)
    .chain((list) => fc.tuple(fc.shuffledSubarray(list), fc.shuffledSubarray(list)));
  const property = fc.property(pair, (lists) => {
    const [earlier, later] = lists.map((list) => JSON.stringify({ list }));
    expect(applyPatch(earlier, JSON.parse(Buffer.from(stored(earlier, later)).toString()))).toBe(later);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("costs little when an item at the head of a long list goes", () => {
  const items = Array.from({ length: 1000 }, (_, id) => ({ id, place: { name: "Lisbon" } }));
  expect(stored(JSON.stringify({ items }), JSON.stringify({ items: items.slice(1) })).length).toBeLessThan(
    40,
  );
});
