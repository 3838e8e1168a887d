import type { FlightOffer, LiveData } from "@/lib/trip/facts/live-data";
import { convert } from "@/lib/trip/basics/money";
import { epochMs, localDate, localMinutes, minutesBetween } from "@/lib/trip/basics/time";
import { hardship, isIn, type Wishes } from "./departure";
import { type Journey, journeyAt } from "./journey";
import { firstNightOf } from "./nights";
import type { Pricing } from "./prices";
import type { FlightSearch } from "./route";
import { least } from "./ways/way";

/** What a minute of travel, or of inconvenience, is worth to each traveller, in US dollars. */
const MINUTE_USD = 0.4;

/** The key holds the party and cabin too: an offer is only good for those it was asked for. */
export function searchFor({ hop, departs }: Journey, { party, cabin }: Pricing): FlightSearch | undefined {
  const { mode, from, to } = hop.way?.main ?? {};
  if (hop.booked.length > 0 || mode !== "plane" || !from?.iata || !to?.iata) return undefined;
  const date = localDate(departs);
  const key = [from.iata, to.iata, date, cabin, party.adults, ...party.childAges].join("-");
  return { key, from: from.iata, to: to.iata, date, adults: party.adults };
}

function onOffer(journey: Journey, offer: FlightOffer): Journey[] {
  const { way } = journey.hop;
  const [first, last] = [offer.segments[0], offer.segments.at(-1)];
  if (!way || !first || !last || first.from !== way.main.from.iata || last.to !== way.main.to.iata) return [];
  const main = { ...way.main, minutes: minutesBetween(first.start, last.end) };
  return main.minutes > 0
    ? [{ ...journeyAt(journey.hop, { ...way, main }, epochMs(first.start)), offer }]
    : [];
}

type Market = { live?: LiveData; pricing: Pricing };

/** Whether a real departure does what the estimate does: the same day, the part of day asked, and no night lost. */
export function standsInFor({ departs, leave, arrive }: Journey, estimate: Journey, wishes: Wishes): boolean {
  return (
    localDate(departs) === localDate(estimate.departs) &&
    (!wishes.part || isIn(wishes.part, localMinutes(departs))) &&
    epochMs(leave) >= Math.max(wishes.notBefore, Math.min(wishes.stayUntil ?? 0, epochMs(estimate.leave))) &&
    epochMs(arrive) <= Math.max(wishes.arriveBy ?? Infinity, epochMs(estimate.arrive)) &&
    (estimate.hop.role === "home" || firstNightOf(arrive) <= firstNightOf(estimate.arrive))
  );
}

/** Its minutes from door to door, and more for hard hours. */
export function burdenOf({ hop: { from, to }, leave, arrive }: Journey, wishes: Wishes): number {
  const hard = from && to ? hardship(epochMs(leave), from, epochMs(arrive), to, wishes) : 0;
  return minutesBetween(leave, arrive) + hard / 2;
}

/** The best offer that can stand in for the estimate. */
export function bestOffer(journey: Journey, wishes: Wishes, { live, pricing }: Market): Journey {
  const search = searchFor(journey, pricing);
  if (!search) return journey;
  const fitting = (live?.offers?.[search.key] ?? [])
    .flatMap((offer) => onOffer(journey, offer))
    .filter((option) => standsInFor(option, journey, wishes));
  const cost = (option: Journey) => {
    const usd = (option.offer && convert(option.offer.price, "USD", pricing.rates)?.amount) ?? Infinity;
    return usd + MINUTE_USD * burdenOf(option, wishes) * pricing.party.size;
  };
  return least(fitting, cost) ?? journey;
}
