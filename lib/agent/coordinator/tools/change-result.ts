import { z } from "zod";
import { isSame } from "@/lib/trip/basics/is-same";
import { isHeld, isOuting } from "@/lib/trip/items";
import { newIn } from "@/lib/trip/notices/notice";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { describeDays, describeTotal } from "../../describe-state";

export const replySchema = z
  .string()
  .optional()
  .describe(
    "Your final answer. It ends the turn if the change goes in cleanly; omit it if you need the result",
  );

const dayIn = (trip: Trip | undefined, date: string) =>
  trip?.items.filter(({ start }) => localDate(start) === date).map(({ id, start, end }) => [id, start, end]);

/** In a trip whose days a model wrote, one that the scheduler has drafted stands out. */
function leftToScheduler(was: Trip | undefined, trip: Trip): string[] {
  if (!was?.items.some(({ writtenFor }) => writtenFor)) return [];
  const known = new Set(was.items.filter(({ writtenFor }) => !writtenFor).map(({ id }) => id));
  const drafted = trip.items.filter(
    (item) => isOuting(item) && !item.writtenFor && !isHeld(item) && !known.has(item.id),
  );
  const dates = [...new Set(drafted.map(({ start }) => localDate(start)))];
  return dates.length > 0
    ? [`Code drafted ${dates.join(", ")}. Write with days any that you can better.`]
    : [];
}

/** What a model is shown of a change: the days that differ, the total, and whatever is newly wrong. */
export function changeResult({ trip: was }: State, { trip }: State, doubts: string[] = []) {
  if (!trip) return {};
  const problems = newIn(trip.problems, was?.problems).map(({ message, remedies = [] }) =>
    trip.items.some(({ written }) => written) && remedies[0] ? `${message} Fix: ${remedies[0]}.` : message,
  );
  const unmet = trip.unmet?.filter((line) => !was?.unmet?.includes(line)) ?? [];
  const [total, before] = [trip, was].map((each) => each && describeTotal(each));
  const warnings = [...doubts, ...problems, ...unmet, ...leftToScheduler(was, trip)];
  return {
    days: describeDays(trip, { on: (date) => !isSame(dayIn(trip, date), dayIn(was, date)) }) || undefined,
    total: before && before !== total ? `${total}, was ${before}` : total,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
