import { partsOf } from "../../calendar";
import type { Match } from "../../grammar/match";
import type { SaidDay, Meaning } from "../../grammar/meaning";
import { monthNumber, MONTHS, WEEKDAYS } from "../../words/calendar-words";

export const MONTH = `(${MONTHS.join("|")})`;
export const PART = "(morning|afternoon|evening|night)";
/** What a number counts, when it is not a day of the month. */
export const COUNTED = `(day*|night*|week*|month*|year*|adult*|ad|kid*|people|person|passenger*|traveller*|ticket*|seat*
  |of us|friend*|guest*|hour*|yo|star*|city|cities|way|class|k|n|d|<money>)`;
export const WEEKDAY = `(${WEEKDAYS.join("|")})`;
export const ANY_WEEKDAY = `(${WEEKDAY}|sat|sun)`;
export const NUMBER = "(#th|#)";
export const UNTIL = "(-|to|until|bis|through|through to|up to|up until)";
export const NOT_A_DAY =
  "not-before(class|day|night|morning|afternoon|evening|week*|half|one|time|stop|city|option|choice|leg|flight|place|thing|thought*|floor|birthday|anniversary|wedding|visit|trip|adult|person|kid|century|avenue)";

export const date = (day: SaidDay): Meaning => ({ kind: "date", day });
export const fixed = (iso: string) => date(partsOf(iso));
export const isDayNumber = (day: number | undefined) => Number.isInteger(day) && Number(day) <= 39;

export function dayIn(match: Match, name = "day"): SaidDay {
  return { day: match.number(name), month: monthNumber(match.words("month")), year: match.number("year") };
}

export function calendarDate(match: Match): Meaning | false {
  return isDayNumber(match.number("day")) && date(dayIn(match));
}

export function range(first: SaidDay, last: SaidDay): Meaning {
  return { kind: "range", first, last };
}

export function partOfDay(word: string): SaidDay["part"] {
  return (["morning", "afternoon", "evening", "night"] as const).find((part) => word.includes(part));
}
