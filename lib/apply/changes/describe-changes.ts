import { differencesOf } from "@/lib/trip/wording/differences";
import { isSame } from "@/lib/trip/basics/is-same";
import { notice, wordAll } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import type { State } from "@/lib/trip/state";
import type { Trip } from "@/lib/trip/trip";
import { invalidates } from "@/lib/trip/wishes/fields";
import { bookingChanges } from "./bookings";
import { compare } from "./compare";
import { journeyChanges } from "./journeys";
import { outingChanges } from "./outings";
import { dateChanges, stopChanges } from "./route";
import { partyChanges, wishChanges } from "./wishes";

type Plan = Pick<State, "brief" | "trip">;

/** Everything in which one plan differs from another, the weightiest first. Either may be a brief with no trip yet. */
export function describeChanges(before: Plan, after: Plan): Notice[] {
  const differences = differencesOf(before.brief, after.brief);
  const trips = before.trip && after.trip && compare(before.trip, after.trip);
  const mayCost = differences.some(({ field }) => invalidates("prices")(field));
  return [
    ...wishChanges(differences.filter(({ field }) => field === "origin")),
    ...dateChanges(differences, trips),
    ...stopChanges(before.brief?.stops ?? [], after.brief?.stops ?? [], trips),
    ...partyChanges(before.brief, after.brief),
    ...wishChanges(differences.filter(({ field }) => field !== "origin")),
    ...bookingChanges(before.brief?.bookings ?? [], after.brief?.bookings ?? []),
    ...(trips
      ? [
          ...journeyChanges(trips),
          ...outingChanges(trips),
          ...totalChange(trips.before, trips.after, mayCost),
        ]
      : []),
  ];
}

/** The trip with its list of what changed. */
export const withChanges = (trip: Trip, changes: Notice[]): Trip => ({
  ...trip,
  changes: wordAll(changes),
  notices: { ...trip.notices, changes },
});

/** The new total. An unchanged one is reported too where the change might have cost something. */
function totalChange({ budget: was }: Trip, { budget, items }: Trip, mayCost: boolean): Notice[] {
  if (!budget) return [];
  const { total, currency } = budget;
  const isUnchanged = was?.currency === currency && isSame(was.total, total);
  if (isUnchanged && !mayCost) return [];
  const isPartial = items.some(({ basis, kind, price }) => basis === "booked" && kind !== "meal" && !price);
  return [
    notice("change.total", {
      ...total,
      currency,
      isSame: isUnchanged || undefined,
      isPartial: isPartial || undefined,
    }),
  ];
}
