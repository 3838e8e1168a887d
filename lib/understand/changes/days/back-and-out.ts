import { formatClock } from "@/lib/trip/basics/time";
import { cue } from "../../grammar/rule";
import type { Sentence } from "../../learned/sentence";
import type { NamedSpot, Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { isNegated } from "../../words/negation";
import { datesFor, limitOneDay } from "./limits";

const TIME = "(<clock>|#)";
const isOutAgain = cue(
  `after((out again|back out|free again|off again|resume) (on|<date>|,){0,3} (from|at|after|around|by)) ${TIME}`,
);
const startsAStayIn = cue(
  `after((be|stay*|back) (at|in) (the|our|my) (hotel|room|apartment|flat) (on|<date>){0,2} (from|between)) ${TIME} (-|to|and|until) <clock>`,
);

type Rest = { start: string; end: string };

/** A deadline within the break was the break, so the day goes on after it. */
function takeBreak(reading: Reading, date: string, rest: Rest): void {
  const { start, end } = reading.brief.dayLimits?.find((limit) => limit.date === date) ?? {};
  const isLifted = !!end && end >= rest.start && end <= rest.end;
  if (isLifted) reading.change({ op: "limit_day", date });
  limitOneDay(reading, { date, rest, ...(isLifted && start && { start }) });
}

function take(reading: Reading, clocks: NamedSpot[]): Sentence[] {
  for (const { token } of clocks) {
    token.role = "aside";
    reading.spent.add(token);
  }
  return clocks.flatMap(({ token }) => token.sentence ?? []);
}

const datesOf = (reading: Reading, sentences: Sentence[]) =>
  sentences.map((sentence) => datesFor(reading, sentence)).find(({ length }) => length > 0) ?? [];

/** Keeps the time between two clocks free, on the days that are named or on all. */
function breakBetween(reading: Reading, from: NamedSpot, until: NamedSpot): Sentence[] {
  const start = minutesIn(from.token, 9);
  const end = minutesIn(until.token, (start ?? 0) / 60 + 0.01);
  if (start === undefined || end === undefined || end <= start) return [];
  const sentences = take(reading, [from, until]);
  const rest = { start: formatClock(start), end: formatClock(end) };
  const dates = datesOf(reading, sentences);
  for (const date of dates) takeBreak(reading, date, rest);
  const others = reading.brief.breaks?.filter(({ label }) => label !== "Rest").slice(0, 4) ?? [];
  if (dates.length === 0) reading.set({ breaks: [...others, { label: "Rest", ...rest }] });
  return sentences;
}

/** The time to be back was given in an earlier message. */
function breakAfterDeadline(reading: Reading, until: NamedSpot): Sentence[] {
  const sentences = take(reading, [until]);
  const dates = datesOf(reading, sentences);
  const end = formatClock(minutesIn(until.token, 12) ?? 0);
  const known = (reading.brief.dayLimits ?? []).flatMap((limit) => {
    const start = [limit.end, limit.rest?.start].find((time) => time && time < end);
    return start && (dates.length === 0 || dates.includes(limit.date)) ? { date: limit.date, start } : [];
  });
  if (known.length === Math.max(1, dates.length))
    for (const { date, start } of known) takeBreak(reading, date, { start, end });
  else reading.doubt({ about: "time", text: "On which day is the break, and from when until when?" });
  return sentences;
}

/** "Back by 3, and out again from 5" is a break, and no end to the day. Returns the sentences that say so. */
export function changeBackAndOut(reading: Reading): Sentence[] {
  const spots = reading.tokens.map((token, index) => ({ token, index }));
  let since = -1;
  return spots.flatMap((spot) => {
    const { index } = spot;
    const until = spots[index + 2];
    if (until && startsAStayIn(reading, index) && !isNegated(reading, index))
      return breakBetween(reading, spot, until);
    if (!isOutAgain(reading, index) || isNegated(reading, index)) return [];
    const back = reading.having("end").findLast((other) => other.index > since && other.index < index);
    since = index;
    return back ? breakBetween(reading, back, spot) : reading.trip ? breakAfterDeadline(reading, spot) : [];
  });
}
