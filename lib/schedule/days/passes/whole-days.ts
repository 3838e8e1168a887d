// What takes a whole day is placed ahead of shorter sights, which would otherwise leave it no empty one.
import { travelMinutes } from "@/lib/trip/day/hop";
import { waysToMakeRoom } from "@/lib/trip/day/make-room";
import { type Candidate, takesTheDay } from "../candidates";
import type { DayCost } from "../day-cost";
import { countOf, type DayPlan, hasTimeFor, withVisits } from "../day-plan";
import { dayFor, optionsFor } from "../placing";
import { type Pass, sightsOf, unplaced, withDay } from "./pass";

const WHOLE_DAY_MINUTES = 360;
/** Of a stay's whole days. */
const SHARE = 0.4;

/** The days with one of the empty ones given to a sight, which later passes neither add to nor trade. */
function withDayFor(sight: Candidate, days: readonly DayPlan[], cost: DayCost): readonly DayPlan[] {
  const empty = days.filter((day) => day.isFresh && day.isFull && countOf(day) === 0);
  const day = dayFor(sight, empty, cost);
  return withDay(days, day && { ...day, quota: 1, isFresh: false });
}

const shareOf = (days: readonly DayPlan[], share: number) =>
  days.filter(({ isFull }) => isFull).length * share;

/** A theme park or a long hike that people come for gets its day, in a stay with days to spare for the rest. */
export const addWholeDaySights: Pass = (days, supply) => {
  const [foremost] = sightsOf(supply);
  const wayTo = ({ at }: Candidate) =>
    at ? Math.min(...days.map(({ frame }) => travelMinutes(frame.base, at, frame.ride))) : 0;
  // What a place is best known for is worth a day, even if most of that is the way there and back.
  const isWholeDay = (sight: Candidate) =>
    sight.draft.headline &&
    sight.minutes + (sight.rank === 0 ? 2 * wayTo(sight) : 0) >= WHOLE_DAY_MINUTES &&
    sight.draft.purpose !== "ski";
  const held = days.flatMap(({ visits }) => visits).filter(({ candidate }) => isWholeDay(candidate));
  // If the place's top sight takes a whole day, as Ha Long Bay's cruise does, it gets one however short the stay.
  const least = Number(
    sightsOf(supply).some((sight) => (sight === foremost || sight.rank === 0) && isWholeDay(sight)),
  );
  const due = Math.max(least, Math.floor(shareOf(days, SHARE))) - held.length;
  return unplaced(sightsOf(supply), days)
    .filter(isWholeDay)
    .sort((a, b) => Number(b.rank === 0) - Number(a.rank === 0))
    .slice(0, Math.max(0, due))
    .reduce((planned, sight) => withDayFor(sight, planned, supply.cost), days);
};

/** A stay with no whole day still sees what the place is known for, beyond its pace if the clock allows. */
export const addMainSight: Pass = (days, supply) => {
  const main = unplaced(sightsOf(supply), days).find(({ rank }) => rank === 0);
  if (!main || days.length !== 2 || days.some(({ isFull }) => isFull) || takesTheDay(main)) return days;
  if (dayFor(main, days, supply.cost)) return days;
  const empty = days.filter(
    (day) =>
      day.isFresh && day.quota > 0 && countOf(day) === 0 && !day.frame.isLight && !day.frame.sojourn.isHalt,
  );
  const best = optionsFor(main, empty, supply.cost)
    .flatMap(({ day, visits }) =>
      (["nothing", "usual hours"] as const)
        .flatMap((concession) => waysToMakeRoom({ ...day, visits }, concession, () => main.draft))
        .map(({ frame, meals }) => withVisits({ ...day, frame, meals }, visits)),
    )
    .find((day) => hasTimeFor(day, day.visits));
  return withDay(days, best && { ...best, quota: 1, isFresh: false });
};
