import { findCountry } from "@/lib/atlas/countries";
import { bundledRates } from "@/lib/atlas/rates";
import type { Brief } from "@/lib/trip/brief";
import type { LiveData } from "@/lib/trip/live-data";
import { convert, roundEstimate } from "@/lib/trip/money";
import { partyOf } from "@/lib/trip/party";
import type { Sight } from "@/lib/trip/sight";
import type { Money } from "@/lib/trip/values";

/** The middle of each band, for an adult. */
const BAND_USD = { free: 0, low: 10, mid: 26, high: 65 };
const FREE_UNDER = 4;
const HALF_PRICE_UNDER = 16;

/** Prices a sight for the whole party, where its band is known. */
export function ticketPrice(brief: Brief, live?: LiveData): (sight: Sight) => Money | undefined {
  const { adults, childAges } = partyOf(brief);
  const tickets = childAges.reduce(
    (sum, age) => sum + (age < FREE_UNDER ? 0 : age < HALF_PRICE_UNDER ? 0.5 : 1),
    adults,
  );
  const currency = brief.budget?.currency ?? findCountry(brief.origin?.country ?? "US")?.currency ?? "USD";
  return ({ price }) => {
    if (!price) return undefined;
    const usd = { amount: BAND_USD[price] * tickets, currency: "USD" };
    const money = convert(usd, currency, live?.rates ?? bundledRates) ?? usd;
    return { ...money, amount: roundEstimate(money.amount) };
  };
}
