import { minorUnitsOf } from "../basics/money";
import type { Money } from "../basics/values";
import type { Expense } from "./group";

export type Payment = { from: string; to: string; sum: Money };
type Balance = { person: string; units: number };

/** What each is owed, in the currency's smallest units, so that they add up to exactly nothing. */
function balancesIn(currency: string, expenses: Expense[]): Balance[] {
  const rate = expenses.findLast(({ paid }) => paid.currency === currency)?.perUsd;
  if (!rate) throw new Error(`Nothing was paid in ${currency}.`);
  const owed = new Map<string, number>();
  const credit = (person: string, units: number) => owed.set(person, (owed.get(person) ?? 0) + units);
  for (const { paid, perUsd, payer, among } of expenses) {
    const amount = paid.currency === currency ? paid.amount : (paid.amount / perUsd) * rate;
    const units = amount * minorUnitsOf(currency);
    credit(payer, units);
    for (const person of among) credit(person, -units / among.length);
  }
  // Rounding the running total, and only at the end, leaves nobody more than one unit out.
  let [exact, rounded] = [0, 0];
  return [...owed]
    .map(([person, units]) => {
      const before = rounded;
      rounded = Math.round((exact += units));
      return { person, units: rounded - before };
    })
    .filter(({ units }) => units !== 0);
}

/**
 * An order in which the balances fall into as many groups as possible that cancel among themselves. A group of n
 * settles in n - 1 payments, so that gives the fewest. Every subset is tried, which 20 people allow.
 */
function inCancellingGroups(balances: Balance[]): Balance[][] {
  const sums = new Float64Array(2 ** balances.length);
  const most = new Uint8Array(sums.length);
  const lastIn = new Uint8Array(sums.length);
  for (let subset = 1; subset < sums.length; subset++) {
    let best = -1;
    for (let at = 0; at < balances.length; at++) {
      const rest = subset & ~(1 << at);
      if (rest === subset || (most[rest] ?? 0) <= best) continue;
      best = most[rest] ?? 0;
      lastIn[subset] = at;
      sums[subset] = (sums[rest] ?? 0) + (balances[at]?.units ?? 0);
    }
    most[subset] = best + Number(sums[subset] === 0);
  }
  const groups: Balance[][] = [];
  for (let subset = sums.length - 1; subset > 0; subset &= ~(1 << (lastIn[subset] ?? 0))) {
    if (sums[subset] === 0) groups.push([]);
    groups.at(-1)?.push(...balances.slice(lastIn[subset]).slice(0, 1));
  }
  return groups;
}

/** The fewest payments after which nobody owes anything, in one of the currencies that were paid in. */
export function settleUp(expenses: Expense[], currency: string): Payment[] {
  return inCancellingGroups(balancesIn(currency, expenses)).flatMap((group) => {
    const payments: Payment[] = [];
    for (;;) {
      const sorted = group.toSorted((one, other) => one.units - other.units);
      const [debtor, creditor] = [sorted[0], sorted.at(-1)];
      if (!debtor || !creditor || creditor.units === 0) return payments;
      const units = Math.min(-debtor.units, creditor.units);
      debtor.units += units;
      creditor.units -= units;
      const sum = { amount: units / minorUnitsOf(currency), currency };
      payments.push({ from: debtor.person, to: creditor.person, sum });
    }
  });
}

export const peopleIn = (expenses: Pick<Expense, "payer" | "among">[]) => [
  ...new Set(expenses.flatMap(({ payer, among }) => [payer, ...among])),
];
