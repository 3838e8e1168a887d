import {
  clockMinutes,
  DAY_MINUTES,
  formatClock,
  formatDate,
  localClock,
  localDate,
  localMinutes,
} from "@/lib/trip/basics/time";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { isFixed, isOuting } from "@/lib/trip/items";
import type { OperationOf } from "@/lib/trip/operations";
import type { Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import { clausesOf } from "../../learned/clauses";
import { BELIEF, type Sentence } from "../../learned/sentence";
import type { NamedSpot, Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { datesAt } from "./trip-days";

type Role = "start" | "end";

/** What each wish means where it gives no time. */
const LIMITS_OF_DAY = [
  { intent: "late_start", role: "start", minutes: 10 * 60 + 30 },
  { intent: "early_start", role: "start", minutes: 8 * 60 },
  { intent: "early_finish", role: "end", minutes: 20 * 60 + 30 },
] as const;
const LIMIT_INTENTS = LIMITS_OF_DAY.map(({ intent }) => intent);
const WAY_OUT_MINUTES = 45;
/** Beyond these, a limit takes so much of a day that it is seldom meant for them all. */
const USUAL = { start: "11:00", end: "18:00" };
const MOST_OF_THE_DAY_LOST = "15:00";
const DAILY = { start: "dayStart", end: "dayEnd" } as const;

const isForOneDayOnly = cue(
  "after((only|just) (meant|applies|is)? (for|on|to) (<date> (,|and)){0,3}) <date>|<date> (only|alone)",
);

const isLimit = cue(
  "after((bed|back|done|home|in|up|out) by) (<clock>|# not-before(of|<period>|people|days))",
);

const spotsOf = (reading: Reading, sentence: Sentence | undefined): NamedSpot[] =>
  reading.tokens.flatMap((token, index) => (token.sentence === sentence ? { token, index } : []));

const isDay = ({ token }: NamedSpot) =>
  /^<(date|range)>$/.test(token.symbol) && /^(on|light|aside)$/.test(token.role ?? "");

const isNotSingledOut = cue(
  "after((except|apart from|other than|bar|even|especially|including|not (just|only)|starting|(day|days|morning*|evening*) (but|from)) (for|on|from)?)",
);

const speaksOfAll = (words: NamedSpot[]) =>
  words.some(
    ({ token }, at) =>
      /^(every|each|all|daily|mornings|evenings|days)$/.test(token.symbol) &&
      !/^(not|other|remaining|we)$/.test(words[at - 1]?.token.symbol ?? ""),
  );

/** Words that name a day are for that day, unless the time stands in a clause of its own about every day. */
function isForAll(reading: Reading, words: NamedSpot[]): boolean {
  const days = words.filter((word) => isDay(word) && !isNotSingledOut(reading, word.index));
  if (days.length === 0) return speaksOfAll(words);
  return clausesOf(words.map(({ token }) => token)).some((clause) => {
    const own = words.filter(({ token }) => clause.includes(token));
    const isTimed = clause.some(
      ({ role, symbol }) => /^(start|end)$/.test(role ?? "") || symbol === "<break>",
    );
    return isTimed && speaksOfAll(own) && !days.some((day) => own.includes(day));
  });
}

/** The days that some words are about, or else those of a sentence with no limit of its own. None means every day. */
function daysIn(reading: Reading, words: NamedSpot[]): NamedSpot[] {
  if (isForAll(reading, words)) return [];
  const own = words.filter(isDay);
  // In a first message, a day that is only spoken of may be one of another journey.
  if (!reading.trip) return own.filter((day) => day.token.role === "on" || isInTrip(reading, day));
  if (own.length > 0) return own;
  const taken = new Set(reading.having("start", "end").map(({ token }) => token.sentence));
  return reading.having("on", "light").filter((day) => isDay(day) && !taken.has(day.token.sentence));
}

function isInTrip(reading: Reading, day: NamedSpot): boolean {
  const [date] = datesAt(reading, day);
  const { departDate, returnDate } = reading.brief;
  return !!date && !!departDate && date >= departDate && date <= (returnDate ?? date);
}

/** The days that a sentence's wish is for. Where the message names none, it is for every day. */
export const datesFor = (reading: Reading, sentence: Sentence): string[] =>
  daysIn(reading, spotsOf(reading, sentence))
    .filter((day) => reading.trip ?? isInTrip(reading, day))
    .flatMap((day) => datesAt(reading, day));

/** Where the words of one limit end and those of the next begin. A list of days stays whole. */
function divide(reading: Reading, from: number, to: number): { at: number; isFirm: boolean } {
  const between = Array.from({ length: to - from - 1 }, (_, step) => from + step + 1);
  const is = (at: number, words: RegExp) => words.test(reading.symbolAt(at));
  const joints = between.filter(
    (at) => is(at, /^(,|and|but|then)$/) && !(is(at - 1, /<date>/) && is(at + 1, /<date>/)),
  );
  const firm = joints.find((at) => is(at, /^but$/) || (is(at, /,/) && is(at + 1, /^(and|but|then)$/)));
  const at = firm ?? joints[0] ?? between.findLast((each) => is(each, /^(,|and)$/)) ?? to;
  return { at, isFirm: is(at, /^(,|but)$/) };
}

/** "On Friday not before 11, and on Saturday back by 4": each time has the days of its own part of the sentence. */
function daysOfClock(reading: Reading, clock: NamedSpot, clocks: NamedSpot[]): NamedSpot[] {
  const words = spotsOf(reading, clock.token.sentence);
  const peers = clocks.filter(({ token }) => token.sentence === clock.token.sentence);
  const place = peers.indexOf(clock);
  const [previous, next] = [peers[place - 1], peers[place + 1]];
  const from = previous ? divide(reading, previous.index, clock.index).at : 0;
  const to = next && divide(reading, clock.index, next.index);
  const own = words.filter(({ index }) => index >= from && index < (to?.at ?? Infinity));
  if (own.some(isDay) || speaksOfAll(own)) return daysIn(reading, own);
  // "On Friday, start at 11 and finish by 4" and "from 11 until 4 on Friday" give one day both.
  if (previous) return daysOfClock(reading, previous, clocks);
  return daysIn(reading, to && !to.isFirm ? words : own);
}

/** One day's own hours. A written plan is the traveller's, so what then has to give way is mended in the same batch. */
export function limitOneDay(reading: Reading, limit: Omit<OperationOf<"limit_day">, "op">): void {
  reading.change({ op: "limit_day", ...limit });
  if (reading.brief.asWritten) reading.change({ op: "fix", date: limit.date });
}

/** "The other days are wide open" is met by keeping a limit to its own day. */
export const leavesOtherDays = ({ operations }: Reading, words: Token[]) =>
  operations.some(({ op }) => op === "limit_day") &&
  /\b((other|remaining) (days?|evenings|mornings)|the rest)\b/i.test(
    words.map(({ text }) => text).join(" "),
  ) &&
  !words.some(({ symbol }) => /^<(clock|sight|interest|place)>$/.test(symbol));

/** Takes a limit off every day but those that it was meant for. */
function confine(reading: Reading, role: Role, time: string, dates: string[]): void {
  if (reading.brief[DAILY[role]] === time) reading.set({ [DAILY[role]]: undefined });
  for (const limit of reading.brief.dayLimits ?? []) {
    if (limit[role] !== time || dates.includes(limit.date)) continue;
    const { [role]: _lifted, ...kept } = limit;
    reading.change({ op: "limit_day", date: limit.date });
    if (Object.keys(kept).length > 1) reading.change({ op: "limit_day", ...kept });
  }
}

const isConfined = (reading: Reading, days: NamedSpot[]) =>
  days.some(({ index }) => isForOneDayOnly(reading, index));

const pointsToADay = phrase("(that|the same) (day|morning|afternoon|evening|night)");

/** A limit with no day beside it is for every day only where nothing in the message speaks against that. */
function limitUndated(reading: Reading, role: Role, time: string, sentence: Sentence | undefined): void {
  const words = spotsOf(reading, sentence);
  if (!reading.trip || speaksOfAll(words)) return reading.set({ [DAILY[role]]: time });
  const named = reading.tokens
    .map((token, index) => ({ token, index }))
    .filter((day) => day.token.symbol === "<date>" && isInTrip(reading, day))
    .filter(({ index }) => !isNotSingledOut(reading, index));
  const pointsBack = pointsToADay(reading.wordsOf(sentence));
  const isUnusual = role === "start" ? time > USUAL.start : time < USUAL.end;
  // In "Sunday, my first full day", the first is the day and the second only describes it.
  const [day, ...others] = named.filter(({ index }) => !named.some((other) => other.index === index - 2));
  if (day && (pointsBack || (isUnusual && others.length === 0))) {
    const meant = others.findLast(({ index }) => index < (words[0]?.index ?? 0)) ?? day;
    return limit(reading, role, time, [meant]);
  }
  if (pointsBack) return askWhichDay(reading, role, time);
  const count = reading.operations.length;
  reading.set({ [DAILY[role]]: time });
  if ((day && isUnusual) || (role === "end" && time <= MOST_OF_THE_DAY_LOST))
    for (const operation of reading.operations.slice(count)) reading.doubted.add(operation);
}

function askWhichDay(reading: Reading, role: Role, time: string): void {
  const days = reading.trip?.days?.filter(({ place }) => place).slice(0, 7) ?? [];
  const options = days.map(({ date }): Choice => ({
    label: formatDate(date),
    operations: [{ op: "limit_day", date, [role]: time }],
  }));
  reading.doubt(ask("day", `Which day should ${role} at ${time}?`, options));
}

function limit(reading: Reading, role: Role, time: string, days: NamedSpot[]): void {
  const dates = days
    .filter((day) => reading.trip ?? isInTrip(reading, day))
    .flatMap((day) => datesAt(reading, day));
  if (dates.length === 0)
    return reading.assume(`Tell me again of the ${time} ${role} once the trip has that day in it.`);
  if (isConfined(reading, days)) confine(reading, role, time, dates);
  for (const date of dates) {
    // Whoever has a show at 8 and is back by 5 goes out again.
    const later = reading.trip?.items.find(
      (item) =>
        isOuting(item) &&
        (item.basis === "booked" || isFixed(item)) &&
        localDate(item.start) === date &&
        localClock(item.start) > time,
    );
    const until = role === "end" && later ? localMinutes(later.start) - WAY_OUT_MINUTES : 0;
    const end = formatClock(Math.min(until, clockMinutes(time) + 2 * 60));
    limitOneDay(
      reading,
      until > clockMinutes(time) ? { date, rest: { start: time, end } } : { date, [role]: time },
    );
  }
}

function timeOf(clock: Token, role: Role): string | undefined {
  const minutes = minutesIn(clock, role === "start" ? 5 : 12);
  if (minutes === undefined) return undefined;
  return formatClock(role === "end" && minutes < 5 * 60 ? DAY_MINUTES - 1 : minutes);
}

/** When the days start and end: all of them, or those that each time stands beside. */
export function changeLimits(reading: Reading, aboutBreaks: Sentence[]): void {
  const clocks = reading
    .having("start", "end")
    .filter(({ token }) => !reading.trip || token.sentence?.mayMean(...LIMIT_INTENTS));
  const settled = new Set<Role>();
  for (const clock of clocks) {
    const role = clock.token.role === "start" ? "start" : "end";
    const time = timeOf(clock.token, role);
    if (!time) continue;
    const days = daysOfClock(reading, clock, clocks);
    // Of two times for every day, the first is the wish.
    if (days.length > 0) limit(reading, role, time, days);
    else if (reading.brief[DAILY[role]] === reading.before[DAILY[role]])
      limitUndated(reading, role, time, clock.token.sentence);
    settled.add(role);
  }
  for (const { intent, role, minutes } of LIMITS_OF_DAY) {
    const sentence = reading.sentences.find(
      (each) => each.means(intent) || (each.means("plan") && each.belief(intent) >= BELIEF.likely),
    );
    if (!sentence || settled.has(role) || aboutBreaks.includes(sentence)) continue;
    settled.add(role);
    const days = daysIn(reading, spotsOf(reading, sentence));
    // "The late start is only for Friday" keeps the time that was given before.
    const known = isConfined(reading, days) ? reading.brief[DAILY[role]] : undefined;
    const said = spotsOf(reading, sentence).find(({ index }) => isLimit(reading, index));
    const given = known ?? (said && timeOf(said.token, role));
    const time = given ?? formatClock(minutes);
    if (days.length > 0) limit(reading, role, time, days);
    else limitUndated(reading, role, time, sentence);
    if (!given)
      reading.assume(`I took that to mean nothing ${role === "start" ? "before" : "after"} ${time}.`);
  }
  for (const sentence of settled.size + aboutBreaks.length > 0 ? reading.sentences : []) {
    const { tokens } = reading.wordsOf(sentence);
    if (leavesOtherDays(reading, tokens)) for (const token of tokens) reading.spent.add(token);
  }
}
