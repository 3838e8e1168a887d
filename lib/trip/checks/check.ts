import type { Brief } from "../brief";
import { checkBags } from "./bags";
import { checkBalance } from "./balance";
import { checkBeds } from "./beds";
import { checkBudget } from "./budget";
import { checkDaylight } from "./daylight";
import { checkDriving } from "./driving";
import { checkLimits } from "./limits";
import { checkMeals } from "./meals";
import { checkMustSees } from "./must-sees";
import { checkOpening } from "./opening";
import { checkOverlaps } from "./overlaps";
import { checkSpeed } from "./speed";
import { checkTravel } from "./travel";
import { type Checked, checked } from "./ways-out";
import type { Problem, Trip } from "../trip";
import { checkOrder } from "./order";
import { checkMarkedDays, checkPace } from "./pace";
import { checkWrittenEnds } from "./written-ends";
import { isItemOperation } from "../operations";

type Check = (subject: Checked) => Problem[];

type Rule = [NonNullable<Problem["rule"]>, Check];

/** These judge each day by itself. */
const DAY_RULES: Rule[] = [
  ["overlap", checkOverlaps],
  ["travel", checkTravel],
  ["travel", checkWrittenEnds],
  ["travel", checkBags],
  ["travel", checkSpeed],
  ["travel", checkMeals],
  ["closed", checkOpening],
  ["closed", checkDaylight],
  ["limits", checkLimits],
  ["limits", checkMarkedDays],
  ["pace", checkPace],
];

const RULES: Rule[] = [
  ...DAY_RULES,
  ["pace", (subject) => checkBalance(subject, checkDays)],
  ["order", checkOrder],
  ["limits", checkDriving],
  ["bed", checkBeds],
  ["must-see", checkMustSees],
  ["budget", checkBudget],
];

const judged = (subject: Checked, rules: Rule[]): Problem[] =>
  rules.flatMap(([rule, check]) => check(subject).map((problem) => ({ ...problem, rule })));

/** Judges a trip by its items and the brief alone, so that it holds the scheduler, a model and an edit to the same rules. */
export function checkTrip(brief: Brief, trip: Trip): Problem[] {
  return judged(checked(brief, trip), RULES);
}

/** For trying a change out on the days that it touches. */
export const checkDays: Check = (subject) => judged(subject, DAY_RULES);

/** The trip with the checker's problems brought up to date. */
export function recheck(brief: Brief, trip: Trip): Trip {
  const ids = new Set(trip.items.map(({ id }) => id));
  const others = trip.problems.filter(({ rule, itemId }) => !rule && (!itemId || ids.has(itemId)));
  return { ...trip, problems: [...others, ...checkTrip(brief, trip)] };
}

/** Whether an edit to the days can mend it, as against a higher budget or other dates. */
export const isMendable = ({ rule, itemId, choices }: Problem) =>
  !!rule && !!itemId && !!choices?.some(({ operations }) => operations?.every(isItemOperation));
