import type { Candidate } from "../candidates";
import { type DayPlan, hasRoomFor, hasTimeFor, isTradable, without, withVisits } from "../day-plan";
import { type CandidateSlot, isOutdoors } from "../hours";
import { entriesFor } from "../placing";
import { type Pass, sightsOf, unplaced, withDay } from "./pass";

const ENOUGH_IN_THE_RAIN = 3;

/** Gives up what is still outdoors on a wet day for something indoors that no day holds, or for nothing if the day is full enough. */
export const shelter: Pass = (days, supply) => {
  const indoors = sightsOf(supply).filter(({ sight }) => sight?.indoors);
  let planned = days;
  for (const wet of days.filter(({ isNewlyWet }) => isNewlyWet)) {
    let day = wet;
    for (const visit of wet.visits.filter((each) => isTradable(each) && isOutdoors(each.candidate))) {
      day = outOfTheRain(day, visit, unplaced(indoors, planned));
      planned = withDay(planned, day);
    }
  }
  return planned;
};

function outOfTheRain(day: DayPlan, visit: CandidateSlot, indoors: Candidate[]): DayPlan {
  const visits = indoors
    .flatMap((candidate) => entriesFor(candidate, day).map((entry) => [...without(day, visit), entry]))
    .find((option) => hasRoomFor(day, option) && hasTimeFor(day, option));
  if (visits) return withVisits(day, visits);
  const isMissed = visit.candidate.draft.headline || day.visits.length <= ENOUGH_IN_THE_RAIN;
  return isMissed ? day : withVisits(day, without(day, visit));
}
