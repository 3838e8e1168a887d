import type { Sight } from "@/lib/trip/facts/sight";
import type { Hop } from "@/lib/trip/trip";
import type { Money } from "@/lib/trip/basics/values";
import { costLevel } from "../route/costs";
import { adultsIn, estimated, type Pricing } from "../route/prices";

/** For an adult at price level 1, and the ends of the band that no price level takes it beyond. */
const BANDS_USD = {
  free: { usual: 0, least: 0, most: 0 },
  low: { usual: 10, least: 3, most: 14 },
  mid: { usual: 24, least: 17, most: 32 },
  high: { usual: 55, least: 45, most: 75 },
};
/** At price level 1. The bigger the park, the longer its day and the dearer its gate. */
const THEME_PARK_USD_AN_HOUR = 12;
/** At price level 1, for a seat; and for a car, which has to be hired unless the whole stay is by car. */
const FARE_USD_AN_HOUR = { train: 10, ferry: 18, other: 8 };
const CAR_USD = { anHour: 9, hire: 55, withDriverAnHour: 55 };

const shareAt = (age: number, isRides: boolean) =>
  isRides ? (age < 3 ? 0 : 0.9) : age < 4 ? 0 : age < 16 ? 0.5 : 1;

/** In the traveller's currency. One ticket is rounded, so that two cost twice as much. */
function entry({ price, tags, minutes }: Sight, level: number, pricing: Pricing): number | undefined {
  if (!price) return undefined;
  const isRides = price === "high" && tags[0] === "theme parks";
  const { usual, least, most } = BANDS_USD[price];
  const adult = isRides
    ? Math.max(least, (THEME_PARK_USD_AN_HOUR * level * minutes) / 60)
    : Math.min(most, Math.max(least, usual * level));
  const { adults, childAges } = pricing.party;
  const tickets = childAges.reduce((sum, age) => sum + shareAt(age, isRides), adults);
  return Math.round(estimated(adult, pricing).amount * tickets);
}

function fareUsd({ minutes, mode }: Hop, level: number, hasCar: boolean, { party }: Pricing): number {
  const hours = (2 * minutes) / 60;
  if (mode === "car")
    return (CAR_USD.anHour * hours + (hasCar ? 0 : CAR_USD.hire)) * level * Math.ceil(party.size / 5);
  if (mode === "taxi") return CAR_USD.withDriverAnHour * hours * level * Math.ceil(party.size / 4);
  const rate = FARE_USD_AN_HOUR[mode === "train" || mode === "ferry" ? mode : "other"];
  return rate * hours * level * adultsIn(party, 0, 0.6);
}

type Outing = { sight: Sight; country: string; journey?: Hop; hasCar: boolean };

/** For the whole party: the entry where its band is known, and for a day trip the way there and back. */
export function ticketPrice(
  { sight, country, journey, hasCar }: Outing,
  pricing: Pricing,
): Money | undefined {
  const level = costLevel(country);
  const tickets = entry(sight, level, pricing);
  if (tickets === undefined && !journey) return undefined;
  const fares = estimated(journey ? fareUsd(journey, level, hasCar, pricing) : 0, pricing);
  return { ...fares, amount: fares.amount + (tickets ?? 0) };
}
