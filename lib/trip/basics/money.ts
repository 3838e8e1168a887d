import type { Rates } from "../facts/live-data";
import { remembered } from "./remembered";
import type { Money } from "./values";

/** How far below and above an estimate the real price is likely to fall. Prices overshoot more than they undershoot. */
const SPREADS = {
  typical: { low: 0.75, high: 1.35 },
  /** What one hotel usually asks, which varies with the date. */
  rate: { low: 0.9, high: 1.2 },
  /** A published price, as it was last known. It can only have risen. */
  tariff: { low: 1, high: 1.1 },
};
export type PriceKind = keyof typeof SPREADS;
/** What a budget is judged by, as a multiple of the estimate. */
export const MIDDLE_OF_RANGE = (SPREADS.typical.low + SPREADS.typical.high) / 2;

const moneyFormat = remembered((key) => {
  const [locale, currency] = key.split(" ");
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    trailingZeroDisplay: "stripIfInteger",
  });
});

const digitsOf = remembered(
  (currency) => moneyFormat(`en ${currency}`).resolvedOptions().maximumFractionDigits ?? 2,
);

/** 100 for the euro, and 1 for the yen. */
export const minorUnitsOf = (currency: string) => 10 ** digitsOf(currency);

/** To the currency's own digits: none for yen, three for dinars. */
export function roundMoney({ amount, currency }: Money): Money {
  return { amount: Number(amount.toFixed(digitsOf(currency))), currency };
}

/** To two significant figures and whole units, so that an estimate does not pass for a quote. */
export function roundEstimate(amount: number): number {
  return Math.round(Number(amount.toPrecision(2)));
}

/** Undefined where either currency has no rate: a price never keeps its number and changes its currency. */
export function convert(money: Money, currency: string, rates: Rates): Money | undefined {
  if (money.currency === currency) return money;
  const from = rates.perUsd[money.currency];
  const to = rates.perUsd[currency];
  return from && to ? roundMoney({ amount: (money.amount / from) * to, currency }) : undefined;
}

/** A whole amount is shown without decimals. */
export const formatMoney = ({ amount, currency }: Money, locale = "en") =>
  moneyFormat(`${locale} ${currency}`).format(amount);

/** The range that an estimated price stands for. */
export function priceRange(
  { amount, currency }: Money,
  kind: PriceKind = "typical",
): { low: Money; high: Money } {
  const spread = SPREADS[kind];
  return {
    low: { amount: roundEstimate(amount * spread.low), currency },
    high: { amount: roundEstimate(amount * spread.high), currency },
  };
}
