import { calendarDateRules } from "./calendar-dates";
import { derivedPeriodRules } from "./derived-periods";
import { feastRules, namedDayRules } from "./feasts";
import { periodRules } from "./periods";
import { rangeRules } from "./ranges";
import { relativeDayRules } from "./relative-days";

/** Every way of naming a time, in the order in which each builds on the last. */
export const dateRules = [
  ...namedDayRules,
  ...calendarDateRules,
  ...relativeDayRules,
  ...rangeRules,
  ...periodRules,
  ...feastRules,
  ...derivedPeriodRules,
];
