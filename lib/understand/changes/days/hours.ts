import { minutesOf } from "@/lib/trip/items";
import { DAY_MINUTES, formatClock, formatDuration, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { capitalise } from "@/lib/trip/wording/words";
import { lineOf } from "../../grammar/line";
import { meaningOf, type Token } from "../../grammar/meaning";
import { statementsOf } from "../../learned/clauses";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { minutesSaid } from "../mishaps/late";
import { changeBackAndOut } from "./back-and-out";
import { changeLimits, datesFor, limitOneDay } from "./limits";
import { datesAt } from "./trip-days";

export const STEP_MINUTES = 60;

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

const LATEST_LUNCH = 15 * 60;
const AFTER_LUNCH = 14 * 60;
const namesABreak = ({ symbol }: Token) => /^(rest|nap|break|siesta)/.test(symbol);
const isTime = (token?: Token) => /^(<clock>|\d+)$/.test(token?.symbol ?? "");

/** "12 to 2", "between 3 and 5pm". */
export function hoursIn(tokens: Token[]): { start: string; end: string } | undefined {
  const at = tokens.findIndex((token, index) => isTime(token) && isTime(tokens[index + 2]));
  const start = minutesIn(tokens[at], 8);
  const end = start && minutesIn(tokens[at + 2], start / 60 + 0.01);
  return end && end > start ? { start: formatClock(start), end: formatClock(end) } : undefined;
}

/** The first time that follows one of these words, and is neither a sight's nor the day's own start or end. */
const timeAfter = (tokens: Token[], words: RegExp) =>
  tokens.find(
    (token, at) =>
      isTime(token) &&
      words.test(tokens[at - 1]?.symbol ?? "") &&
      !/^(hours?|h|minutes|mins)$/.test(tokens[at + 1]?.symbol ?? "") &&
      tokens[at - 2]?.symbol !== "<sight>" &&
      !/^(start|end)$/.test(token.role ?? ""),
  );

/** As much of a break's hours as its own words give, wherever they stand among them. */
function hoursOfBreak(tokens: Token[], length: number): { start: string; end: string; isSaid: boolean } {
  const own = statementsOf(tokens).find((each) => each.some(namesABreak)) ?? tokens;
  const both = hoursIn(own);
  if (both) return { ...both, isSaid: true };
  const from = minutesIn(timeAfter(own, /^(at|from|around|about|after)$/), 9);
  const until = minutesIn(timeAfter(own, /^until$/), (from ?? 10 * 60) / 60 + 0.01);
  const usual = / after lunch /.test(lineOf(own).text) ? AFTER_LUNCH : 13 * 60;
  const start = from ?? (until === undefined ? usual : Math.max(0, until - length));
  const end = until !== undefined && until > start ? until : Math.min(start + length, DAY_MINUTES - 1);
  return { start: formatClock(start), end: formatClock(end), isSaid: (from ?? until) !== undefined };
}

function changeBreaks(reading: Reading, settled: Sentence[]): void {
  const timed = reading.tokens.find(({ symbol, sentence }) => symbol === "<break>" && !sentence?.isQuestion);
  const sentence = timed?.sentence ?? reading.meaning("rest")[0];
  if (!sentence || (!timed && settled.length > 0)) return;
  const words = reading.wordsOf(sentence).line.text;
  // The hours of meetings look like a break, and have been taken as work.
  const isOfWork =
    reading.brief.workHours !== reading.before.workHours &&
    !reading.wordsOf(sentence).tokens.some(namesABreak);
  if (!timed && isOfWork) return;
  if (!timed && /\b(no|drop|remove|skip|without|doesnt|dont|longer)\b.{0,25}\bnaps?\b/.test(words))
    return reading.set({ breaks: undefined });
  const said = hoursOfBreak(reading.wordsOf(sentence).tokens, Math.min(minutesSaid(words) ?? 120, 240));
  const { label, start, end } = meaningOf(timed, "break") ?? {
    label: /\b(nap|sleep)/.test(words) ? "Nap" : "Rest",
    ...said,
  };
  const dates = datesFor(reading, sentence);
  const isVague = !timed && !said.isSaid && !minutesSaid(words);
  if (isVague && dates.length === 0 && reading.brief.breaks?.length) return;
  if (!timed)
    reading.assume(`I took the break to be from ${start} to ${end}. Tell me if it is another time.`);
  for (const date of dates) limitOneDay(reading, { date, rest: { start, end } });
  const others = reading.brief.breaks?.filter((other) => other.label !== label).slice(0, 4) ?? [];
  if (dates.length === 0) reading.set({ breaks: [...others, { label, start, end }] });
}

/** "Lunch at 1 and dinner at 8" is a wish for each meal. */
function wishesForMeals(tokens: Token[]): Token[][] {
  const [, second = -1] = tokens.flatMap(({ symbol }, at) => (/^(lunch|dinner)/.test(symbol) ? at : []));
  const joint = tokens.findLastIndex(({ symbol }, at) => at < second && /^(,|and|but|then)$/.test(symbol));
  const parts = [tokens.slice(0, joint), tokens.slice(joint)];
  return joint > 0 && parts.every((part) => part.some(isTime)) ? parts : [tokens];
}

/** Moves or leaves out lunches and dinners, on the days that are named or on all. */
function changeMeals(reading: Reading, sentence: Sentence, tokens: Token[]): void {
  const line = lineOf(tokens);
  // "Eat" alone is no place to go.
  for (const token of tokens) if (token.words?.join() === "eat") token.role = "aside";
  if (tokens.some(({ symbol, words }) => symbol === "<sight>" && words?.join() !== "eat")) return;
  const all = datesFor(reading, sentence);
  const own = tokens.flatMap((token) =>
    /^<(date|range)>$/.test(token.symbol) ? datesAt(reading, { token, index: 0 }) : [],
  );
  const dates = all.some((date) => own.includes(date)) ? all.filter((date) => own.includes(date)) : all;
  const named = ["lunch", "dinner"].filter(
    (meal) => line.text.includes(` ${meal}`) || /\bmeals\b/.test(line.text),
  );
  // "Can we eat at noon?" is about lunch.
  const clock = minutesIn(
    tokens.find(({ symbol }) => symbol === "<clock>"),
    11,
  );
  const kinds = named.length === 0 && clock !== undefined && clock < LATEST_LUNCH ? ["lunch"] : named;
  const meals = (reading.trip?.items ?? []).filter(
    ({ meal, basis, start }) =>
      meal &&
      basis !== "booked" &&
      (kinds.length > 0 ? kinds : ["dinner"]).includes(meal) &&
      (dates.length === 0 || dates.includes(localDate(start))),
  );
  const time = minutesIn(
    tokens.find(
      (token, at) =>
        (token.symbol === "<clock>" ||
          (isTime(token) && /^(at|around|by)$/.test(tokens[at - 1]?.symbol ?? ""))) &&
        // "Lunch at 3 is too late" gives the time that is not wanted.
        !tokens
          .slice(at + 1, at + 4)
          .some(({ symbol }, step) => symbol === "too" && step > 0 && tokens[at + 1]?.symbol === "is"),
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
  const missing = dates.flatMap((date) =>
    kinds
      .filter(
        (kind) => !reading.trip?.items.some(({ meal, start }) => meal === kind && localDate(start) === date),
      )
      .map((kind) => ({ date, title: capitalise(kind) })),
  );
  // "Monday has no lunch" wants one, where "no lunch on Monday" does not.
  const isWanted = !isDropped || /\b(has|is|theres|have|add|fit|squeeze)\b/.test(line.text);
  if (reading.trip && isWanted && missing.length > 0) {
    const start = time === undefined ? undefined : formatClock(time);
    for (const meal of missing) reading.change({ op: "add", kind: "meal", ...meal, start });
    return;
  }
  if (isDropped && /\b(has|is|theres) no (lunch|dinner)\b/.test(line.text))
    return reading.assume(`That day has its ${kinds.join(" and ")} already.`);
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
  const aboutBreaks = changeBackAndOut(reading);
  changeLimits(reading, aboutBreaks);
  changeBreaks(reading, aboutBreaks);
  for (const sentence of reading.meaning("meals"))
    for (const wish of wishesForMeals(reading.wordsOf(sentence).tokens)) changeMeals(reading, sentence, wish);
  for (const sentence of reading.meaning("visit_length")) changeVisitLength(reading, sentence);
}
