import { localDate } from "../basics/time";
import type { Brief } from "../brief";
import type { Frame } from "../day/frame";
import { mealNear, takesInLunch } from "../day/meal-near";
import { mealKey, minutesOf, unusedId } from "../items";
import type { Item, Trip } from "../trip";
import { draftSlot, fitAnywhere, itemsOf } from "./fit-day";

const USUAL = {
  lunch: { minutes: 60, suits: { from: "12:00", until: "15:00" } },
  dinner: { minutes: 75, suits: { from: "18:30", until: "22:00" } },
};

const visitsIn = (outings: Item[]) => outings.filter(({ kind }) => kind === "visit");
const hasLunchIn = (visit: Item) => takesInLunch(minutesOf(visit), visit.journey);

/** A day that was empty, or whose long outing took in lunch, has no meals of its own. It gains them once it has visits. */
export function withMealsOwed(
  { brief, trip }: { brief: Brief; trip: Trip },
  frame: Frame,
  before: Item[],
  outings: Item[],
): Item[] {
  const { date, sojourn } = frame;
  const visits = visitsIn(outings);
  const wasPlanned = (sojourn.plannedFor?.[date]?.room.visits ?? 0) > 0;
  if (outings === before || visits.length === 0 || !wasPlanned || brief.asWritten) return outings;
  const isOwed = {
    lunch: (before.length === 0 || visitsIn(before).some(hasLunchIn)) && !visits.some(hasLunchIn),
    dinner: before.length === 0 && !brief.atHome,
  };
  return (["lunch", "dinner"] as const).reduce((day, meal) => {
    const key = mealKey(meal, date);
    const isSettled =
      trip.removed?.includes(key) ||
      day.some((item) => item.writtenFor || (item.kind === "meal" && (item.meal ?? meal) === meal)) ||
      trip.items.some((item) => item.meal === meal && localDate(item.start) === date);
    if (!isOwed[meal] || isSettled) return day;
    const id = unusedId(key, new Set(trip.items.map((item) => item.id)));
    const beside = meal === "lunch" ? visits.find(({ place }) => place) : undefined;
    const { minutes, suits } = USUAL[meal];
    const fit = fitAnywhere(frame, day, draftSlot({ ...mealNear(id, meal, frame, beside), suits }, minutes));
    return fit.late === 0 ? itemsOf(fit) : day;
  }, outings);
}
