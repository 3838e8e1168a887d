import { addDays, daysBetween } from "@/lib/trip/basics/time";
import { dayOfWeek, describeDate, weekdayFrom } from "../../calendar";
import type { MeaningOf } from "../../grammar/meaning";
import type { Doubt, Reading } from "../../reading";
import type { Bound, DateMention } from "./date-mentions";
import { type Dates, resolveInOrder, spellOut } from "./date-order";

export type Dated = DateMention & { date: string };

const LATEST = "the latest day that you allow";
const EARLIEST = "the earliest day that you allow";
const BOUNDS: Record<Bound, { shift: number; reason: string }> = {
  by: { shift: 0, reason: LATEST },
  before: { shift: -1, reason: LATEST },
  from: { shift: 0, reason: EARLIEST },
  after: { shift: 1, reason: EARLIEST },
  around: { shift: 0, reason: "though you said that a day near it would do" },
};

/** A day of this month that has passed is as likely a slip as a plan for next year. */
function hasJustGone({ today, before }: Reading, { day, date }: Dated): boolean {
  const isNextYears = daysBetween(today, date) > 330 && date.slice(5, 7) === today.slice(5, 7);
  const isNearTheTrip = !!before.departDate && daysBetween(before.departDate, date) < 45;
  return !day.year && isNextYears && !isNearTheTrip;
}

function doubtAbout(
  reading: Reading,
  mention: DateMention,
  mentions: DateMention[],
  dates: Dates,
): Omit<Doubt, "about"> | undefined {
  const { day, token, ranged } = mention;
  const date = dates[mentions.indexOf(mention)];
  if (!date) {
    const fault = ranged
      ? "has a day that is not in the calendar. Which dates"
      : "is not in the calendar. Which date";
    return { text: `“${token.text}” ${fault} do you mean?` };
  }
  if (day.weekday && day.day && dayOfWeek(date) !== day.weekday) {
    const toWeekday = daysBetween(date, weekdayFrom(addDays(date, -3), day.weekday));
    return {
      text: `The weekday and the date in “${token.text}” don't agree. Which do you mean?`,
      choices: [0, toWeekday].map((shift) => spellOut(token, mentions, dates, shift)),
    };
  }
  if (mention !== mentions[0] || !hasJustGone(reading, { ...mention, date })) return undefined;
  return {
    text: `“${token.text}” has just gone by. Do you mean next year, or another date?`,
    choices: [spellOut(token, mentions, dates)],
  };
}

/** Names the date wherever the words alone do not. */
function explain(reading: Reading, { day, token, ranged, bound, date }: Dated, isFirst: boolean): void {
  const inFull = describeDate(date);
  if (bound) reading.assume(`I chose ${inFull}, ${BOUNDS[bound].reason}.`);
  else if (day.day === undefined && day.weekday)
    reading.assume(`I took “${ranged ? inFull.split(" ")[0] : token.text}” to be ${inFull}.`);
  else if (isFirst && ((!day.month && !ranged) || (!day.year && daysBetween(reading.today, date) > 300)))
    reading.assume(`I took “${token.text}” to ${ranged ? "start on" : "be"} ${inFull}.`);
}

/** Turns what was said of each date into a date, each in the light of the one before. None where it had to ask. */
export function settleDates(
  reading: Reading,
  mentions: DateMention[],
  period?: MeaningOf<"period">,
): Dated[] {
  const dates = resolveInOrder(reading, mentions, period);
  if (!dates) return [];
  for (const mention of mentions) {
    const doubt = doubtAbout(reading, mention, mentions, dates);
    if (!doubt) continue;
    reading.doubt({ about: "date", ...doubt, gap: { start: mention.token.start, end: mention.token.end } });
    return [];
  }
  const settled = mentions.flatMap((mention, at) => {
    const date = dates[at];
    return date
      ? [{ ...mention, date: mention.bound ? addDays(date, BOUNDS[mention.bound].shift) : date }]
      : [];
  });
  settled.forEach((dated, at) => explain(reading, dated, at === 0));
  return settled;
}
