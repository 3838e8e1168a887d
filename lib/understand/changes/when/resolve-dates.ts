import { addDays, daysBetween } from "@/lib/trip/basics/time";
import { partsOf } from "../../calendar";
import { type SaidDay, meaningOf, type MeaningOf, type Period } from "../../grammar/meaning";
import type { Reading } from "../../reading";
import { resolveDay } from "../../spans/when/resolve-day";
import { earliestDated, firstDayOf, firstDayOfWork } from "./dated-days";
import type { DateMention } from "./date-mentions";

const COMING_DAYS = 21;

/** A return on a weekday comes after the day that it is counted from, and not on it. */
const firstDayFor = ({ day, role }: DateMention, from: string) =>
  day.day === undefined && role === "return" ? addDays(from, 1) : from;

/** The message's first date, which has only the brief and the message's period or occasion to go by. */
function resolveFirst(
  reading: Reading,
  mention: DateMention,
  setsOut: boolean,
  occasion: string | undefined,
  named: Period | undefined,
) {
  const { today, brief } = reading;
  const { day, role } = mention;
  const isBare = !day.month && !day.counted;
  const period = named ?? (brief.departDate ? undefined : brief.window);
  if (isBare && occasion && !brief.departDate)
    return resolveDay(day, {
      today,
      from: role === "return" ? occasion : addDays(occasion, day.day ? -14 : -6),
    });
  // Beside a date that is weeks off, "Friday" is not the coming one.
  const dated = isBare && !day.day && !brief.departDate ? earliestDated(reading) : undefined;
  if (dated && daysBetween(today, dated) > COMING_DAYS) return resolveDay(day, { today, from: dated });
  if (isBare && period)
    return resolveDay(day, { today, from: period.from > today ? period.from : today, to: period.to });
  const movesReturn = role === "return" && !!brief.returnDate;
  if (!setsOut && brief.departDate && !day.counted && (day.day !== undefined || !movesReturn))
    return resolveDay(day, {
      today,
      from: firstDayFor(mention, brief.departDate),
      to: brief.returnDate && addDays(brief.returnDate, 14),
    });
  const near = movesReturn ? brief.returnDate : brief.departDate;
  return resolveDay(day, {
    today,
    near,
    to: brief.returnDate,
    from: day.ofTrip ? brief.departDate : undefined,
  });
}

/** Each date in the light of the one before, beginning with the departure wherever it stands. */
export function resolveAll(
  reading: Reading,
  mentions: DateMention[],
  period?: MeaningOf<"period">,
): (string | undefined)[] {
  const { today } = reading;
  const setsOut = mentions.findIndex(
    ({ role }) => role !== "return" && role !== "present" && role !== "leave",
  );
  // "The conference runs 8-10 June, so I fly in on the 7th" takes its month from the conference.
  const event = reading
    .having(...(reading.brief.departDate ? (["be"] as const) : (["be", "aside", "on"] as const)))
    .map(({ token }) => firstDayOf(token))
    .find((day) => day?.month);
  const occasion = period?.feast?.date ?? (event && resolveDay(event, { today })) ?? firstDayOfWork(reading);
  // In "is it hot in May? We go from the 10th", a month that is only spoken of still places the days.
  const spokenOf = reading.brief.departDate
    ? undefined
    : meaningOf(
        reading.tokens.find(
          (token) =>
            meaningOf(token, "period")?.month ?? /^(the )?week (of|commencing|beginning)/i.test(token.text),
        ),
        "period",
      );
  const dates: (string | undefined)[] = [];
  let previous: string | undefined;
  for (const [at, mention] of [...mentions.entries()].sort(
    ([a], [b]) => Number(b === setsOut) - Number(a === setsOut),
  )) {
    const { day, role, ranged } = mention;
    // "Back by 30 October, leaving on the 19th" gives the end first.
    const next = (mentions[at + 1] ?? mentions.find((other) => other !== mention && other.role === "return"))
      ?.day;
    const rangeStart = dates[mentions.findIndex((other) => other.ranged)];
    // In "12-14 March, leave Friday evening", the Friday is one of those days.
    if (rangeStart && !ranged && !day.month) dates[at] = resolveDay(day, { today, from: rangeStart });
    else if (previous) dates[at] = resolveDay(day, { today, from: firstDayFor(mention, previous) });
    else if (day.day !== undefined && next?.month && (ranged || !day.month) && !day.year)
      dates[at] = countBack(day, next, reading);
    else
      dates[at] = resolveFirst(
        reading,
        mention,
        at === setsOut,
        occasion,
        period?.period ?? spokenOf?.period,
      );
    if (role !== "present" || !previous) previous = dates[at] ?? previous;
  }
  return dates;
}

/** In "28 to 3 March" and "28 December to 3 January 2028", the start takes what it lacks from the end. */
function countBack(start: SaidDay, end: SaidDay, { today, brief }: Reading): string | undefined {
  const last = resolveDay(end, { today, near: brief.returnDate });
  if (!last || (start.month && !end.year))
    return resolveDay({ ...start, month: start.month ?? end.month }, { today, near: brief.departDate });
  const { year, month } = partsOf(last);
  const same = resolveDay({ year, month: start.month ?? month, day: start.day }, { today });
  if (same && same <= last)
    return same < today && !end.year ? resolveDay({ month, day: start.day }, { today }) : same;
  const earlier = start.month
    ? { year: year - 1, month: start.month }
    : month === 1
      ? { year: year - 1, month: 12 }
      : { year, month: month - 1 };
  const rolled = resolveDay({ ...earlier, day: start.day }, { today });
  return rolled && daysBetween(rolled, last) <= (start.month ? 180 : 21) ? rolled : same;
}
