import { framesOf } from "@/lib/trip/day/frame";
import { withFrontDeskTimes } from "@/lib/trip/day/front-desk";
import { isOuting } from "@/lib/trip/items";
import { localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import type { Plan } from "../plan";

/** Restores the outings of all other days. A mishap must not move them, since their tickets may be bought. */
export function withinDay(date: string, before: Plan, { brief, trip }: Plan): Plan {
  const isOfAnotherDay = (item: Item) => isOuting(item) && localDate(item.start) !== date;
  const items = [
    ...trip.items.filter((item) => !isOfAnotherDay(item)),
    ...before.trip.items.filter(isOfAnotherDay),
  ];
  return { brief, trip: { ...trip, items: withFrontDeskTimes(items, framesOf(brief, trip.sojourns)) } };
}
