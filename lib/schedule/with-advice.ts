import type { Brief } from "@/lib/trip/brief";
import { isLeg, isOuting } from "@/lib/trip/items";
import { notice } from "@/lib/trip/notices/notice";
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
    const each = item.basis === "estimate" && !isLeg(item) && item.kind !== "stay" && prices.get(item.id);
    return each
      ? { ...item, price: forParty(each, pricing), priceIs: item.kind === "meal" ? "rate" : "tariff" }
      : item;
  });
}

/** Unmet wishes that are inferred from our own sights' tags, and so cannot be trusted on days that a model planned. */
const GUESSED_UNMET = ["unmet.interest-unfit", "unmet.interest-unknown", "unmet.other", "unmet.few-free"];

/** Once a model has planned, a wish is unmet only where that is known, or where the model says so. */
export function stillUnmet(unmet: Notice[], { advice }: Brief, items: Item[], sojourns: TripSojourn[] = []) {
  const isModels = advice?.unmet !== undefined || items.some(({ writtenFor }) => writtenFor);
  const isWritten = (name: unknown) =>
    sojourns.some(
      ({ place, arrive, leave }) =>
        place.name === name &&
        items.some(({ writtenFor, start }) => writtenFor && start >= arrive && start < leave),
    );
  const known = unmet.filter(({ code, params: { place, title } }) => {
    if (code === "unmet.must-see-short")
      return !items.some((item) => item.writtenFor && item.title === title);
    if (code === "unmet.no-sights" || code === "unmet.few-sights") return !isWritten(place);
    return !isModels || !GUESSED_UNMET.includes(code);
  });
  return [...known, ...(advice?.unmet ?? []).map((text) => notice("unmet.said", { text }))];
}

const HOW_SIGHTS_ARE_CHOSEN = ["assumed.pace", "assumed.gentle-pace", "assumed.best-known"];

/** The trip's assumptions, less those about how sights are chosen if the scheduler chose none of the visits. */
export function stillAssumed({ assumptions, items }: Trip): Trip["assumptions"] {
  const visits = items.filter((item) => isOuting(item) && item.kind === "visit" && item.basis !== "booked");
  return visits.length > 0 && visits.every(({ writtenFor }) => writtenFor)
    ? assumptions?.filter(({ code = "" }) => !HOW_SIGHTS_ARE_CHOSEN.includes(code))
    : assumptions;
}
