import type { Brief } from "../brief";
import { formatMoney } from "../money";
import type { Problem, Trip } from "../trip";

/** A limit is a problem when the middle of the estimate passes it. */
export function checkBudget({ budget: limit }: Brief, { budget }: Trip): Problem[] {
  if (!limit || budget?.currency !== limit.currency) return [];
  const { low, high } = budget.total;
  if ((low + high) / 2 <= limit.amount) return [];
  const money = (amount: number) => formatMoney({ amount, currency: limit.currency });
  const verdict = low > limit.amount ? "is unlikely to be enough" : "is tight";
  return [
    {
      message: `${formatMoney(limit)} ${verdict}: this trip is estimated at ${money(low)} to ${money(high)}.`,
      remedies: [`Raise the budget to about ${money(Math.round((low + high) / 2))}`],
    },
  ];
}
