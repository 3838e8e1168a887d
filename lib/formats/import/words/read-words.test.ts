import { expect, test } from "vitest";
import { CONFIRMATIONS } from "@/test/imports/confirmations";
import { describeReading, judge, showsDoubt } from "@/test/imports/judge";

test.each(CONFIRMATIONS)("reads $name", async ({ text, given, isDoubted }) => {
  const { reading, faults } = await judge(Buffer.from(text), given);
  expect(faults, describeReading(reading)).toEqual([]);
  if (isDoubted !== undefined) expect(showsDoubt(reading), describeReading(reading)).toBe(isDoubted);
});

const SMALL_PRINT = `
The nearest train station is a short walk away, and bus 24 stops outside.
Planning the rest of your trip?
Hotels and car hire are in our app. Use code WINTER27 before 31 January 2027.
Our team answers the phone Monday to Friday 08:00-20:00 and Saturday 09:00-17:00.
Acme Travel Ltd, 4 Canal Street, Leeds LS1 4AB. Company no. 08812345. VAT GB 204 1188 27
`;

test("small print seldom misleads, never without a doubt, and most readings need none", async () => {
  const texts = CONFIRMATIONS.filter(({ text }) => !/BEGIN:VCALENDAR|<\/(?:p|div|table)>/.test(text));
  const outcomes = [];
  for (const { name, text, given } of texts) {
    const { reading, faults } = await judge(Buffer.from(text + SMALL_PRINT), given);
    outcomes.push({ name, isWrong: faults.length > 0, isDoubted: showsDoubt(reading) });
  }
  const wrong = outcomes.filter(({ isWrong }) => isWrong);
  expect(wrong.filter(({ isDoubted }) => !isDoubted)).toEqual([]);
  expect(wrong.length).toBeLessThan(0.05 * texts.length);
  expect(outcomes.filter(({ isDoubted }) => isDoubted).length).toBeLessThan(0.4 * texts.length);
}, 120_000);
