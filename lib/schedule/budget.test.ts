import { expect, it } from "vitest";
import { estimateBudget } from "./budget";
import { planTrip } from "./plan-trip";
import { planRoute } from "./route/plan-route";
import { briefOf, now } from "./route/test-briefs";

const newYork = (amount, currency = "USD") =>
  briefOf("Chicago", ["New York"], {
    window: { from: "2027-02-01", to: "2027-02-28" },
    nights: 4,
    adults: 2,
    ...(amount && { budget: { amount, currency } }),
  });
const budgetOf = (brief) => estimateBudget(brief, planRoute(brief, { now }).items);

it("prices the simplest rooms, and nothing below them, for a budget that cannot be met", () => {
  expect(budgetOf(newYork(900))).toEqual(budgetOf({ ...newYork(), standard: "budget" }));
  expect(budgetOf(newYork(900)).total.low).toBeGreaterThan(900);
});

it("moves to budget rooms, and says so, where that is enough", () => {
  const { assumptions } = planRoute(newYork(2300), { now });
  expect(assumptions.find(({ field }) => field === "standard").message).toContain(
    "to keep within your budget",
  );
  expect(budgetOf(newYork(2300)).total.high).toBeLessThan(budgetOf(newYork()).total.high);
});

it("names the sum needed, and the nights that would fit", () => {
  expect(planTrip(newYork(1500), { now }).problems[0].remedies).toEqual([
    expect.stringMatching(/^Stay [12] nights? instead of 4/),
    expect.stringMatching(/^Raise the budget to about \$/),
  ]);
});

it("counts in the currency of the budget", () => {
  const { currency, total } = budgetOf(newYork(9_000_000, "JPY"));
  expect([currency, Number.isInteger(total.low), total.low > 100_000]).toEqual(["JPY", true, true]);
});

it("takes an included dinner out of the cost of food, and says which visits it could not price", () => {
  const brief = newYork();
  const { items } = planRoute(brief, { now });
  const row = (name, ...added) =>
    estimateBudget(brief, [...items, ...added]).categories.find((each) => each.name === name);
  const dinner = {
    id: "d",
    kind: "meal",
    meal: "dinner",
    start: items.find(({ kind }) => kind === "stay").start,
    basis: "estimate",
    price: { amount: 0, currency: "USD" },
  };
  expect(row("Food", dinner).high).toBeLessThan(row("Food").high);
  expect(row("Food", dinner).basis).toBe(row("Food").basis);
  expect(row("Sights and activities", { id: "v", kind: "visit", basis: "estimate" }).basis).toMatch(
    /1 place with no known price/,
  );
});

it("charges a day trip less than a whole day's food", () => {
  const foodUntil = (returnDate) =>
    budgetOf(
      briefOf("London", ["Bath"], { departDate: "2027-06-01", returnDate, adults: 4 }),
    ).categories.find(({ name }) => name === "Food").high;
  expect(foodUntil("2027-06-01")).toBeLessThan(foodUntil("2027-06-02") / 2);
});
