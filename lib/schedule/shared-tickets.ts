import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Item, TripSojourn } from "@/lib/trip/trip";
import { ticketPrice } from "./days/ticket-price";
import type { Pricing } from "./route/prices";

/** A sight that is on another's ticket costs nothing while that other is in the trip. */
export function withTicketsChargedOnce(items: Item[], sojourns: TripSojourn[], pricing: Pricing): Item[] {
  const shared = sojourns.flatMap(({ place }) =>
    (destinationFor(place)?.sights ?? []).flatMap((sight) =>
      sight.onTicketOf ? { sight, country: place.country } : [],
    ),
  );
  const isVisitTo = (name?: string) => (item: Item) => item.kind === "visit" && item.place?.name === name;
  return items.map((item) => {
    const outing = shared.find(({ sight }) => isVisitTo(sight.name)(item));
    const price =
      outing &&
      item.basis === "estimate" &&
      !item.journey &&
      ticketPrice({ ...outing, hasCar: false }, pricing);
    if (!price) return item;
    return {
      ...item,
      price: items.some(isVisitTo(outing.sight.onTicketOf)) ? { ...price, amount: 0 } : price,
    };
  });
}
