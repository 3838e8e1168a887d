import { z } from "zod";
import { isSame } from "@/lib/trip/is-same";
import { newIn } from "@/lib/trip/notices/notice";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/time";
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

/** What a model is shown of a change: the days that differ, the total, and whatever is newly wrong. */
export function changeResult({ trip: was }: State, { trip }: State, doubts: string[] = []) {
  if (!trip) return {};
  const problems = newIn(trip.problems, was?.problems).map(({ message }) => message);
  const unmet = trip.unmet?.filter((line) => !was?.unmet?.includes(line)) ?? [];
  const [total, before] = [trip, was].map((each) => each && describeTotal(each));
  const warnings = [...doubts, ...problems, ...unmet];
  return {
    days: describeDays(trip, { on: (date) => !isSame(dayIn(trip, date), dayIn(was, date)) }) || undefined,
    total: before && before !== total ? `${total}, was ${before}` : total,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
