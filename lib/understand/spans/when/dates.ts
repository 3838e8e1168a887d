import { calendarDateRules } from "./calendar-dates";
import { derivedPeriodRules } from "./derived-periods";
import { nthOfMonthRule, periodRules } from "./periods";
import { rangeRules } from "./ranges";
import { relativeDayRules } from "./relative-days";
import { strayYearRule } from "./stray-year";

/** Every way of naming a time but by a feast, in the order in which each builds on the last. */
export const dateRules = [
  nthOfMonthRule,
  ...calendarDateRules,
  ...relativeDayRules,
  ...rangeRules,
  ...periodRules,
  strayYearRule,
  ...derivedPeriodRules,
];
