/** The guide's way to write a day or a span that comes round every year. `docs/guide.md` gives the forms. */
import { z } from "zod";

export const FEASTS = [
  "easter",
  "orthodox-easter",
  "lunar-new-year",
  "mid-autumn",
  "ramadan",
  "eid-al-fitr",
  "eid-al-adha",
  "diwali",
  "holi",
  "nyepi",
  "yom-kippur",
] as const;

const MONTH = "0[1-9]|1[0-2]";
const DAY = "0[1-9]|[12]\\d|3[01]";
const FIXED = `(?:(?<year>\\d{4})-)?(?<month>${MONTH})-(?<day>${DAY})`;
const WEEKDAY = "(?<weekday>mon|tue|wed|thu|fri|sat|sun)>=";
export const DAY_RULE = new RegExp(
  `^(?:(?:${WEEKDAY})?${FIXED}|(?<feast>${FEASTS.join("|")}))(?<offset>[+-]\\d{1,3})?$`,
);

export const whenSchema = z.string().refine((when) => {
  const ends = when.split("..");
  return ends.length <= 2 && ends.every((end) => DAY_RULE.test(end));
}, "Expected a day or a span such as 05-01, 06-15..09-30, thu>=11-22 or easter-2..easter+1");
