import { wordList } from "./word-list";

export const MONTHS = wordList(
  "january february march april may june july august september october november december",
);
export const WEEKDAYS = wordList("monday tuesday wednesday thursday friday saturday sunday");

/** "Sat" and "sun" are ordinary words too, so they keep their spelling until a rule sees them beside a date. */
export function weekdayNumber(word: string): number | undefined {
  return word.length < 3
    ? undefined
    : WEEKDAYS.findIndex((weekday) => weekday.startsWith(word)) + 1 || undefined;
}

export function monthNumber(word: string): number | undefined {
  return MONTHS.indexOf(word) + 1 || undefined;
}

export function isCalendarWord(word: string): boolean {
  return MONTHS.includes(word) || WEEKDAYS.includes(word) || word === "sat" || word === "sun";
}
