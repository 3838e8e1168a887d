import { notice, problem, remedy } from "../notices/notice";
import type { Problem } from "../trip";
import type { Money } from "../basics/values";
import type { Checked } from "./ways-out";

/** To two significant figures, and never down: a budget raised to it must be enough. */
export function roundedUp({ amount, currency }: Money): Money {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(amount)) - 1);
  return { amount: Math.ceil(amount / unit) * unit, currency };
}

export function raiseBudget(to: Money) {
  const cost = roundedUp(to);
  return remedy(notice("remedy.raise-budget", { cost }), { op: "update_brief", changes: { budget: cost } });
}

/** A limit is a problem when the middle of the estimate passes it. */
export function checkBudget({ brief: { budget: limit }, trip: { budget } }: Checked): Problem[] {
  if (!limit || budget?.currency !== limit.currency) return [];
  const { low, high } = budget.total;
  const amount = (low + high) / 2;
  if (amount <= limit.amount) return [];
  return [
    problem(notice("problem.over-budget", { limit, low, high }), undefined, [
      raiseBudget({ ...limit, amount }),
    ]),
  ];
}
