import type { Brief } from "./brief";
import { checkBeds } from "./checks/beds";
import { checkBudget } from "./checks/budget";
import { checkDaylight } from "./checks/daylight";
import { checkLimits } from "./checks/limits";
import { checkMeals } from "./checks/meals";
import { checkMustSees } from "./checks/must-sees";
import { checkOpening } from "./checks/opening";
import { checkOverlaps } from "./checks/overlaps";
import { checkSpeed } from "./checks/speed";
import { checkTravel } from "./checks/travel";
import { type Checked, checked } from "./checks/ways-out";
import type { Problem, Trip } from "./trip";

type Check = (subject: Checked) => Problem[];

const RULES: [NonNullable<Problem["rule"]>, Check][] = [
  ["overlap", checkOverlaps],
  ["travel", checkTravel],
  ["travel", checkSpeed],
  ["travel", checkMeals],
  ["closed", checkOpening],
  ["closed", checkDaylight],
  ["limits", checkLimits],
  ["bed", checkBeds],
  ["must-see", checkMustSees],
  ["budget", checkBudget],
];

/** Judges a trip by its items and the brief alone, so that it holds the scheduler, a model and an edit to the same rules. */
export function checkTrip(brief: Brief, trip: Trip): Problem[] {
  const subject = checked(brief, trip);
  return RULES.flatMap(([rule, check]) => check(subject).map((problem) => ({ ...problem, rule })));
}

/** The trip with the checker's problems brought up to date. */
export function recheck(brief: Brief, trip: Trip): Trip {
  const ids = new Set(trip.items.map(({ id }) => id));
  const others = trip.problems.filter(({ rule, itemId }) => !rule && (!itemId || ids.has(itemId)));
  return { ...trip, problems: [...others, ...checkTrip(brief, trip)] };
}
