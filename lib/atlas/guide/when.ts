/** The guide's way to write a day or a span that comes round every year. `docs/guide.md` gives the forms. */
import { z } from "zod";
import { remembered } from "@/lib/trip/basics/remembered";
import { addDays, datesBetween, weekdayOf } from "@/lib/trip/basics/time";
import { publicHolidays } from "../holidays";

export type DateSpan = { from: string; to: string };

/** Each movable feast, by a country in which it is a public holiday, and the days from that holiday to the feast. */
const FEASTS: Record<string, [country: string, holiday: string, days?: number]> = {
  easter: ["DE", "Good Friday", 2],
  "orthodox-easter": ["GR", "Easter Sunday"],
  "lunar-new-year": ["ID", "Chinese New Year"],
  "mid-autumn": ["CN", "Mid-Autumn"],
  ramadan: ["AE", "First day of Ramadan"],
  "eid-al-fitr": ["AE", "Eid al-Fitr"],
  "eid-al-adha": ["AE", "Eid al-Adha"],
  diwali: ["SG", "Deepavali"],
  holi: ["SR", "Holi"],
  nyepi: ["ID", "Nyepi"],
  "yom-kippur": ["IL", "Yom Kippur"],
};

const FIXED = String.raw`(?:(?<year>\d{4})-)?(?<day>(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))`;
const WEEKDAY = "(?<weekday>mon|tue|wed|thu|fri|sat|sun)>=";
const DAY_RULE = new RegExp(
  String.raw`^(?:(?:${WEEKDAY})?${FIXED}|(?<feast>${Object.keys(FEASTS).join("|")}))(?<offset>[+-]\d{1,3})?$`,
);
/** "sat>=09-16..09-19" may end before it starts, and then does not run on for a year. */
const LONGEST_SPAN_DAYS = 350;

export const whenSchema = z.string().refine((when) => {
  const ends = when.split("..");
  return ends.length <= 2 && ends.every((end) => DAY_RULE.test(end));
}, "Expected a day or a span such as 05-01, 06-15..09-30, thu>=11-22 or easter-2..easter+1");

function feastIn(feast: string, year: number): string | undefined {
  const [country = "", holiday = "", days = 0] = FEASTS[feast] ?? [];
  const found = publicHolidays({ country }, `${year}-01-01`, `${year}-12-31`).find(({ name }) =>
    name.includes(holiday),
  );
  return found && addDays(found.date, days);
}

function findDay(rule: string, year: number): string | undefined {
  const { year: only, day, weekday, feast, offset = "0" } = DAY_RULE.exec(rule)?.groups ?? {};
  if (only && Number(only) !== year) return undefined;
  // 02-29 is the end of February in any year.
  const date = feast
    ? feastIn(feast, year)
    : day === "02-29"
      ? addDays(`${year}-03-01`, -1)
      : `${year}-${day}`;
  const week = date ? datesBetween(date, addDays(date, weekday ? 6 : 0)) : [];
  const found = week.find((each) => !weekday || weekdayOf(each) === weekday);
  return found && addDays(found, Number(offset));
}

/** Every plan asks about all of a destination's events, for several years. */
const knownDays = remembered((key) => findDay(key.slice(5), parseInt(key)) ?? null);
const dayIn = (rule: string, year: number) => knownDays(`${String(year).padStart(4, "0")} ${rule}`);

/** Each time that it comes round and touches these dates. A feast is known for as long as the atlas's holidays are. */
export function spansOf(when: string, { from, to }: DateSpan): DateSpan[] {
  const [first = "", last = first] = when.split("..");
  const spans: DateSpan[] = [];
  for (let year = parseInt(from) - 1; year <= parseInt(to) + 1; year++) {
    const start = dayIn(first, year);
    const end = start && [dayIn(last, year), dayIn(last, year + 1)].find((day) => day && day >= start);
    if (start && end && start <= to && end >= from && end <= addDays(start, LONGEST_SPAN_DAYS))
      spans.push({ from: start, to: end });
  }
  return spans;
}
