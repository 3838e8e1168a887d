import { placeKey } from "@/lib/trip/geo";
import type { Change } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { count, listOf } from "@/lib/trip/words";

/** Each completes "That would…". */
export type Losses = { bookings: string[]; plan: string[] };

const dropping = (what: string, names: string[]) =>
  names.length > 0 ? [`drop ${what}${listOf(names)}`] : [];

/** What a change would throw away, beside the items and stops that its operations name. */
export function lossesOf(before: State, after: State, operations: Change[]): Losses {
  const named = new Set(operations.flatMap((operation) => ("itemId" in operation ? operation.itemId : [])));
  const left = new Set(after.trip?.items.map(({ id }) => id));
  const gone = (before.trip?.items ?? []).filter(({ id }) => !left.has(id) && !named.has(id));
  const namesBookings = operations.some(
    (operation) =>
      operation.op === "book" || (operation.op === "update_brief" && "bookings" in operation.changes),
  );
  const booked = namesBookings ? [] : gone.filter(({ basis }) => basis === "booked");
  const byHand = gone.filter(({ basis, pinned }) => pinned && basis !== "booked");

  const stops = before.brief?.stops.map(({ place }) => place) ?? [];
  const kept = new Set(after.brief?.stops.map(({ place }) => placeKey(place)));
  const namesStops = operations.some(({ op }) => op === "drop_stop" || op === "replace_stop");
  const dropped = namesStops ? [] : stops.filter((place) => !kept.has(placeKey(place)));
  const [days = 0, daysLeft = 0] = [before, after].map(({ trip }) => trip?.days?.length);
  return {
    bookings: dropping(
      "what you booked: ",
      booked.map(({ title }) => title),
    ),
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
