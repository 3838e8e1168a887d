import { outingsByFrame } from "../day/frame";
import { isLeftBehind, MEAL_NAMES } from "../day/meal-near";
import { minutesOf } from "../items";
import { notice, problem, remedy } from "../notices/notice";
import { localClock } from "../basics/time";
import type { Problem } from "../trip";
import type { Checked } from "./ways-out";

/**
 * Reports a meal of ours that is far from all else in its day. This happens when its day or time was set by hand, as it
 * then no longer follows the sights.
 */
export function checkMeals({ trip, frames }: Checked): Problem[] {
  return [...outingsByFrame(trip.items, frames)].flatMap(([frame, outings]) =>
    outings.flatMap((item) => {
      const { id, meal, title, pinned } = item;
      if (!frame || !meal || pinned || !id.startsWith(`${meal}-`) || !isLeftBehind(item, frame, outings))
        return [];
      const when = { date: frame.date, start: localClock(item.start), minutes: minutesOf(item) };
      return problem(notice("problem.meal-far", { title }), id, [
        remedy(
          notice("remedy.eat-nearby", { meal }),
          { op: "remove", itemId: id },
          { op: "add", kind: "meal", title: MEAL_NAMES[meal], ...when },
        ),
        remedy(notice("remedy.keep-meal"), { op: "pin", itemId: id, pinned: true }),
      ]);
    }),
  );
}
