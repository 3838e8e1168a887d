import { findCountry } from "@/lib/atlas/countries";
import { priceFactor } from "@/lib/atlas/guide/events";
import { destinationFor, destinationServedBy } from "@/lib/atlas/guide/guide";
import { bundledRates } from "@/lib/atlas/rates";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import { isInSeason } from "../purpose/purpose-at";
import type { Brief } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { LiveData, Rates } from "@/lib/trip/facts/live-data";
import { convert, roundEstimate } from "@/lib/trip/basics/money";
import { type Party, partyOf } from "@/lib/trip/wishes/party";
import { addDays } from "@/lib/trip/basics/time";
import type { Money, Place } from "@/lib/trip/basics/values";
import { costLevel, dailyCosts, type Standard } from "./costs";
import type { Step } from "./ways/way";

export type Pricing = { party: Party; cabin: NonNullable<Brief["cabin"]>; currency: string; rates: Rates };

/** The traveller's currency is the budget's, or else that of home; without a rate for either, dollars. */
export function pricingFor(brief: Brief, live?: LiveData): Pricing {
  const rates = live?.rates ?? bundledRates;
  const home = brief.origin ?? (brief.alreadyThere ? brief.stops[0]?.place : undefined);
  const wanted = [brief.budget?.currency, home && findCountry(home.country)?.currency];
  const currency = wanted.find((code) => code && rates.perUsd[code]) ?? "USD";
  return { party: partyOf(brief), cabin: brief.cabin ?? "economy", currency, rates };
}

export const fromUsd = (usd: number, { currency, rates }: Pricing) => usd * (rates.perUsd[currency] ?? 1);

export const estimated = (usd: number, pricing: Pricing): Money => ({
  amount: roundEstimate(fromUsd(usd, pricing)),
  currency: pricing.currency,
});

/** A price for one, for so many: the whole party unless said. */
export function forParty(each: Money, { party, currency, rates }: Pricing, count = party.size): Money {
  const one = convert(each, currency, rates) ?? each;
  return { ...one, amount: roundEstimate(one.amount * count) };
}

/** The party in adults, where an infant and a child under twelve each count for a share of one. */
export const adultsIn = ({ adults, childAges }: Party, infant: number, child: number) =>
  childAges.reduce((sum, age) => sum + (age < 2 ? infant : age < 12 ? child : 1), adults);

/** Each cabin's multiple of the economy fare, on a short flight and on a long one. */
const CABINS = {
  economy: [1, 1],
  premium_economy: [1.5, 2.1],
  business: [2.8, 4.5],
  first: [3.2, 8],
} as const;
const ROADSIDE_ROOM_USD = 75;
const PEAK = /-(06-[23]|07-|08-|12-(1[89]|[23])|01-0[1-3])/;

/** Fares rise by this share of what rooms do, since airlines can add seats. */
const FARE_SHARE_OF_RISE = 0.4;

/** The school holidays, or an event or a season at either end, whichever raises fares most. */
function fareFactor({ from, to }: Step, date: string): number {
  const rooms = [from, to].map(({ iata = "" }) =>
    priceFactor(destinationServedBy(iata), { from: date, to: date }),
  );
  return Math.max(PEAK.test(date) ? 1.25 : 1, 1 + FARE_SHARE_OF_RISE * (Math.max(...rooms) - 1));
}

function fareUsd(step: Step, date: string, cabin: Pricing["cabin"]): number {
  const { from, to, connections = 0 } = step;
  const km = distanceKm(from, to);
  const level = (costLevel(from.country) + costLevel(to.country)) / 2;
  const isLong = km > 4500;
  const market = isLong ? 1.12 : Math.min(1.05, 0.55 + 0.33 * level);
  const fare = (60 + 0.05 * km + 45 * connections) * market;
  return fare * CABINS[cabin][isLong ? 1 : 0] * fareFactor(step, date);
}

/** For the whole party. */
export function stepUsd(step: Step, date: string, { party, cabin }: Pricing): number {
  const km = distanceKm(step.from, step.to);
  const level = Math.min(1.5, (costLevel(step.from.country) + costLevel(step.to.country)) / 2);
  const seats = adultsIn(party, 0, 0.6);
  if (step.guide?.usd !== undefined) return step.guide.usd * seats;
  const perKm = (rate: number) => rate * level * (Math.min(km, 500) + 0.45 * Math.max(0, km - 500));
  const usd = {
    plane: () => fareUsd(step, date, cabin) * adultsIn(party, 0.1, 0.9),
    train: () => (5 + perKm(step.highSpeed ? 0.2 : 0.13) * Math.min(1, level + 0.1)) * seats,
    bus: () => (4 + perKm(0.08)) * seats,
    ferry: () => (8 * level + perKm(0.3)) * seats,
    transit: () => (3 + 0.35 * km) * level * seats,
    taxi: () => (6 + 1.7 * km) * level * Math.ceil(party.size / 4),
    car: () =>
      0.15 * km * Math.ceil(party.size / 5) + (step.nights ?? 0) * ROADSIDE_ROOM_USD * level * party.rooms,
    walk: () => 0,
    bike: () => 0,
  };
  return usd[step.mode]();
}

/** The party's rooms for these nights. A bed for a child makes a double room dearer. */
export function roomsUsd(
  place: Place,
  standard: Standard,
  party: Party,
  checkIn: string,
  nights: number,
): number {
  const destination = destinationFor(place);
  const resort = destination ? undefined : skiAreaAt(place);
  const season =
    resort && isInSeason(resort.season, checkIn.slice(5))
      ? resort.roomFactor
      : priceFactor(destination, { from: checkIn, to: addDays(checkIn, nights - 1) });
  const extraBeds = Math.max(0, adultsIn(party, 0, 1) - 2 * party.rooms);
  return nights * season * dailyCosts(place, standard).room * (party.rooms + 0.2 * extraBeds);
}
