import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { isOuting } from "@/lib/trip/items";
import type { Notice } from "@/lib/trip/notices/schema";
import type { Item, Trip, TripSojourn } from "@/lib/trip/trip";
import { forParty, type Pricing } from "./route/prices";

/** The outings at the prices that a model gave them. What was booked keeps its own. */
export function atAdvisedPrices(items: Item[], { advice }: Brief, pricing: Pricing): Item[] {
  const prices = new Map(
    advice?.tips?.flatMap(({ itemId, each }) => (itemId && each ? [[itemId, each]] : [])),
  );
  const rated = new Set(advice?.places?.flatMap(({ stay }) => (stay?.nightly ? stay.name : [])));
  if (prices.size + rated.size === 0) return items;
  return items.map((item): Item => {
    if (item.kind === "stay" && item.basis === "estimate" && rated.has(item.place?.name ?? ""))
      return { ...item, priceIs: "rate" };
    const each = item.basis === "estimate" && (isOuting(item) || item.onTheWay) && prices.get(item.id);
    return each
      ? { ...item, price: forParty(each, pricing), priceIs: item.kind === "meal" ? "rate" : "tariff" }
      : item;
  });
}

/** The scheduler knows only its own sights. A wish that a model has planned for, or a stop that it has filled, is met. */
export function stillUnmet(unmet: Notice[], { advice }: Brief, items: Item[], sojourns: TripSojourn[] = []) {
  const met = new Set(advice?.met?.map(fold));
  const isWritten = (name: unknown) =>
    sojourns.some(
      ({ place, arrive, leave }) =>
        place.name === name &&
        items.some(({ writtenFor, start }) => writtenFor && start >= arrive && start < leave),
    );
  return unmet.filter(({ code, params: { wish, interest, place, title } }) => {
    if (code === "unmet.must-see-short")
      return !items.some((item) => item.writtenFor && item.title === title);
    if (code === "unmet.no-sights" || code === "unmet.few-sights") return !isWritten(place);
    const named = code === "unmet.other" ? wish : interest;
    return typeof named !== "string" || !met.has(fold(named));
  });
}

const HOW_SIGHTS_ARE_CHOSEN = ["assumed.pace", "assumed.gentle-pace", "assumed.best-known"];

/** How the scheduler picks sights says nothing of a trip whose every visit was written by somebody else. */
export function stillAssumed({ assumptions, items }: Trip): Trip["assumptions"] {
  const visits = items.filter((item) => isOuting(item) && item.kind === "visit" && item.basis !== "booked");
  return visits.length > 0 && visits.every(({ writtenFor }) => writtenFor)
    ? assumptions?.filter(({ code = "" }) => !HOW_SIGHTS_ARE_CHOSEN.includes(code))
    : assumptions;
}
