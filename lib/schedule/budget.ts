import type { Brief } from "@/lib/trip/brief";
import type { LiveData } from "@/lib/trip/facts/live-data";
import { convert, type PriceKind, priceRange, roundMoney } from "@/lib/trip/basics/money";
import { localDate } from "@/lib/trip/basics/time";
import type { Budget, Item } from "@/lib/trip/trip";
import { capitalise, count } from "@/lib/trip/wording/words";
import { STANDARD_NAMES } from "./route/costs";
import { drives } from "./route/getting-around";
import { ownLines } from "./route/own-lines";
import { forParty, fromUsd, type Pricing, pricingFor } from "./route/prices";
import { livingUsd, spendingOf } from "./route/spending";

type Range = { low: number; high: number };

/** Every kind of item has one category, so every price is counted, and only once. */
const CATEGORIES = {
  flight: "Flights",
  ground: "Trains and transfers",
  stay: "Stays",
  meal: "Food",
  visit: "Sights and activities",
  other: "Sights and activities",
} as const satisfies Record<Item["kind"], string>;
type Category =
  (typeof CATEGORIES)[Item["kind"]] | "Fuel and tolls" | (typeof OF_PURPOSE)[keyof typeof OF_PURPOSE];
const OF_PURPOSE = { ski: "Lift passes", safari: "Game drives" } as const;

const categoryOf = ({ kind, mode, basis, purpose }: Item): Category =>
  purpose
    ? OF_PURPOSE[purpose]
    : mode === "car" && basis === "estimate"
      ? "Fuel and tolls"
      : CATEGORIES[kind];

function sum(ranges: Range[], currency: string): Range {
  const total = (end: keyof Range) =>
    roundMoney({ amount: ranges.reduce((all, range) => all + range[end], 0), currency }).amount;
  const [low, high] = [total("low"), total("high")];
  // Cents belong to an exact sum only.
  return low === high ? { low, high } : { low: Math.round(low), high: Math.round(high) };
}

function around(amount: number, currency: string, kind?: PriceKind): Range {
  const { low, high } = priceRange({ amount, currency }, kind);
  return { low: low.amount, high: high.amount };
}

/** A price that was paid or quoted is exact; only our own estimates are ranges. */
function ofItems(name: string, items: Item[], estimateBasis: string, { currency, rates }: Pricing) {
  const prices = items.map((item) => ({ item, price: item.price && convert(item.price, currency, rates) }));
  const priced = prices.flatMap(({ item, price }) => (price ? [{ ...item, amount: price.amount }] : []));
  const exact = priced
    .filter(({ basis }) => basis !== "estimate")
    .map(({ amount }) => ({ low: amount, high: amount }));
  const estimates = priced.filter(({ basis }) => basis === "estimate");
  // A return fare stands on one leg, and pays for all that share its reference.
  const isPaidFor = ({ reference }: Item) => reference && priced.some((item) => item.reference === reference);
  const unpriced = prices.filter(
    ({ item, price }) => item.basis === "booked" && !price && !isPaidFor(item),
  ).length;
  const unknown = prices.filter(
    ({ item, price }) => item.kind === "visit" && item.basis !== "booked" && !price,
  ).length;
  const basis = [
    estimates.length > 0 && estimateBasis,
    priced.some((item) => item.basis === "offer" && !item.testOffer) && "current offers",
    priced.some((item) => item.testOffer) && "test offers, which are not real fares",
    priced.some((item) => item.basis === "booked") && "what you paid",
    unpriced > 0 && `leaves out ${count(unpriced, "booking")} whose price is not known`,
    unknown > 0 && `leaves out any entry fee at ${count(unknown, "place")} with no known price`,
  ].filter(Boolean);
  const likely = [...new Set(estimates.map(({ priceIs }) => priceIs))].map((kind) =>
    around(
      estimates.reduce((all, { amount, priceIs }) => all + (priceIs === kind ? amount : 0), 0),
      currency,
      kind,
    ),
  );
  return basis.length > 0 ? [{ name, ...sum([...exact, ...likely], currency), basis: basis.join("; ") }] : [];
}

/** Each meal's share of the daily cost of food. */
const MEAL_SHARES = { lunch: 0.3, dinner: 0.45 };
/** Breakfasts and snacks are never items. */
const LEAST_SHARE = 0.25;

/** A meal that has its own price, or comes with the room, is not paid for again in the daily cost of food. */
function unpricedShare(items: Item[], days: number, missed: number): number {
  const priced = items.reduce(
    (all, { meal, price }) => all + (meal && price ? MEAL_SHARES[meal] : 0),
    missed,
  );
  return priced > 0 ? Math.max(LEAST_SHARE, 1 - priced / days) : 1;
}

/** The daily cost allows for lunch on the last day. A written trip that is over before then has none. */
function mealsMissed(items: Item[]): number {
  const last = items.findLast(({ kind }) => kind === "stay");
  if (!last || !items.some(({ writtenFor }) => writtenFor)) return 0;
  const lastDay = items.filter(({ start }) => localDate(start) >= localDate(last.end));
  const isOver = lastDay.every(({ meal, end }) => !meal && end < `${localDate(last.end)}T12:00`);
  return isOver ? MEAL_SHARES.lunch : 0;
}

/** What the trip is likely to cost the whole party, in the traveller's currency. */
export function estimateBudget(brief: Brief, items: Item[], live?: LiveData): Budget {
  const pricing = pricingFor(brief, live);
  const { currency, party, cabin } = pricing;
  const { standard } = spendingOf(brief, items, pricing);
  const living = livingUsd(brief, items, pricing, standard);
  const daily = (name: string, usd: number) => ({
    name,
    ...around(fromUsd(usd, pricing), currency),
    basis: `typical ${STANDARD_NAMES[standard]} daily costs for ${count(party.size, "traveller")}`,
  });
  // The daily cost of food already allows for a meal that has no price, and one that is included costs nothing.
  const counted = items.filter(({ kind, price }) => kind !== "meal" || price?.amount);
  const priced = (name: Category, estimateBasis: string) =>
    ofItems(
      name,
      counted.filter((item) => categoryOf(item) === name),
      estimateBasis,
      pricing,
    );
  const extras = (brief.advice?.tips ?? [])
    .flatMap(({ itemId, about, each }) => (each && !itemId && !about ? forParty(each, pricing).amount : []))
    .reduce((all, amount) => all + amount, 0);
  const fares = items.reduce(
    (all, { approach }) =>
      all + ((approach?.fare && convert(approach.fare, currency, pricing.rates)?.amount) ?? 0),
    0,
  );
  const times = (purpose: Item["purpose"]) => items.filter((item) => item.purpose === purpose).length;
  const food = [
    daily("Food", living.food * unpricedShare(items, living.days, mealsMissed(items))),
    ...priced("Food", "the meals that have a price of their own"),
  ];
  const parts = [
    ...priced("Flights", `${cabin.replace("_", " ")} fares estimated from distance and season`),
    ...priced("Trains and transfers", "estimated from distance and local prices"),
    ...priced("Fuel and tolls", "for the drives between stops, from their distance").filter(
      ({ high }) => high > 0,
    ),
    ...ownLines(brief, items, pricing).map(({ name, usd, basis }) => ({
      name,
      ...around(fromUsd(usd, pricing), currency),
      basis,
    })),
    ...priced("Stays", `typical rates for ${count(party.rooms, `${STANDARD_NAMES[standard]} room`)}`),
    { name: "Food", ...sum(food, currency), basis: food.map(({ basis }) => basis).join("; ") },
    // Count the days' own fares or the daily transport allowance, whichever is larger, and never both.
    ...(fares > fromUsd(living.transport, pricing)
      ? [{ name: "Getting around", ...around(fares, currency, "rate"), basis: "the fares given in the days" }]
      : living.transport > 0
        ? [
            {
              ...daily("Getting around", living.transport),
              ...(drives(brief) && { basis: "parking, and fuel or fares at each stop" }),
            },
          ]
        : []),
    ...priced(
      "Lift passes",
      `${count(times("ski"), "day")} on the slopes, at the usual rate for a week's pass`,
    ),
    ...priced(
      "Game drives",
      `${count(times("safari"), "guided drive")} in a shared vehicle; many camps include them`,
    ).filter(({ high }) => high > 0),
    ...priced("Sights and activities", "usual entry prices, and the fares of day trips"),
    ...(extras > 0
      ? [
          {
            name: "Extras",
            ...around(extras, currency, "rate"),
            basis: "the model's estimates, listed in its tips",
          },
        ]
      : []),
  ];
  // A total of 3,224 would pass for a quote.
  const unit = sum(parts, currency).high >= 1000 ? 10 : 1;
  const categories = parts.map(({ name, low, high, basis }) => ({
    name,
    ...(low === high
      ? { low, high }
      : { low: Math.floor(low / unit) * unit, high: Math.ceil(high / unit) * unit }),
    basis: capitalise(basis),
  }));
  return { currency, categories, total: sum(categories, currency) };
}
