import { fitOn } from "../../purpose/season";
import type { Candidate } from "../candidates";
import { countOf, type DayPlan } from "../day-plan";
import { type Pass, placedIds } from "./pass";
import { withOuting } from "./purpose-days";

function suits(
  { sight }: Candidate,
  { frame: { date, sojourn }, isWet }: DayPlan,
  isAgain: boolean,
): boolean {
  const [kind] = sight?.tags ?? [];
  if (!kind) return !isAgain;
  if (isWet) return false;
  return kind === "hiking"
    ? !isAgain && fitOn(date, "hiking", sojourn.place) === "good"
    : !isAgain || fitOn(date, "beach", sojourn.place) === "good";
}

/** Where no sights are known, gives each empty day a generic outing. Only a warm sea is offered more than once. */
export const fillOpenDays: Pass = (days, { open }) => {
  if (open.length === 0) return days;
  const taken = placedIds(days);
  return days.map((day) => {
    if (!day.isFresh || day.room.visits === 0 || countOf(day) > 0) return day;
    let filled: DayPlan | undefined;
    for (const outing of open) {
      const isAgain = taken.has(outing.draft.id);
      if (suits(outing, day, isAgain) && (day.isFull || !isAgain)) filled ??= withOuting(day, outing, taken);
    }
    return filled ?? day;
  });
};
