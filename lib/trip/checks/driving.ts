import { drivingByDate, mostDriving } from "../day/driving";
import { notice, problem, remedy } from "../notices/notice";
import type { Problem } from "../trip";
import { type Checked, removal } from "./ways-out";

const MOST_HOURS = 14;

/** A day with more driving than the traveller allows. */
export function checkDriving({ brief, trip }: Checked): Problem[] {
  const { drivingHours: hours } = brief;
  if (!hours) return [];
  return [...drivingByDate(trip.items)].flatMap(([date, { minutes, items }]) => {
    // A jam is not mended by another night.
    const jams = brief.delays?.filter((delay) => delay.isOnTheRoad && delay.date === date) ?? [];
    if (minutes <= jams.reduce((most, jam) => most + jam.minutes, mostDriving(brief))) return [];
    const dayTrip = items.find(({ journey }) => journey);
    const needed = Math.ceil(minutes / 30) / 2;
    const isSplittable =
      !dayTrip && !trip.items.some(({ kind, start }) => kind === "flight" && start.startsWith(date));
    return problem(notice("problem.long-drive", { date, minutes, hours }), (dayTrip ?? items[0])?.id, [
      ...(dayTrip ? [removal(dayTrip)] : []),
      ...(isSplittable
        ? [remedy(notice("remedy.night-on-the-way"), { op: "shift_dates", days: 1, only: "end" })]
        : []),
      ...(needed <= MOST_HOURS
        ? [
            remedy(notice("remedy.allow-driving", { hours: needed }), {
              op: "update_brief",
              changes: { drivingHours: needed },
            }),
          ]
        : []),
    ]);
  });
}
