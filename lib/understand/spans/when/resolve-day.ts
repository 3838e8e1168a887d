import { addDays, daysBetween } from "@/lib/trip/basics/time";
import { dateOf, partsOf, weekdayFrom, wholeMonth } from "../../calendar";
import type { SaidDay } from "../../grammar/meaning";

type Frame = {
  today: string;
  /** The day is looked for from here on, and up to `to` if that can be done. */
  from?: string;
  to?: string;
  /** The date that it replaces. A bare day or weekday is the one nearest to this. */
  near?: string;
};

/** Past this, "back on the 15th" after "leave on the 20th" is more likely a slip than next month. */
const LONGEST_ROLL_DAYS = { month: 24, year: 180 };

/** The date that a partly given day stands for; undefined when there is none, as with 31 February. */
export function resolveDay(said: SaidDay, { today, from, to, near }: Frame): string | undefined {
  const { year, month, day, weekday, ofTrip } = said;
  if (ofTrip !== undefined)
    return ofTrip < 0 ? to : from && ofTrip < 1000 ? addDays(from, Math.round(ofTrip) - 1) : undefined;
  if (said.endOfMonth) {
    const start = partsOf(from ?? near ?? today);
    return wholeMonth(start.year + Number(!!month && month < start.month), month ?? start.month).to;
  }
  if (day === undefined)
    return weekday ? resolveWeekday(weekday, said.counted, { today, from, near }) : undefined;
  if (month !== undefined && month > 12) return undefined;
  if (year && month) return dateOf(year, month, day);

  const base = partsOf(from ?? near ?? today);
  const steps = !from && near ? [-1, 0, 1] : [0, 1];
  const candidates = steps.flatMap(
    (step) =>
      (month ? dateOf(base.year + step, month, day) : dateOf(base.year, base.month + step, day)) ?? [],
  );
  if (from) {
    const later = candidates.find((date) => date >= from);
    const plausible =
      later &&
      (later <= (to ?? "") || daysBetween(from, later) <= LONGEST_ROLL_DAYS[month ? "year" : "month"]);
    return plausible ? later : candidates[0];
  }
  const ahead = candidates.filter((date) => date >= today);
  if (!near) return ahead[0];
  const sameMonth = month
    ? undefined
    : ahead.find((date) => date.startsWith(near.slice(0, 7)) && Math.abs(daysBetween(near, date)) <= 21);
  return (
    sameMonth ?? ahead.sort((a, b) => Math.abs(daysBetween(near, a)) - Math.abs(daysBetween(near, b)))[0]
  );
}

function resolveWeekday(weekday: number, counted: SaidDay["counted"], { today, from, near }: Frame): string {
  const first = weekdayFrom(counted === "this" ? today : addDays(today, 1), weekday);
  if (from) return counted && first >= from ? first : weekdayFrom(from, weekday);
  const nearest = near && !counted ? weekdayFrom(addDays(near, -3), weekday) : first;
  return nearest > today ? nearest : first;
}
