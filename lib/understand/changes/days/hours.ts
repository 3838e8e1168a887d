import { minutesOf } from "@/lib/trip/items";
import { DAY_MINUTES, formatClock, formatDuration, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { capitalise } from "@/lib/trip/wording/words";
import { meaningOf } from "../../grammar/meaning";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { minutesSaid } from "../mishaps/late";
import { changeBackAndOut } from "./back-and-out";
import { changeLimits, datesFor, limitOneDay } from "./limits";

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

function changeBreaks(reading: Reading, settled: Sentence[]): void {
  const timed = reading.tokens.find(({ symbol, sentence }) => symbol === "<break>" && !sentence?.isQuestion);
  const sentence = timed?.sentence ?? reading.meaning("rest")[0];
  if (!sentence || (!timed && settled.length > 0)) return;
  const words = reading.wordsOf(sentence).line.text;
  if (!timed && /\b(no|drop|remove|skip|without|doesnt|dont|longer)\b.{0,25}\bnaps?\b/.test(words))
    return reading.set({ breaks: undefined });
  const { label, start, end } = meaningOf(timed, "break") ?? {
    label: /\b(nap|sleep)/.test(words) ? "Nap" : "Rest",
    start: "13:00",
    end: formatClock(13 * 60 + Math.min(minutesSaid(words) ?? 120, 240)),
  };
  const dates = datesFor(reading, sentence);
  if (!timed && !minutesSaid(words) && dates.length === 0 && reading.brief.breaks?.length) return;
  if (!timed)
    reading.assume(`I took the break to be from ${start} to ${end}. Tell me if it is another time.`);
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
  for (const sentence of reading.meaning("meals")) changeMeals(reading, sentence);
  for (const sentence of reading.meaning("visit_length")) changeVisitLength(reading, sentence);
}
