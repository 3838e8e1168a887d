import type { Brief } from "@/lib/trip/brief";
import { convert, priceRange } from "@/lib/trip/basics/money";
import type { Budget, Item, TripSojourn } from "@/lib/trip/trip";
import { joiningAdults, partyOf } from "@/lib/trip/wishes/party";
import type { Pricing } from "./route/prices";
import { isLeg } from "@/lib/trip/items";
import { epochMs } from "@/lib/trip/basics/time";

type Range = Budget["total"];

function costOf(items: Item[], { currency, rates }: Pricing): Range {
  const ranges = items.flatMap(({ price, basis }) => {
    const own = price && convert(price, currency, rates);
    if (!own) return [];
    return basis === "estimate" ? priceRange(own) : { low: own, high: own };
  });
  const total = (end: keyof Range) => ranges.reduce((sum, range) => sum + range[end].amount, 0);
  return { low: total("low"), high: total("high") };
}

/** What those from each place pay: their own journeys there and back, and all else by the head. The shares add up to the total. */
export function withShares(
  budget: Budget,
  brief: Brief,
  items: Item[],
  sojourns: TripSojourn[],
  pricing: Pricing,
): Budget {
  const [first, last] = [sojourns[0], sojourns.at(-1)];
  if (!brief.joiners?.length || !first || !last) return budget;
  const { size } = partyOf(brief);
  const isThereOrBack = (item: Item) =>
    isLeg(item) &&
    !item.joiner &&
    (epochMs(item.start) < epochMs(first.arrive) || epochMs(item.start) >= epochMs(last.leave));
  const joining = brief.joiners.map(({ from, adults = 1 }, index) => ({
    from: from.name,
    people: adults,
    own: costOf(
      items.filter(({ id }) => id.startsWith(`joiner:${index + 1}:`)),
      pricing,
    ),
  }));
  const journeys = costOf(
    items.filter((item) => item.joiner ?? isThereOrBack(item)),
    pricing,
  );
  const shares = joining.map(({ from, people, own }) => {
    const share = (end: keyof Range) =>
      Math.round(own[end] + (Math.max(0, budget.total[end] - journeys[end]) * people) / size);
    return { from, people, low: share("low"), high: share("high") };
  });
  const rest = (end: keyof Range) => shares.reduce((left, share) => left - share[end], budget.total[end]);
  const home = {
    from: (brief.origin ?? first.place).name,
    people: size - joiningAdults(brief),
    low: rest("low"),
    high: rest("high"),
  };
  return { ...budget, shares: [home, ...shares] };
}
