import fc from "fast-check";
import { expect, test } from "vitest";
import { bestOrder } from "./best-order";
import { toSpot } from "./hop";
import { timetable } from "./timetable";

test("a stop that is too far to reach after a break is reached by taking the break next door to it", () => {
  const at = (lon) => toSpot({ lat: 0, lon });
  const frame = {
    startsAt: at(0),
    endsAt: at(0),
    ride: "transit",
    from: 9 * 60,
    until: 23 * 60,
    blocks: [{ start: 12 * 60, end: 12 * 60 + 30 }],
  };
  const far = { at: at(0.1), minutes: 60, from: 12 * 60, until: 13 * 60 + 45 };
  const nextDoor = { at: at(0.101), minutes: 60, from: 0, until: 23 * 60 };
  expect(bestOrder(frame, [far, nextDoor])).toEqual([nextDoor, far]);
});

test("an order is found wherever one exists, however tight the day", () => {
  const slots = fc.array(
    fc.record({
      at: fc.option(
        fc.nat(6).map((step) => toSpot({ lat: 0, lon: step / 100 })),
        { nil: undefined },
      ),
      minutes: fc.constantFrom(30, 60, 90),
      from: fc.constantFrom(9 * 60, 10 * 60, 12 * 60),
      until: fc.constantFrom(14 * 60, 15 * 60, 16 * 60),
    }),
    { minLength: 4, maxLength: 5 },
  );
  const frame = {
    startsAt: toSpot({ lat: 0, lon: 0 }),
    endsAt: toSpot({ lat: 0, lon: 0 }),
    ride: "transit",
    from: 9 * 60,
    until: 20 * 60,
    blocks: [],
  };
  const orders = (left) =>
    left.length === 0
      ? [[]]
      : left.flatMap((slot, index) => orders(left.toSpliced(index, 1)).map((rest) => [slot, ...rest]));
  fc.assert(
    fc.property(slots, (day) => {
      const exists = orders(day).some((order) => timetable(frame, order).late === 0);
      expect(bestOrder(frame, day) !== undefined).toBe(exists);
    }),
    { seed: 3, numRuns: 300 },
  );
});
