import type { Temporal } from "temporal-polyfill";
import type { Steps } from "@/lib/steps";
import { isJourney } from "@/lib/trip/booking";
import { recheck } from "@/lib/trip/checks/check";
import { placeKey } from "@/lib/trip/basics/geo";
import { isLeg, isOuting } from "@/lib/trip/items";
import type { Change } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import { epochMs, formatDate, localDate, sortByStart, zonedAt } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Plan } from "./plan";

const asOf = (trip: Trip, now?: number): Trip => ({
  ...trip,
  sojourns: trip.sojourns?.map((sojourn) =>
    withoutBlanks({ ...sojourn, asOf: now === undefined ? undefined : zonedAt(now, sojourn.place.timeZone) }),
  ),
});

/** The ids of the items that have begun. A delayed or rebooked journey, and all after it, count as not begun. */
function begunBy(now: number, { items }: Trip, operations: Change[]): Set<string> {
  const named = new Set(
    operations.flatMap(
      (operation) =>
        ("itemId" in operation && operation.op !== "note" && operation.op !== "pin" && operation.itemId) ||
        [],
    ),
  );
  const late = operations.flatMap((operation) =>
    items.flatMap((item) => {
      if (operation.op === "book")
        return item.id === operation.booking.id && !isOuting(item) && item.kind !== "stay"
          ? epochMs(item.start)
          : [];
      const isLate = operation.op === "delay" && item.id === operation.itemId;
      return isLate && epochMs(item.end) + operation.minutes * 60_000 > now ? epochMs(item.start) : [];
    }),
  );
  const since = Math.min(now, ...late);
  // What is still going on may be ended or changed by name, and a stay may grow or shrink until it is over.
  const isSettled = (item: Item) => epochMs(item.end) <= now || (item.kind !== "stay" && !named.has(item.id));
  return new Set(items.filter((item) => epochMs(item.start) < since && isSettled(item)).map(({ id }) => id));
}

function refuseIfPast(operation: Change, past: Item[], today: string): void {
  const item =
    operation.op === "note" || operation.op === "pin"
      ? undefined
      : past.find(({ id }) => "itemId" in operation && id === operation.itemId);
  if (item)
    throw new RefusedEdit(
      `${item.title} has already happened, so it stays as it was.${item.kind === "visit" ? " If you missed it, add it to a later day." : ""}`,
    );
  const dates =
    operation.op === "swap_days"
      ? [operation.first, operation.second]
      : "date" in operation && operation.op !== "note" && operation.date
        ? [operation.date]
        : [];
  const gone = dates.find((date) => date < today);
  if (gone) throw new RefusedEdit(`${formatDate(gone)} is over, so it stays as it was.`);
}

/**
 * Runs a change to a trip that is under way, so that what has begun stays as it is and nothing new goes before now.
 * A new first day or a new plan says that the trip has not begun after all, and a trip that is over may be reused.
 */
export function* keepingPast(
  before: State & Plan,
  operations: Change[],
  clock: Temporal.ZonedDateTime,
  change: (held: State & Plan) => Steps<State>,
): Steps<State> {
  const { brief, trip } = before;
  const now = clock.epochMilliseconds;
  const isUnderWay =
    trip.items.some(({ start }) => epochMs(start) < now) && trip.items.some(({ end }) => epochMs(end) > now);
  const startsAfresh = operations.some(
    (operation) =>
      operation.op === "write_plan" ||
      (operation.op === "shift_dates" && operation.only !== "end") ||
      (operation.op === "update_brief" &&
        (operation.changes.window ??
          (operation.changes.departDate !== undefined && operation.changes.departDate !== brief.departDate))),
  );
  if (!isUnderWay || startsAfresh) return yield* change(before);

  const begun = begunBy(now, trip, operations);
  const past = trip.items.filter(({ id }) => begun.has(id));
  const reached = trip.sojourns?.filter(({ arrive }) => epochMs(arrive) < now) ?? [];
  const today = localDate(zonedAt(now, reached.at(-1)?.place.timeZone ?? clock.timeZoneId));
  for (const operation of operations) refuseIfPast(operation, past, today);

  const items = trip.items.map((item) =>
    begun.has(item.id) && isOuting(item) ? { ...item, pinned: true } : item,
  );
  const after = yield* change({ ...before, trip: asOf({ ...trip, items }, now) });
  if (!after.brief || !after.trip || after.question) return { ...after, trip };

  const left = reached.find(({ place, arrive }, at) => {
    const still = after.trip?.sojourns?.[at];
    return (
      !still ||
      placeKey(still.place) !== placeKey(place) ||
      (at > 0 && localDate(still.arrive) < localDate(arrive))
    );
  });
  if (left)
    throw new RefusedEdit(
      `You have already reached ${left.place.name}, so the trip up to there stays as it was. For another trip, give its dates too.`,
    );

  const known = new Map(trip.items.map((item) => [item.id, item]));
  const mayStay = (item: Item) =>
    epochMs(item.start) >= now ||
    item.basis === "booked" ||
    item.kind === "stay" ||
    (known.has(item.id) && (!isOuting(item) || epochMs(known.get(item.id)?.start ?? item.start) < now));
  // Whoever is stranded today needs the room again, and the way to the airport again.
  const isPutOff = (item: Item) => {
    const was = localDate(known.get(item.id)?.end ?? item.end);
    return !isOuting(item) && was >= today && localDate(item.end) > was;
  };
  for (const { id } of after.trip.items.filter(isPutOff)) begun.delete(id);
  const isRebooked = operations.some((operation) => operation.op === "book" && isJourney(operation.booking));
  const planned = new Set(after.trip.items.map(({ id }) => id));
  const isReplaced = (item: Item) =>
    isRebooked && isLeg(item) && localDate(item.end) >= today && !planned.has(item.id);
  const over = past.filter((item) => begun.has(item.id) && !isReplaced(item));
  const rest = after.trip.items.filter((item) => !begun.has(item.id));
  const early = rest.find((item) => !mayStay(item) && item.chosen);
  if (early) throw new RefusedEdit(`${early.title} would start at a time that has already passed.`);
  const kept = asOf({ ...after.trip, items: sortByStart([...over, ...rest.filter(mayStay)]) });
  const { problems } = recheck(after.brief, kept);
  const mended = new Map(after.trip.problems.map((problem) => [problem.message, problem]));
  // Nothing can be done now about what went wrong earlier.
  const ahead = problems
    .filter(({ itemId = "" }) => !begun.has(itemId))
    .map((problem) => mended.get(problem.message) ?? problem);
  return { ...after, trip: { ...kept, problems: ahead } };
}
