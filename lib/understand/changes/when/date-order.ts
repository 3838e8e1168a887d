import { addDays, daysBetween } from "@/lib/trip/basics/time";
import { dayOfWeek, describeDate } from "../../calendar";
import type { SaidDay, MeaningOf, Token } from "../../grammar/meaning";
import type { Reading } from "../../reading";
import type { DateMention } from "./date-mentions";
import { resolveAll } from "./resolve-dates";

/** One for each mention; undefined for a day that is not in the calendar. */
export type Dates = (string | undefined)[];

const LONGEST_LIKELY_TRIP_DAYS = 27;

const reversed = (day: SaidDay): SaidDay =>
  day.reversible ? { ...day, day: day.month, month: day.day } : day;

/** The date or the range that a token stands for, in full, as a choice offers it. */
export function spellOut(token: Token, mentions: DateMention[], dates: Dates, shift = 0): string {
  return dates
    .flatMap((date, at) => (date && mentions[at]?.token === token ? describeDate(addDays(date, shift)) : []))
    .join(" to ");
}

/** Of the two readings of "3/4 to 10/4", one is a week and the other half a year. */
function isLikely(dates: Dates, mentions: DateMention[]): boolean {
  const [first, last] = [dates[0], dates.at(-1)];
  const weekdaysFit = mentions.every(
    ({ day }, at) => !day.weekday || dayOfWeek(dates[at] ?? "") === day.weekday,
  );
  return (
    !!first && !!last && weekdaysFit && last >= first && daysBetween(first, last) <= LONGEST_LIKELY_TRIP_DAYS
  );
}

/** The order that a date such as 14/3 shows the writer to use. */
function orderShown(mentions: DateMention[]): "day" | "month" | undefined {
  const written = mentions.map(({ token }) => token.text).join(" ");
  for (const [, first, second] of written.matchAll(/(\d+)[/.-](\d+)/g)) {
    if (Number(first) > 12 && Number(first) < 32) return "day";
    if (Number(first) <= 12 && Number(second) > 12) return "month";
  }
  return undefined;
}

/** The dates, with the day and the month of "03/04" in the order that was meant. Undefined where it had to ask. */
export function resolveInOrder(
  reading: Reading,
  mentions: DateMention[],
  period?: MeaningOf<"period">,
): Dates | undefined {
  const token = mentions.find(({ day }) => day.reversible)?.token;
  const dayFirst = resolveAll(reading, mentions, period);
  if (!token) return dayFirst;
  const monthFirst = resolveAll(
    reading,
    mentions.map((mention) => ({ ...mention, day: reversed(mention.day) })),
  );
  const shown = orderShown(mentions);
  if (shown) return shown === "day" ? dayFirst : monthFirst;

  const [likely, rival] = [dayFirst, monthFirst].filter((dates) => isLikely(dates, mentions));
  if (likely?.[0] && !rival) {
    const first = likely === dayFirst ? "day" : "month";
    reading.assume(`I read the dates with the ${first} first, so the first is ${describeDate(likely[0])}.`);
    return likely;
  }
  const choices = [dayFirst, monthFirst].map((dates) => spellOut(token, mentions, dates)).filter(Boolean);
  reading.doubt({
    about: "date",
    text: `Does ${token.text} mean ${choices.join(" or ")}?`,
    choices,
    gap: { start: token.start, end: token.end },
  });
  return undefined;
}
