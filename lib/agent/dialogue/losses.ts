import { isStranded } from "@/lib/apply/keep-bookings";
import { placeKey } from "@/lib/trip/basics/geo";
import type { Change } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import type { Item } from "@/lib/trip/trip";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import { count, listOf } from "@/lib/trip/wording/words";

/** Each completes "That would…". */
export type Losses = { bookings: string[]; plan: string[]; stranded: Item[] };

const DAYS_IN_TRANSIT = 2;

const dropping = (what: string, names: string[]) =>
  names.length > 0 ? [`drop ${what}${listOf(names)}`] : [];

/** The bookings and the items placed by hand that a trip had, and no longer has. */
export function ownItemsLost(before: State, after: State): Item[] {
  const left = new Set(after.trip?.items.map(({ id }) => id));
  return (before.trip?.items ?? []).filter(
    ({ id, basis, pinned, chosen, ordered }) =>
      (basis === "booked" || pinned || chosen || ordered) && !left.has(id),
  );
}

/** A booking keeps its date, so new dates far from it give a trip that runs from the one to the other. */
function isStretched({ brief, trip }: State): boolean {
  const nights = brief?.bookings?.length ? nightsOf(brief) : undefined;
  return nights !== undefined && (trip?.days?.length ?? 0) > 2 * (nights + 1) + DAYS_IN_TRANSIT;
}

/** The bookings that stay in the trip, though the stop that they are for has left it. */
function strandedBy({ brief: was, trip }: State, { brief }: State): Item[] {
  if (!was || !brief) return [];
  return (trip?.items ?? []).filter(
    (item) => brief.bookings?.some(({ id }) => id === item.id) && isStranded(item, was, brief),
  );
}

/** What a change would throw away, beside the items and stops that its operations name. */
export function lossesOf(before: State, after: State, operations: Change[]): Losses {
  const named = new Set(operations.flatMap((operation) => ("itemId" in operation ? operation.itemId : [])));
  const gone = ownItemsLost(before, after).filter(({ id }) => !named.has(id));
  const namesBookings = operations.some(
    (operation) =>
      operation.op === "book" || (operation.op === "update_brief" && "bookings" in operation.changes),
  );
  const booked = namesBookings ? [] : gone.filter(({ basis }) => basis === "booked");
  const byHand = gone.filter(({ basis }) => basis !== "booked");

  const stops = before.brief?.stops.map(({ place }) => place) ?? [];
  const kept = new Set(after.brief?.stops.map(({ place }) => placeKey(place)));
  const namesStops = operations.some(({ op }) => op === "drop_stop" || op === "replace_stop");
  const dropped = namesStops ? [] : stops.filter((place) => !kept.has(placeKey(place)));
  const [days = 0, daysLeft = 0] = [before, after].map(({ trip }) => trip?.days?.length);
  const stranded = namesBookings ? [] : strandedBy(before, after);
  return {
    stranded,
    bookings: [
      ...(stranded.length > 0
        ? [`leave you no use for what you booked: ${listOf(stranded.map(({ title }) => title))}`]
        : []),
      ...dropping(
        "what you booked: ",
        booked.map(({ title }) => title),
      ),
      ...(!namesBookings && !after.question && isStretched(after) && !isStretched(before)
        ? [`stretch the trip to ${daysLeft} days, since what you booked keeps its date`]
        : []),
    ],
    plan: [
      ...dropping("", dropped.length * 2 >= stops.length ? dropped.map(({ name }) => name) : []),
      ...(!namesStops && daysLeft * 2 < days
        ? [`cut the trip from ${days} days to ${count(daysLeft, "day")}`]
        : []),
      ...dropping(
        "what you placed yourself: ",
        byHand.map(({ title }) => title),
      ),
    ],
  };
}
