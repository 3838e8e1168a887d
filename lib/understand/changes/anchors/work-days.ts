import { addDays } from "@/lib/trip/basics/time";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { LIMITS } from "@/lib/trip/limits";
import { partsOf, weekdayFrom } from "../../calendar";
import { meaningOf, type SaidDay, type Token } from "../../grammar/meaning";
import type { Reading } from "../../reading";
import { daysIn } from "../../spans/when/lengths";
import { resolveDay } from "../../spans/when/resolve-day";
import { isArrivalDay } from "../when/dated-days";
import { firstCue, inClause, setAside, spansOf, wordsBeside } from "./tokens";
import { CUES, type Hours } from "./work-hours";

const SUNDAY = 7;
const STAYS_ON = /^(after|afterwards|then|plus|add|adding|tack|tacking|on)$/;
const SETS_OUT =
  /^(out|over|fly\w*|flights?|leav\w+|depart\w*|go|going|travel\w*|head\w*|train|driv\w+|off|from|<mode>)$/;

export const daysOf = (token: Token): [SaidDay, SaidDay] | undefined => {
  const [day, range] = [meaningOf(token, "date")?.day, meaningOf(token, "range")];
  return range
    ? [
        {
          ...range.first,
          month:
            range.first.month ??
            ((range.first.day ?? 99) <= (range.last.day ?? 0) ? range.last.month : undefined),
        },
        range.last,
      ]
    : day && [day, day];
};

export const isWeekdays = (token: Token) => !!daysOf(token)?.every(({ weekday, day }) => weekday && !day);

export function spanOf(token: Token, today: string, from?: string): Pick<Hours, "from" | "to"> | undefined {
  const [first, last] = daysOf(token) ?? [];
  const start = first && resolveDay(first, { today, from: first.month ? undefined : from });
  const end = start && last && resolveDay(last, { today, from: start });
  return start && end && start <= end
    ? withoutBlanks({ from: start, to: end === start ? undefined : end })
    : undefined;
}

/** "Back on Sunday" and "out on the 9th" count from the work, where nothing else dates the trip. */
export function dateAround(reading: Reading, days: Token[], first: string): void {
  for (const token of days) {
    const day = meaningOf(token, "date")?.day;
    if (!day || day.month || day.ofTrip) continue;
    const isBack =
      token.role === "back" ||
      firstCue(wordsBeside(reading, token, "before", 6), {
        back: /^(back|home|return\w*|until|stay\w*)$/,
        out: /^(out|arriv\w*|in|there|over)$/,
      }) === "back";
    // "What can I do on Friday?" speaks of a day there, and not of setting out the Friday before.
    const isOfNoJourney =
      !isBack &&
      !isArrivalDay(reading, token) &&
      !inClause(wordsBeside(reading, token, "before", 6)).some((word) => SETS_OUT.test(word));
    if (isOfNoJourney && (token.sentence?.isQuestion || days.some((other) => isArrivalDay(reading, other)))) {
      Object.assign(token, { role: "aside", isDoubtful: false });
      continue;
    }
    const date = resolveDay(day, { today: reading.today, from: isBack ? first : addDays(first, -6) });
    if (date)
      Object.assign(token, {
        meaning: { kind: "date", day: { ...partsOf(date), part: day.part } },
        role: isBack ? "back" : isArrivalDay(reading, token) ? "arrive" : "go",
        isDoubtful: false,
      });
  }
}

/** "An extra day" and "the weekend after" count from the end of the work. Any other length is only that of the work. */
export function stayOn(reading: Reading, last: string): void {
  const spans = [
    ...spansOf(reading, "<length>"),
    ...spansOf(reading, "<date>", "<period>").filter(({ words }) => words?.includes("weekend")),
  ];
  for (const token of spans) {
    const length = meaningOf(token, "length");
    const beside = [...wordsBeside(reading, token, "before", 3), ...wordsBeside(reading, token, "after", 2)];
    if (token.words?.includes("weekend")) reading.set({ returnDate: weekdayFrom(last, SUNDAY) });
    else if (length && (length.sign === 1 || beside.some((word) => STAYS_ON.test(word))))
      reading.set({ returnDate: addDays(last, Math.min(daysIn(length), LIMITS.days)) });
  }
  setAside(reading, spans);
}

/** The word for work that a day follows. */
const workWordBefore = (reading: Reading, token: Token) =>
  wordsBeside(reading, token, "before").find((word) => CUES.work.test(word));

/**
 * In "in Oslo for work 3-7 May, meetings Tuesday and Wednesday", the dates are the trip's and the weekdays the work's.
 * The dates of an event stay its own, unless the weekdays say when it runs, or others are said to be free.
 */
export function datesOfWholeTrip(reading: Reading, own: Token[], hasTimeOff: boolean): Token | undefined {
  const range = own.find((token) => token.symbol === "<range>" && !isWeekdays(token));
  const named = own.flatMap((token) => (isWeekdays(token) && workWordBefore(reading, token)) || []);
  if (reading.trip || !range || named.every((word) => /^(finish|ends|wraps)/.test(word))) return undefined;
  const isOfNoEvent = /^(work|working|client|)$/.test(workWordBefore(reading, range) ?? "");
  return isOfNoEvent || hasTimeOff || named.includes("runs") ? range : undefined;
}
