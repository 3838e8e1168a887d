import { type DocumentLine, overlaps, type TextSpan } from "./lines";
import { monthsByName, weekdaysByName } from "./vocabulary/calendar-names";

/** A date as it stands in a line. With `mayBeSwapped`, its day and month are two numbers in an unknown order. */
export type WrittenDate = TextSpan & {
  day: number;
  month: number;
  year?: number;
  weekday?: number;
  mayBeSwapped?: boolean;
  separator?: string;
};

type Groups = Partial<Record<string, string>>;

const DAY = String.raw`(?<day>[0-3]?\d)(?:st|nd|rd|th|er|o|°|\.)?`;
const MONTH = String.raw`(?<month>\p{L}{3,12})\.?`;
const YEAR = String.raw`(?:,? ?(?:del? |[-/])?(?<year>20\d\d)(?![\d:]|[.,]\d\d\b))?`;
const UNTIL = String.raw` ?(?:[-–—]|to|until|bis(?: zum)?|au|al|a|t/m|tot(?: en met)?|till?|and|et|y) ?`;
/** "The 17th to the 20th", "Fri 5 to Sun 7 March". */
const BEFORE_LAST = String.raw`(?:the |(?<lastDay>\p{L}{2,10})\.?,? )?`;
const START = String.raw`(?<![\p{L}\d:]|\d[.,/])`;
const NOT_A_CLOCK = String.raw`(?![\d:]|[.h]\d| ?[ap]m\b)`;

/** Most telling first. `first` and `last` are the other day of a range within one month. */
const FORMS = [
  String.raw`(?<!\d)(?<year>20\d\d) ?[-/.年년] ?(?<month>[01]?\d) ?[-/.月월] ?(?<day>[0-3]?\d)(?!\d)[日일]?`,
  String.raw`(?<!\d)(?<month>[01]?\d)月(?<day>[0-3]?\d)日`,
  String.raw`${START}(?:(?<first>[0-3]?\d)\.?[-–])??(?<day>[0-3]?\d)(?<separator>[-/]|\. ?)(?<month>[0-3]?\d)\k<separator>(?<year>20\d\d|\d\d(?![:.]\d))(?!\d|[-/]\d{3})`,
  String.raw`${START}(?<day>[0-3]?\d)(?<joint>[-/]?)(?<month>\p{L}{3,4})\k<joint>(?<year>20\d\d|\d\d)(?![\d:])`,
  String.raw`${START}(?<day>[0-3]?\d) (?<month>\p{L}{3}) '?(?<year>[23]\d)(?=$|[,\t)]| {2}| \d\d?:| [-–]| at )`,
  String.raw`${START}(?:(?<first>[0-3]?\d)(?:st|nd|rd|th|er|\.)?${UNTIL}${BEFORE_LAST})?${DAY}(?: ?| de | of |[-/])${MONTH}(?!\p{L})${YEAR}`,
  String.raw`(?<!\p{L})${MONTH}[ -]?(?:the )?${DAY}${NOT_A_CLOCK}(?:${UNTIL}(?<last>[0-3]?\d)(?:st|nd|rd|th)?${NOT_A_CLOCK}(?! \p{L}{3}))?(?!\p{L})${YEAR}`,
  String.raw`${START}(?<day>[0-3]?\d)(?<separator>\.)(?<month>[01]?\d)\.(?!\d)`,
  String.raw`${START}(?<day>[0-3]?\d)(?<separator>/)(?<month>[0-3]?\d)(?![\d/])`,
].map((form) => new RegExp(form, "gu"));

/** Abbreviations of months in some language that are far more often ordinary words. */
const WORDS_TOO =
  /^(?:set|out|ago|gen|mag|sie|lip|lis|pro|led|sty|ara|kas|mart|des|cze|gru|bre|srp|zar|sub|nis|tem|haz|oca|eki)$/;
const WEEKDAY_BEFORE = /(?<!\p{L})(\p{L}{2,12})(?:-feira)?\.?,? {0,3}(?:(?:the|den|der|le|el|il|dia) )?$/u;
const WEEKDAY_AFTER = /^ ?\((\p{L}{2,12})\.?\)/u;

function read(groups: Groups, isMonthFirst: boolean): Omit<WrittenDate, keyof TextSpan> | undefined {
  const { day = "", month = "", year, separator } = groups;
  const number = /^\d/.test(month) ? Number(month) : monthsByName().get(month);
  if (!number || (isMonthFirst && WORDS_TOO.test(month))) return undefined;
  const [one, other] = [Number(day), number];
  if (one < 1 || one > 31 || (other > 12 && (!separator || one > 12 || other > 31))) return undefined;
  return {
    day: one,
    month: other,
    year: year ? Number(year) + (year.length === 2 ? 2000 : 0) : undefined,
    ...(separator && { separator: separator.trim(), mayBeSwapped: true }),
  };
}

export function datesIn({ plain }: DocumentLine, line: number): WrittenDate[] {
  const found: WrittenDate[] = [];
  if (!/\d/.test(plain)) return found;
  for (const form of FORMS) {
    form.lastIndex = 0;
    for (let match = form.exec(plain); match; match = form.exec(plain)) {
      const { 0: written, index, groups = {} } = match;
      const span = { line, from: index, to: index + written.length };
      const date = read(groups, /^\p{L}/u.test(written));
      const isLoose = groups.lastDay && !weekdaysByName().has(groups.lastDay);
      if (!date || isLoose || found.some((other) => overlaps(other, span))) {
        form.lastIndex = index + 1;
        continue;
      }
      const before = WEEKDAY_BEFORE.exec(plain.slice(Math.max(0, index - 30), index));
      const named = weekdaysByName().get(before?.[1] ?? "");
      const weekday = named ?? weekdaysByName().get(WEEKDAY_AFTER.exec(plain.slice(span.to))?.[1] ?? "");
      // "1/2" and "24/7" are no dates.
      if (date.separator === "/" && !date.year && !weekday && written.length < 5) continue;
      const from = index - (named ? (before?.[0].length ?? 0) : 0);
      const [first, last] = [Number(groups.first), Number(groups.last)];
      if (first < date.day)
        found.push(
          { ...date, line, from, to: index + 1, day: first, weekday },
          { ...date, ...span, from: index + 1 },
        );
      else if (last > date.day)
        found.push(
          { ...date, line, from, to: index + 1, weekday },
          { ...date, ...span, from: index + 1, day: last },
        );
      else if (first) form.lastIndex = index + (groups.first?.length ?? 1);
      else found.push({ ...date, ...span, from, weekday });
    }
  }
  return found.sort((a, b) => a.from - b.from);
}
