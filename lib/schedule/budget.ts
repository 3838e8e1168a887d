import type { Brief } from "@/lib/trip/brief";
import type { LiveData } from "@/lib/trip/live-data";
import { convert, formatMoney, priceRange, roundMoney } from "@/lib/trip/money";
import type { Budget, Item } from "@/lib/trip/trip";
import { count } from "@/lib/trip/words";
import { STANDARD_NAMES } from "./route/costs";
import { planRoute } from "./route/plan-route";
import { estimated, fromUsd, type Pricing, pricingFor } from "./route/prices";
import type { RouteContext } from "./route/route";
import { likelyUsd, livingUsd, standardOf, usualStandard } from "./route/spending";

type Range = { low: number; high: number };

function sum(ranges: Range[], currency: string): Range {
  const total = (end: keyof Range) =>
    roundMoney({ amount: ranges.reduce((all, range) => all + range[end], 0), currency }).amount;
  const [low, high] = [total("low"), total("high")];
  // Cents belong to an exact sum only.
  return low === high ? { low, high } : { low: Math.round(low), high: Math.round(high) };
}

function around(amount: number, currency: string): Range {
  const { low, high } = priceRange({ amount, currency });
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
  const unpriced = prices.filter(({ item, price }) => item.basis === "booked" && !price).length;
  const basis = [
    estimates.length > 0 && estimateBasis,
    priced.some((item) => item.basis === "offer" && !item.testOffer) && "current offers",
    priced.some((item) => item.testOffer) && "test offers, which are not real fares",
    priced.some((item) => item.basis === "booked") && "what you paid",
    unpriced > 0 && `leaves out ${count(unpriced, "booking")} whose price we do not know`,
  ].filter(Boolean);
  const likely = estimates.reduce((all, { amount }) => all + amount, 0);
  return basis.length > 0
    ? [{ name, ...sum([...exact, around(likely, currency)], currency), basis: basis.join("; ") }]
    : [];
}

/** What the trip is likely to cost the whole party, in the traveller's currency. */
export function estimateBudget(brief: Brief, items: Item[], live?: LiveData): Budget {
  const pricing = pricingFor(brief, live);
  const { currency, party, cabin } = pricing;
  const standard = standardOf(brief, items, pricing);
  const living = livingUsd(brief, items, pricing, standard);
  const ofKind = (...kinds: Item["kind"][]) => items.filter((item) => kinds.includes(item.kind));
  const daily = (name: string, usd: number) => ({
    name,
    ...around(fromUsd(usd, pricing), currency),
    basis: `typical ${STANDARD_NAMES[standard]} daily costs for ${count(party.size, "traveller")}`,
  });
  const categories = [
    ...ofItems(
      "Flights",
      ofKind("flight"),
      `${cabin.replace("_", " ")} fares estimated from distance and season`,
      pricing,
    ),
    ...ofItems("Trains and transfers", ofKind("ground"), "estimated from distance and local prices", pricing),
    ...ofItems(
      "Stays",
      ofKind("stay"),
      `typical rates for ${count(party.rooms, `${STANDARD_NAMES[standard]} room`)}`,
      pricing,
    ),
    daily("Food", living.food),
    daily("Getting around", living.transport),
    ...ofItems(
      "Sights and activities",
      ofKind("visit", "other"),
      "usual entry prices, and the fares of day trips",
      pricing,
    ),
  ].map((category) => ({
    ...category,
    basis: category.basis.replace(/^./, (initial) => initial.toUpperCase()),
  }));
  return { currency, categories, total: sum(categories, currency) };
}

/** The same trip with a given length, from the same first day. */
function shortened(brief: Brief, nights: number): Brief {
  const stops = brief.stops.map((stop) => ({ ...stop, nights: undefined }));
  return { ...brief, stops, nights, returnDate: undefined };
}

/** The smallest changes that would bring a trip within its budget, each one worked out. */
export function budgetRemedies(brief: Brief, context: RouteContext): string[] {
  const pricing = pricingFor(brief, context.live);
  const limit = brief.budget && convert(brief.budget, "USD", pricing.rates)?.amount;
  if (limit === undefined) return [];
  const about = (usd: number) => `about ${formatMoney(estimated(usd, pricing))}`;
  const simplest = (other: Brief) =>
    likelyUsd(other, planRoute(other, { now: context.now }).items, pricingFor(other, context.live), 0);
  const { items, sojourns } = planRoute(brief, context);
  const [usual, simple] = [
    likelyUsd(brief, items, pricing, usualStandard(brief)),
    likelyUsd(brief, items, pricing, 0),
  ];
  const remedies = [
    `Raise the budget to ${about(usual)}, or to ${about(simple)} with budget rooms and simple meals.`,
  ];
  if (simple <= limit)
    return [
      `Keep to budget rooms, simple meals and free sights: ${about(simple)}.`,
      `Raise the budget to ${about(usual)}.`,
    ];

  if (pricing.cabin !== "economy") {
    const usd = simplest({ ...brief, cabin: "economy" });
    if (usd <= limit) remedies.push(`Fly economy: from ${about(usd)}.`);
  }
  const nights = sojourns.reduce((all, sojourn) => all + sojourn.nights, 0);
  const fare = simplest(shortened(brief, sojourns.length));
  if (fare > limit)
    remedies.push(
      `Go somewhere nearer or cheaper: even the shortest version of this trip is ${about(fare)}.`,
    );
  else if (!brief.bookings?.length) {
    const perNight = (simple - fare) / Math.max(1, nights - sojourns.length);
    const fitting = sojourns.length + Math.floor((limit - fare) / perNight);
    remedies.unshift(
      `Stay ${count(fitting, "night")} instead of ${nights}, in budget rooms: ${about(fare + (fitting - sojourns.length) * perNight)}.`,
    );
  }
  return remedies;
}
