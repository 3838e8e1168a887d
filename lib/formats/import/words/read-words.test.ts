import { expect, test } from "vitest";
import { CONFIRMATIONS } from "@/test/imports/confirmations";
import { describeReading, judge, showsDoubt } from "@/test/imports/judge";

test.each(CONFIRMATIONS)("reads $name", async ({ text, given, isDoubted }) => {
  const { reading, faults } = await judge(Buffer.from(text), given);
  expect(faults, describeReading(reading)).toEqual([]);
  if (isDoubted !== undefined) expect(showsDoubt(reading), describeReading(reading)).toBe(isDoubted);
});
