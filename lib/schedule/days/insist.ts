import type { Candidate } from "./candidates";
import { type DayPlan, hasRoomFor, hasTimeFor, isSpare, setVisits } from "./day-plan";
import type { Fuss } from "./hours";
import { type DayCost, type Option, optionsFor } from "./placing";

/** A must-see that does not fit whole is still worth a shorter look. */
const LENGTHS = [1, 0.75, 0.5];

/**
 * Places what the traveller asked for by name. It gives up other visits, then the pace, a meal, part of its
 * length, its time of day and its date, in that order, before it gives up. False where even that fails.
 */
export function insist(candidate: Candidate, days: readonly DayPlan[], cost: DayCost): boolean {
  const date = candidate.wish?.date;
  const usable = days.filter((day) => !day.isFree);
  const choices = date ? [days.filter(({ frame }) => frame.date === date), usable] : [usable];
  const fusses: Fuss[][] = [["best", "wished"], ["open"]];
  return choices.some((choice) =>
    fusses.some((fuss) =>
      LENGTHS.some((length) => {
        const minutes = length === 1 ? candidate.minutes : Math.ceil((candidate.minutes * length) / 5) * 5;
        const options = optionsFor({ ...candidate, minutes }, choice, cost, fuss);
        return (
          options.some((option) => takeWithinPace(option)) ||
          options.some((option) => takeAtAnyPace(option, option.day.meals)) ||
          options.some((option) =>
            [...option.day.meals.map((meal) => [meal]), []].some((meals) => takeAtAnyPace(option, meals)),
          )
        );
      }),
    ),
  );
}

/** The visits with none, one, two and so on of the spare ones left out, the last chosen first. */
function thinned({ visits }: Option) {
  const spare = visits.filter(({ candidate }) => isSpare(candidate)).reverse();
  const without = (given: typeof visits) => visits.filter((visit) => !given.includes(visit));
  return [
    visits,
    ...spare.map((visit) => without([visit])),
    ...spare.slice(1).map((_, index) => without(spare.slice(0, index + 2))),
  ];
}

function takeWithinPace(option: Option): boolean {
  const { day } = option;
  const paced = { ...day, quota: day.room.visits };
  const visits = thinned(option).find((some) => hasRoomFor(paced, some) && hasTimeFor(day, some));
  if (visits) setVisits(day, visits);
  return visits !== undefined;
}

function takeAtAnyPace({ day, visits: all }: Option, meals: DayPlan["meals"]): boolean {
  const visits = all.filter(({ candidate }) => !isSpare(candidate));
  if (!hasTimeFor(day, visits, meals)) return false;
  day.meals = meals;
  setVisits(day, visits);
  return true;
}
