import type { Candidate } from "../candidates";
import { countOf, type DayPlan, hasDayTrip } from "../day-plan";
import { dayFor } from "../placing";
import { type Pass, unplaced, withDay } from "./pass";

const FIRST_DAY_TRIP_FROM_DAYS = 4;
const DAYS_PER_FURTHER_TRIP = 3;
/** One whole day in this many is left free. Theme parks are more tiring, so they get more rest. */
const DAYS_PER_FREE_DAY = { usual: 7, amongParks: 5 };
/** Sights are not spread thinner than this share of a day. The days left over are free. */
const THINNEST_DAY = 0.6;

/** So many of a list, evenly spaced and away from its ends. */
const spread = <Thing>(things: readonly Thing[], count: number) =>
  Array.from(
    { length: Math.max(0, Math.min(count, things.length)) },
    (_, index) => things[Math.floor(((index + 0.5) * things.length) / Math.min(count, things.length))],
  ).filter((thing) => thing !== undefined);

const emptyOf = (days: readonly DayPlan[]) =>
  days.filter((day) => day.isFull && countOf(day) === 0 && day.quota > 0);

/** How many whole days would stay empty, if the sights filled the others to a share of their room. */
function spareDays(days: readonly DayPlan[], pool: readonly Candidate[], share: number): number {
  const empty = emptyOf(days);
  const minutes = pool.filter(({ draft }) => !draft.journey).reduce((sum, sight) => sum + sight.minutes, 0);
  const elsewhere = days
    .filter((day) => day.quota > countOf(day) && !hasDayTrip(day) && !empty.includes(day))
    .reduce((sum, { room }) => sum + room.minutes * share, 0);
  const wholeDay = days.find(({ isFull }) => isFull)?.room.minutes ?? 1;
  return empty.length - Math.ceil(Math.max(0, minutes - elsewhere) / (wholeDay * share));
}

/** Gives some days of a long stay to day trips, spread over it. */
export const addDayTrips: Pass = (days, { wanted, cost, open }) => {
  const pool = unplaced(wanted, days);
  const full = days.filter((day) => day.isFull).map(({ index }) => index);
  const byLength = Math.floor((full.length - FIRST_DAY_TRIP_FROM_DAYS) / DAYS_PER_FURTHER_TRIP) + 1;
  const trips = pool.filter(({ draft }) => draft.journey);
  // A stay one day too short for a day trip still gets one, if its sights would fit into slightly fuller days.
  const isEarned = full.length === FIRST_DAY_TRIP_FROM_DAYS - 1 && spareDays(days, pool, 1.1) >= 0;
  // Spare days become day trips, but for one kept at the stop. A short stay with little else to do there keeps none.
  const isShort = full.length > 1 && full.length <= FIRST_DAY_TRIP_FROM_DAYS;
  const atTheStop = isShort && open.length <= 1 ? 0 : 1;
  const due = Math.max(
    (isEarned ? 1 : byLength) - days.filter((day) => hasDayTrip(day)).length,
    spareDays(days, pool, 0.8) - atTheStop,
  );
  return spread(emptyOf(days), Math.min(due, trips.length)).reduce((planned, target) => {
    const distance = (day: DayPlan) =>
      Math.abs(full.indexOf(day.index) - full.indexOf(target.index)) + (day.isWet ? 3 : 0);
    const nearest = emptyOf(planned)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, 3);
    const taking = unplaced(trips, planned).flatMap((trip) =>
      nearest.flatMap((day) => dayFor(trip, [day], cost) ?? []),
    );
    return withDay(planned, taking[0]);
  }, days);
};

/** Leaves some days of a long stay free on purpose: for rest, or because the sights run out. */
export const leaveDaysFree: Pass = (days, { wanted }) => {
  const pool = unplaced(wanted, days);
  const isAllParks = pool.slice(0, 3).every(({ sight }) => sight?.tags[0] === "theme parks");
  const rests = Math.floor(
    days.filter((day) => day.isFull && day.isFresh).length /
      DAYS_PER_FREE_DAY[isAllParks ? "amongParks" : "usual"],
  );
  const candidates = emptyOf(days);
  const free = Math.max(rests, spareDays(days, pool, THINNEST_DAY));
  // Spreads whichever are fewer, the busy days or the free ones, so that both are even. The first day stays busy.
  const busy = [
    ...candidates.slice(0, free < candidates.length ? 1 : 0),
    ...spread(candidates.slice(1), candidates.length - free - 1),
  ];
  const chosen =
    free * 2 <= candidates.length
      ? spread(candidates.slice(1), free)
      : candidates.filter((day) => !busy.includes(day));
  return days.map((day) => (chosen.includes(day) ? { ...day, quota: 0 } : day));
};
