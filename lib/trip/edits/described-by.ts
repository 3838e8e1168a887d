import { directionsTo, type Draft, unusedId } from "../items";
import { slugOf } from "../basics/names";
import type { ItemOperation } from "../operations";
import type { Trip } from "../trip";
import type { Venue } from "../facts/venue";
import { DINNER, type Occasion, occasionOf } from "./occasions";

/** Only the server gives a `venue`: the schema of an operation has no such field. */
export type Add = Extract<ItemOperation, { op: "add" }> & { venue?: Venue };

/** What is known of the thing that an `add` names. The server may know a sight that the page does not. */
export type Known = { draft: Draft; minutes: number };

const USUAL_MINUTES = 90;
const ANY_TIME = { from: "09:30", until: "22:00" };

/** All that can be told from the operation alone. */
export function describedBy(
  { title, kind, place, address, start }: Add,
  trip: Trip,
): Known & { occasion?: Occasion } {
  const occasion = occasionOf(title) ?? (kind === "meal" && !start ? DINNER : undefined);
  const byClock =
    start && start >= "17:00" ? "dinner" : start && start >= "11:30" && start < "15:00" ? "lunch" : undefined;
  const meal = occasion?.meal ?? (kind === "meal" ? byClock : undefined);
  const draft: Draft = {
    id: unusedId(`added-${slugOf(title)}`, new Set(trip.items.map(({ id }) => id))),
    kind: kind ?? (meal ? "meal" : place ? "visit" : "other"),
    title,
    basis: "estimate",
    source: "Added by you",
    suits: occasion?.suits ?? ANY_TIME,
    ...(address && { address }),
    ...(meal && { meal }),
    ...(place && { place, links: [directionsTo(place)] }),
  };
  return { draft, minutes: occasion?.minutes ?? USUAL_MINUTES, occasion };
}
