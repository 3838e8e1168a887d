import type { Brief } from "../brief";
import { formatMoney, priceRange, roundEstimate } from "../basics/money";
import { partyOf } from "../wishes/party";
import type { Budget, Item } from "../trip";

export const count = (amount: number, one: string, many = `${one}s`) =>
  `${amount} ${amount === 1 ? one : many}`;

const conjunction = new Intl.ListFormat("en-GB");
export const listOf = (words: string[]) => conjunction.format(words);

export const capitalise = (text: string) => text.replace(/^./, (initial) => initial.toUpperCase());

export function formatRange({ low, high }: { low: number; high: number }, currency: string, locale: string) {
  const [from = "", to] = [low, high].map((amount) => formatMoney({ amount, currency }, locale));
  return low === high ? from : `${from}–${to}`;
}

/** The parts of a trip rarely all come out low, or all high, so the middle is the figure to plan by. */
export const likelyTotal = ({ low, high }: Budget["total"]) => roundEstimate((low + high) / 2);

export function formatTotal({ total, currency }: Pick<Budget, "total" | "currency">, locale: string) {
  const range = formatRange(total, currency, locale);
  return total.low === total.high
    ? range
    : `${range}, most likely about ${formatMoney({ amount: likelyTotal(total), currency }, locale)}`;
}

/** An estimate is a range, so that it cannot pass for a quote. */
export function formatPrice({ price, priceIs, basis, kind }: Item, locale: string): string | undefined {
  if (!price) return undefined;
  if (price.amount === 0) return kind === "meal" ? "Included" : "Free";
  if (basis !== "estimate") return formatMoney(price, locale);
  const { low, high } = priceRange(price, priceIs);
  return formatRange({ low: low.amount, high: high.amount }, price.currency, locale);
}

/** A part of the budget that holds only what has no price is not free. */
export const formatCost = (range: { low: number; high: number }, currency: string, locale: string) =>
  range.high === 0 ? "Not counted" : formatRange(range, currency, locale);

export const formatWithout = (categories: string[]) =>
  `Not included: ${listOf(categories.map((name) => name.toLowerCase()))}`;

export const formatDates = (first: string, last: string, locale: string) =>
  new Intl.DateTimeFormat(locale, {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  }).formatRange(new Date(first), new Date(last));

export function formatParty(brief: Brief): string {
  const { adults, childAges } = partyOf(brief);
  const children = childAges.length > 0 ? `, ${count(childAges.length, "child", "children")}` : "";
  return count(adults, "adult") + children;
}

export const formatDayShift = (days: number) => (days < 0 ? `−${-days}` : `+${days}`);
