import type { Sight } from "@/lib/trip/sight";
import type { Money } from "@/lib/trip/values";
import { estimated, type Pricing } from "../route/prices";

/** The middle of each band, for an adult. */
const BAND_USD = { free: 0, low: 10, mid: 26, high: 65 };
const FREE_UNDER = 4;
const HALF_PRICE_UNDER = 16;

const shareAt = (age: number) => (age < FREE_UNDER ? 0 : age < HALF_PRICE_UNDER ? 0.5 : 1);

/** For the whole party, where the sight's band is known. */
export function ticketPrice({ price }: Sight, pricing: Pricing): Money | undefined {
  const { adults, childAges } = pricing.party;
  const tickets = childAges.reduce((sum, age) => sum + shareAt(age), adults);
  return price && estimated(BAND_USD[price] * tickets, pricing);
}
