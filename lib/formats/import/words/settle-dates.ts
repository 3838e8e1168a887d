import { addDays } from "@/lib/trip/basics/time";
import type { TextSpan } from "./lines";
import type { WrittenDate } from "./written-dates";

/** `doubt` says what had to be assumed. */
export type DatedSpan = TextSpan & { date: string; doubt?: string; isInTrip?: boolean };

export type DateEvidence = {
  /** The day on which the text was sent, where that is known. */
  sent?: string;
  today: string;
  /** The first and last day of the trip. */
  trip?: [string, string];
  /** How many nights the text says that it covers. */
  nights?: number;
  /** Above zero if the text looks American, and so writes the month first. Below zero if it looks otherwise. */
  american: number;
};

const DAY_MS = 86_400_000;
/** With less of a lead than this, the other order of day and month is mentioned. */
const CLEAR_LEAD = 2;

function isoOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

const fallsOn = (date: string, weekday?: number) => (new Date(date).getUTCDay() || 7) === weekday;
const daysApart = (one: string, other: string) => (Date.parse(other) - Date.parse(one)) / DAY_MS;
const isInTrip = (date: string, { trip }: DateEvidence) =>
  !!trip && daysApart(trip[0], date) >= -2 && daysApart(trip[1], date) <= 2;

/** A date with no year is the next such day after the text was written, unless its weekday says otherwise. */
function settled(
  written: WrittenDate,
  isSwapped: boolean,
  evidence: DateEvidence,
  since?: string,
): DatedSpan | undefined {
  const { line, from, to, year, weekday } = written;
  const [day, month] =
    isSwapped && written.mayBeSwapped ? [written.month, written.day] : [written.day, written.month];
  const earliest = since ?? evidence.today;
  const first = Number(earliest.slice(0, 4));
  const dates = (year ? [year] : [first, first + 1, first + 2]).flatMap(
    (each) => isoOf(each, month, day) ?? [],
  );
  const [next, later] = dates.filter((date) => year ?? daysApart(earliest, date) >= -2);
  const date =
    dates.find((each) => isInTrip(each, evidence) && (!weekday || fallsOn(each, weekday))) ??
    [next, dates[0], later].find((each) => each && fallsOn(each, weekday)) ??
    next;
  if (!date) return undefined;
  const isKnown = year ?? weekday ?? since ?? isInTrip(date, evidence);
  const doubt =
    weekday && !fallsOn(date, weekday)
      ? `The file gives a day of the week on which ${date} does not fall.`
      : isKnown
        ? undefined
        : `The file gives no year, so it is taken to be ${date.slice(0, 4)}.`;
  return { line, from, to, date, doubt, isInTrip: isInTrip(date, evidence) };
}

function allSettled(written: WrittenDate[], isSwapped: boolean, evidence: DateEvidence) {
  const [stated] = written
    .flatMap((each) => (each.year && settled(each, isSwapped, evidence)?.date) || [])
    .sort();
  // The earliest date with a year anchors those without, unless it is old, such as a date of birth.
  const isRecent =
    stated && (!evidence.sent || stated >= evidence.sent) && daysApart(stated, evidence.today) < 4000;
  const since = evidence.sent ?? (isRecent ? addDays(stated, -45) : undefined);
  return written.map((each) => settled(each, isSwapped, evidence, since));
}

/** How well one order of day and month fits everything else that is known. */
function fitOf(written: WrittenDate[], dates: (DatedSpan | undefined)[], evidence: DateEvidence): number {
  const own = written.flatMap((each, index) =>
    each.mayBeSwapped ? [{ ...each, date: dates[index]?.date }] : [],
  );
  const spelled = new Set(
    dates.filter((_, index) => !written[index]?.mayBeSwapped).map((each) => each?.date),
  );
  const days = own.flatMap(({ date }) => date ?? []);
  const gaps = days.slice(1).map((date, index) => daysApart(days[index] ?? date, date));
  const signs: [boolean, number][] = [
    [own.some(({ date, year }) => !date && year), -10],
    [own.some(({ date, year }) => !date && !year), -3],
    [own.some(({ date, weekday }) => date && fallsOn(date, weekday)), 5],
    [days.some((date) => spelled.has(date) || date === evidence.sent), 4],
    [days.some((date) => isInTrip(date, evidence)), 4],
    [gaps.includes(evidence.nights ?? NaN), 4],
    [gaps.some((gap) => gap > 0 && gap < 22), 2],
    [days.every((date) => date < (evidence.sent ?? "")), -3],
  ];
  return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
}

/** Gives every date its year, and reads all of a text's 03/04 in one order. */
export function settleDates(written: WrittenDate[], evidence: DateEvidence): DatedSpan[] {
  const dayFirst = allSettled(written, false, evidence);
  if (!written.some(({ mayBeSwapped }) => mayBeSwapped)) return dayFirst.filter((each) => !!each);
  const monthFirst = allSettled(written, true, evidence);
  const habit = written.some(({ separator }) => separator === ".") ? -3 : evidence.american;
  const lead = fitOf(written, monthFirst, evidence) - fitOf(written, dayFirst, evidence) + habit;
  const [chosen, other] = lead > 0 ? [monthFirst, dayFirst] : [dayFirst, monthFirst];
  return chosen.flatMap((dated, index) => {
    const rival = other[index]?.date;
    if (!dated || !rival || rival === dated.date || Math.abs(lead) >= CLEAR_LEAD) return dated ?? [];
    const order = lead > 0 ? "month" : "day";
    return {
      ...dated,
      doubt: `It is read with the ${order} first, as ${dated.date}, but may mean ${rival}.`,
    };
  });
}
