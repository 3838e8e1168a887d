import { type Opening, weekdaySchema } from "@/lib/trip/facts/sight";
import { DAY_MINUTES, formatClock } from "@/lib/trip/basics/time";

const WEEK = weekdaySchema.options;
const DAY_NAMES = [
  /^(m|mo|mon|mondays?)$/,
  /^(tu|tues?|tuesdays?)$/,
  /^(w|we|wed|wednesdays?)$/,
  /^(th|thu|thurs?|thursdays?)$/,
  /^(f|fr|fri|fridays?)$/,
  /^(sa|sat|saturdays?)$/,
  /^(su|sun|sundays?)$/,
];
const TIME = String.raw`(\d{1,2}(?::[0-5]\d)? ?[ap]m|\d{1,2}:[0-5]\d)`;
const CLAUSE = new RegExp(String.raw`([a-z ,&:-]*?) ?${TIME}-${TIME}( daily)?[,;. ]*`, "gy");

function minutesOf(time: string): number {
  const [hour = 0, minute = 0] = time.match(/\d+/g)?.map(Number) ?? [];
  const hours = time.endsWith("m") ? (hour % 12) + (time.endsWith("pm") ? 12 : 0) : hour;
  return hours * 60 + minute;
}

/** Positions in the week, from "tu-su" or "m w-f"; undefined if any word is not a day. */
function daysOf(text: string): number[] | undefined {
  if (/^(daily|every day):?$/.test(text)) return [...WEEK.keys()];
  const days: number[] = [];
  for (const range of text.split(/[ ,&:]+/).filter((word) => word && word !== "and")) {
    const [first = -1, last = first] = range
      .split("-")
      .map((name) => DAY_NAMES.findIndex((pattern) => pattern.test(name)));
    if (first < 0 || last < 0) return undefined;
    for (let step = 0; step <= (last - first + 7) % 7; step++) days.push((first + step) % 7);
  }
  return days;
}

/**
 * Reads hours only when every word is understood: a season, a lunch break or a remark leaves them unknown.
 * Where they differ by day, the result is the time that all the open days share.
 */
export function readHours(written: string): Opening | undefined {
  if (written.length > 200) return undefined;
  const plain = written
    .toLowerCase()
    .replace(/\(?last (entry|entrance|admission)[^,;)]*\)?/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?([-–—~～]|\bto\b) ?/g, "-")
    .replaceAll(/\bnoon\b/g, "12pm")
    .replaceAll(/\bmidnight\b/g, "12am")
    .trim();
  const [text = "", closedText] = plain.split(/[,;. (]*closed (?:on )?/);
  const closed = closedText === undefined ? [] : daysOf(closedText.replace(/[.)]+$/, ""));
  const clauses = [...text.matchAll(CLAUSE)];
  if (!closed || plain.split("closed").length > 2 || clauses.map(([clause]) => clause).join("") !== text)
    return undefined;

  const open = new Set<number>();
  let [opens, closes] = [0, DAY_MINUTES - 1];
  for (const [, dayText = "", from = "", to = ""] of clauses) {
    const days = daysOf(dayText.trim() || "daily");
    // Refuses a range with am or pm on only one end: the start of "1:00-5pm" would be read as 01:00.
    if (!days || days.some((day) => open.has(day)) || from.endsWith("m") !== to.endsWith("m"))
      return undefined;
    for (const day of days) open.add(day);
    const [start, end] = [minutesOf(from), minutesOf(to) || DAY_MINUTES];
    if (end <= start || end > DAY_MINUTES) return undefined;
    [opens, closes] = [Math.max(opens, start), Math.min(closes, end)];
  }

  const closedOn = WEEK.filter((_, day) => closed.includes(day) || (open.size > 0 && !open.has(day)));
  const opening = {
    ...(closedOn.length > 0 && { closedOn }),
    ...(open.size > 0 && closes - opens >= 60 && { opens: formatClock(opens), closes: formatClock(closes) }),
  };
  return Object.keys(opening).length > 0 ? opening : undefined;
}
