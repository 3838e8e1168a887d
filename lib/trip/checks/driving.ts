import { drivingByDate, mostDriving } from "../day/driving";
import { notice, problem, remedy } from "../notices/notice";
import type { Problem } from "../trip";
import { type Checked, removal } from "./ways-out";
import { addDays } from "../basics/time";
import { lengthOf } from "../brief-edits/nights";

const MOST_HOURS = 14;
const TIRING_MINUTES = 8 * 60 + 30;
const EASY_HOURS = 6;

const limitOf = (code: "remedy.allow-driving" | "remedy.limit-driving", hours: number) =>
  remedy(notice(code, { hours }), { op: "update_brief", changes: { drivingHours: hours } });

const hoursFor = (minutes: number) => Math.ceil(minutes / 30) / 2;

/** Whoever set no limit still hears of a day that few would want to drive. */
const tiringDays = (trip: Checked["trip"]): Problem[] =>
  [...drivingByDate(trip.items.filter(({ mode, basis }) => mode === "car" && basis !== "booked"))].flatMap(
    ([date, { minutes, items }]) =>
      minutes > TIRING_MINUTES && hoursFor(minutes) <= MOST_HOURS
        ? problem(notice("problem.tiring-drive", { date, minutes }), items[0]?.id, [
            limitOf("remedy.limit-driving", EASY_HOURS),
            limitOf("remedy.allow-driving", hoursFor(minutes)),
          ])
        : [],
  );

/** The remedy of a longer trip. The stops keep their nights, so the added ones go to overnight halts on the drive. */
function nightsOnTheWay({ brief, trip }: Pick<Checked, "brief" | "trip">, days: number) {
  const { returnDate, nights = returnDate ? undefined : lengthOf(brief, trip) } = brief;
  return remedy(notice("remedy.night-on-the-way", { days }), {
    op: "update_brief",
    changes: {
      ...(returnDate && { returnDate: addDays(returnDate, days) }),
      ...(nights !== undefined && { nights: nights + days }),
    },
  });
}

/** A day with more driving than the traveller allows. */
export function checkDriving({ brief, trip }: Checked): Problem[] {
  const { drivingHours: hours } = brief;
  if (!hours) return tiringDays(trip);
  return [...drivingByDate(trip.items)].flatMap(([date, { minutes, items }]) => {
    // Traffic delays are added to the limit, since another night on the way would not remove them.
    const jams = brief.delays?.filter((delay) => delay.isOnTheRoad && delay.date === date) ?? [];
    if (minutes <= jams.reduce((most, jam) => most + jam.minutes, mostDriving(brief))) return [];
    const dayTrip = items.find(({ journey }) => journey);
    const needed = hoursFor(minutes);
    const flight = trip.items.find(({ kind, start }) => kind === "flight" && start.startsWith(date));
    const isAfterLastStop = trip.sojourns?.at(-1)?.leave.startsWith(date);
    const days = Math.ceil(minutes / mostDriving(brief)) - 1;
    const isSplittable = !dayTrip && (!flight || (isAfterLastStop && flight.basis !== "booked"));
    return problem(notice("problem.long-drive", { date, minutes, hours }), (dayTrip ?? items[0])?.id, [
      ...(dayTrip ? [removal(dayTrip)] : []),
      ...(isSplittable ? [nightsOnTheWay({ brief, trip }, days)] : []),
      ...(needed <= MOST_HOURS ? [limitOf("remedy.allow-driving", needed)] : []),
    ]);
  });
}
