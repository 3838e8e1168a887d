import { expect, test } from "vitest";
import { CONFIRMATIONS } from "@/test/imports/confirmations";
import { describeReading, judge } from "@/test/imports/judge";

test.each(CONFIRMATIONS)("reads $name", async ({ text, given }) => {
  const { reading, faults } = await judge(Buffer.from(text), given);
  expect(faults, describeReading(reading)).toEqual([]);
});
