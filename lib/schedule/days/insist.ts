import type { Candidate } from "./candidates";
import { type DayPlan, hasRoomFor, hasTimeFor, isSpare, setVisits } from "./day-plan";
import type { Entry, Fuss } from "./hours";
import { atAnyHour, type Meal } from "./meals";
import type { DayCost } from "./day-cost";
import { type Option, optionsFor } from "./placing";

/** A must-see that does not fit whole is still worth a shorter look. */
const LENGTHS = [1, 0.75, 0.5];

/**
 * Places what the traveller asked for by name. It gives up other visits, then mealtimes, the pace, a meal, part of its
 * length,, its time of day and its date, in that order, before it gives up. False where even that fails.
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
          options.some((option) => takeWithinPace(option, option.day.meals)) ||
          options.some((option) => takeWithinPace(option, option.day.meals.map(atAnyHour))) ||
          options.some((option) => takeAtAnyPace(option, option.day.meals.map(atAnyHour))) ||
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

function take({ day }: Option, choices: Entry[][], meals: Meal[]): boolean {
  const visits = choices.find((some) => hasTimeFor(day, some, meals));
  if (!visits) return false;
  day.meals = meals;
  setVisits(day, visits);
  return true;
}

function takeWithinPace(option: Option, meals: Meal[]): boolean {
  const paced = { ...option.day, quota: option.day.room.visits };
  return take(
    option,
    thinned(option).filter((visits) => hasRoomFor(paced, visits)),
    meals,
  );
}

const takeAtAnyPace = (option: Option, meals: Meal[]) =>
  take(option, [option.visits.filter(({ candidate }) => !isSpare(candidate))], meals);
