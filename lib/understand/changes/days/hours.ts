import { minutesOf } from "@/lib/trip/items";
import { DAY_MINUTES, formatClock, formatDuration, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { meaningOf } from "../../grammar/meaning";
import { BELIEF, type Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { datesAt } from "./trip-days";
import type { OperationOf } from "@/lib/trip/operations";

export const STEP_MINUTES = 60;
const EARLIEST = 8 * 60;

/** What each wish means where it gives no time. */
const LIMITS_OF_DAY = [
  { intent: "late_start", role: "start", minutes: 10 * 60 + 30 },
  { intent: "early_start", role: "start", minutes: EARLIEST },
  { intent: "early_finish", role: "end", minutes: 20 * 60 + 30 },
] as const;

export function retime(reading: Reading, { id }: Item, start: number, minutes?: number): void {
  const end = minutes === undefined ? undefined : formatClock((start + minutes) % DAY_MINUTES);
  reading.change({
    op: "retime",
    itemId: id,
    start: formatClock(Math.min(Math.max(0, start), DAY_MINUTES - 1)),
    end,
  });
}

export function keepFree(reading: Reading, title: string, date: string, from: number, until: number): void {
  if (until - from >= 5)
    reading.change({
      op: "add",
      kind: "other",
      title,
      date,
      start: formatClock(from),
      minutes: until - from,
    });
}

/** One day's own hours. A written plan is the traveller's, so what then has to give way is mended in the same batch. */
function limitOneDay(reading: Reading, limit: Omit<OperationOf<"limit_day">, "op">): void {
  reading.change({ op: "limit_day", ...limit });
  if (reading.brief.asWritten) reading.change({ op: "fix", date: limit.date });
}

/** The days that a limit is for. Where the message names none, it is for every day. */
function datesFor(reading: Reading, sentence: Sentence): string[] {
  const days = reading.having("on", "light", "aside").filter(({ token }) => token.symbol === "<date>");
  const own = days.filter(({ token }) => token.sentence === sentence);
  const isForAll = /\b(every|each|all|daily|mornings|evenings|days)\b/.test(
    reading.wordsOf(sentence).line.text,
  );
  const named = own.length > 0 ? own : days.filter(({ token }) => token.role !== "aside");
  return reading.trip && !isForAll ? named.flatMap((spot) => datesAt(reading, spot)) : [];
}

function changeLimits(reading: Reading): void {
  const settled = new Set<string>();
  for (const { intent, role, minutes: usual } of LIMITS_OF_DAY) {
    const clock = reading
      .having(role)
      .find(({ token }) => !reading.trip || token.sentence?.mayMean(intent))?.token;
    const sentence =
      clock?.sentence ??
      reading.sentences.find(
        (each) => each.means(intent) || (each.means("plan") && each.belief(intent) >= BELIEF.likely),
      );
    if (!sentence || settled.has(role)) continue;
    settled.add(role);
    const said = minutesIn(clock, role === "start" ? 5 : 12);
    const minutes = role === "end" && (said ?? usual) < 5 * 60 ? DAY_MINUTES - 1 : (said ?? usual);
    const dates = datesFor(reading, sentence);
    for (const date of dates) limitOneDay(reading, { date, [role]: formatClock(minutes) });
    if (dates.length === 0) reading.set({ [role === "start" ? "dayStart" : "dayEnd"]: formatClock(minutes) });
    if (said === undefined)
      reading.assume(
        `I took that to mean nothing ${role === "start" ? "before" : "after"} ${formatClock(minutes)}.`,
      );
  }
}

function changeBreaks(reading: Reading): void {
  const timed = reading.tokens.find(({ symbol, sentence }) => symbol === "<break>" && !sentence?.isQuestion);
  const sentence = timed?.sentence ?? reading.meaning("rest")[0];
  if (!sentence) return;
  const words = reading.wordsOf(sentence).line.text;
  if (!timed && /\b(no|drop|remove|skip|without|doesnt|dont|longer)\b.{0,25}\bnaps?\b/.test(words))
    return reading.set({ breaks: undefined });
  const { label, start, end } = meaningOf(timed, "break") ?? {
    label: /\b(nap|sleep)/.test(words) ? "Nap" : "Rest",
    start: "13:00",
    end: "15:00",
  };
  const dates = datesFor(reading, sentence);
  if (!timed && dates.length === 0 && reading.brief.breaks?.length) return;
  if (!timed) reading.assume("I took the break to be from 13:00 to 15:00. Tell me if it is another time.");
  for (const date of dates) limitOneDay(reading, { date, rest: { start, end } });
  const others = reading.brief.breaks?.filter((other) => other.label !== label).slice(0, 4) ?? [];
  if (dates.length === 0) reading.set({ breaks: [...others, { label, start, end }] });
}

/** Moves or leaves out lunches and dinners, on the days that are named or on all. */
function changeMeals(reading: Reading, sentence: Sentence): void {
  const { tokens, line } = reading.wordsOf(sentence);
  if (tokens.some(({ symbol }) => symbol === "<sight>")) return;
  const dates = datesFor(reading, sentence);
  const kinds = ["lunch", "dinner"].filter(
    (meal) => line.text.includes(` ${meal}`) || /\bmeals\b/.test(line.text),
  );
  const meals = (reading.trip?.items ?? []).filter(
    ({ meal, basis, start }) =>
      meal &&
      basis !== "booked" &&
      (kinds.length > 0 ? kinds : ["dinner"]).includes(meal) &&
      (dates.length === 0 || dates.includes(localDate(start))),
  );
  const time = minutesIn(
    tokens.find(
      (token, at) => token.symbol === "<clock>" || /^(at|around|by)$/.test(tokens[at - 1]?.symbol ?? ""),
    ),
    kinds[0] === "lunch" ? 11 : 16,
  );
  const step = /too late|(?<!too) earl/.test(line.text)
    ? -STEP_MINUTES
    : /too early| late/.test(line.text)
      ? STEP_MINUTES
      : 0;
  const isDropped =
    kinds.length > 0 &&
    /\b(no|drop|remove|skip|delete|cancel|without|out of|dont (plan|need|want|bother))\b/.test(line.text);
  if (meals.length === 0 || !(time ?? (step || isDropped)))
    return reading.wish("otherWishes", reading.textOf(tokens));
  for (const item of meals) {
    if (time ?? step) retime(reading, item, time ?? localMinutes(item.start) + step);
    else reading.change({ op: "remove", itemId: item.id });
  }
}

const DURATION = /(?:(\d+(?:\.\d+)?)|an?|another) (?:more |extra )?(h|hours?|minutes|mins?)\b/;

/** "Two hours at the Louvre", "longer at the castle". */
function changeVisitLength(reading: Reading, sentence: Sentence): void {
  const { tokens, line } = reading.wordsOf(sentence);
  const token = tokens.find((each) => meaningOf(each, "sight")?.item);
  const item = meaningOf(token, "sight")?.item;
  if (!token || !item) return;
  token.role = "aside";
  const [, amount = "1", unit] = DURATION.exec(line.text) ?? [];
  const given = unit && Number(amount) * (unit.startsWith("h") ? 60 : 1);
  const now = minutesOf(item);
  const isLess = /\b(less|short\w*|not as|too (long|much)|quick\w*|trim)\b/.test(line.text);
  const isStep = /\b(more|extra|longer|another|by|less|shorter)\b/.test(line.text);
  const minutes =
    given && !isStep
      ? given
      : isLess
        ? now - (given || Math.round(now / 15) * 5)
        : now + (given || STEP_MINUTES);
  if (minutes < 5 || minutes > 12 * 60)
    reading.assume(`I cannot make that visit last ${formatDuration(Math.max(0, minutes))}.`);
  else retime(reading, item, localMinutes(item.start), Math.round(minutes));
}

/** The hours of every day or of one, of the meals, and of a visit. */
export function changeHours(reading: Reading): void {
  changeLimits(reading);
  changeBreaks(reading);
  for (const sentence of reading.meaning("meals")) changeMeals(reading, sentence);
  for (const sentence of reading.meaning("visit_length")) changeVisitLength(reading, sentence);
}
