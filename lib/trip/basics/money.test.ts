import { expect, it } from "vitest";
import { convert, formatMoney } from "./money";

const rates = { date: "2027-01-01", perUsd: { USD: 1, JPY: 151.237, KWD: 0.30712 }, source: "test" };
const dollars = { amount: 10, currency: "USD" };

it("rounds to the currency's own digits", () => {
  expect([convert(dollars, "JPY", rates).amount, convert(dollars, "KWD", rates).amount]).toEqual([
    1512, 3.071,
  ]);
  expect(formatMoney({ amount: 1512, currency: "JPY" })).toBe("¥1,512");
});

it("gives no price where it has no rate", () => {
  expect(convert(dollars, "EUR", rates)).toBeUndefined();
});
