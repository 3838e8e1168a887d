import fc from "fast-check";
import { expect, it } from "vitest";
import { settleUp } from "./settle-up";

const RATES = { EUR: 0.8, JPY: 160, KWD: 0.3 };
const paid = (payer, amount, among, currency = "EUR") => ({
  id: "",
  what: "",
  payer,
  among: Array.from(among),
  paid: { amount, currency },
  perUsd: RATES[currency],
});
const inShort = (payments) => payments.map(({ from, to, sum }) => `${from}>${to} ${sum.amount}`).toSorted();

it("converts at the rate of the day of each expense", () => {
  const expenses = [paid("A", 8000, "AB", "JPY"), paid("B", 10, "AB")];
  expect(inShort(settleUp(expenses, "EUR"))).toEqual(["B>A 15"]);
  expect(inShort(settleUp(expenses, "JPY"))).toEqual(["B>A 3000"]);
});

it("finds fewer payments than paying the largest debt first would", () => {
  const expenses = [paid("A", 4, "C"), paid("B", 3, "D"), paid("B", 2, "E")];
  expect(inShort(settleUp(expenses, "EUR"))).toEqual(["C>A 4", "D>B 3", "E>B 2"]);
});

it("asks for nothing once everyone has paid their share", () => {
  expect(settleUp([paid("A", 10, "ABC"), paid("B", 10, "ABC"), paid("C", 10, "ABC")], "EUR")).toEqual([]);
});

it("leaves nobody more than a cent out, in fewer payments than there are people", () => {
  const people = Array.from("ABCDEFG");
  const expense = fc
    .tuple(
      fc.constantFrom(...people),
      fc.integer({ min: 1, max: 1e6 }),
      fc.subarray(people, { minLength: 1 }),
    )
    .map(([payer, cents, among]) => paid(payer, cents / 100, among));
  const settles = fc.property(fc.array(expense, { minLength: 1, maxLength: 30 }), (expenses) => {
    const payments = settleUp(expenses, "EUR");
    expect(payments.length).toBeLessThan(people.length);
    const all = [...expenses, ...payments.map(({ from, to, sum }) => paid(from, sum.amount, to))];
    for (const person of people) {
      const owed = all.map(
        ({ payer, among, paid: { amount } }) =>
          amount * (Number(payer === person) - Number(among.includes(person)) / among.length),
      );
      expect(Math.abs(owed.reduce((sum, each) => sum + each))).toBeLessThan(0.0101);
    }
  });
  fc.assert(settles, { seed: 7, numRuns: 200 });
});
