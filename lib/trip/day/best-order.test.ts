import { expect, test } from "vitest";
import { bestOrder } from "./best-order";

test("a stop that is too far to reach after a break is reached by taking the break next door to it", () => {
  const sojourn = { base: { lat: 0, lon: 0 } };
  const frame = { sojourn, from: 9 * 60, until: 23 * 60, blocks: [{ start: 12 * 60, end: 12 * 60 + 30 }] };
  const far = { at: { lat: 0, lon: 0.1 }, minutes: 60, from: 12 * 60, until: 13 * 60 + 45 };
  const nextDoor = { at: { lat: 0, lon: 0.101 }, minutes: 60, from: 0, until: 23 * 60 };
  expect(bestOrder(frame, [far, nextDoor])).toEqual([nextDoor, far]);
});
