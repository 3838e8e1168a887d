import { addDays, daysBetween, formatDate, localClock, localDate, weekdayOf } from "@/lib/trip/basics/time";
import { meaningOf, type Token } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import { clausesOf, sentencesOf } from "../../learned/clauses";
import type { Reading } from "../../reading";
import { NEGATION } from "../../words/negation";
import { setAside } from "../anchors/tokens";
import { spelledOut } from "../spelled-out";
import { datesAt } from "./trip-days";

/** The words for spending a day on each purpose. */
const PURSUITS = [
  { purpose: "ski", doing: "(ski|skiing|snowboard*|ride|riding|slopes|piste*)" } as const,
  { purpose: "safari", doing: "(safari*|game drive*)" } as const,
].map(({ purpose, doing }) => ({
  purpose,
  isSpokenOf: phrase(doing),
  isTakenOff: phrase(
    `(${NEGATION}|off|skip|drop|cancel|remove|(break|rest) from) (the|any|to|want|go|be|do){0,3} ${doing}`,
  ),
}));
const isOneDay = phrase("(a|1) (rest|full|whole)? day");
/** A clause with one of these is about something else than whether the day is spent so. */
const OTHER_MATTER = /^(<clock>|lessons?|school|hire|pass|passes|move|swap|morning|afternoon|evening|if)$/;

/** The day nearest the middle of the trip, or its Wednesday. */
function middleDay({ brief: { departDate, returnDate }, trip }: Reading, words: string): string | undefined {
  const nights = departDate && returnDate ? daysBetween(departDate, returnDate) : 0;
  if (!departDate) return undefined;
  const inner = Array.from({ length: Math.max(0, nights - 1) }, (_, at) => addDays(departDate, at + 1));
  const full = inner.filter(
    (date) => !trip?.sojourns?.some(({ arrive, leave }) => [arrive, leave].map(localDate).includes(date)),
  );
  const there = full.filter((date) =>
    trip?.days?.some((day) => day.date === date && day.place && words.includes(day.place)),
  );
  const days = there.length > 0 ? there : full;
  return days.find((date) => /mid-?week/i.test(words) && weekdayOf(date) === "wed") ?? days[days.length >> 1];
}

/** The day of arrival is lost to travel anyway, so a "first day" off is the one after it. */
function daysOff(reading: Reading, token: Token): string[] {
  const dates = datesAt(reading, { token, index: 0 });
  if (meaningOf(token, "date")?.day.ofTrip !== 1 || !token.words?.includes("1th")) return dates;
  return dates.map((date) => addDays(date, 1));
}

function takeMiddleDayOff(reading: Reading, words: string): void {
  const date = middleDay(reading, words);
  if (!date) return void reading.unused.push(words);
  reading.assume(`I made ${formatDate(date)} the day off.`);
  reading.change({ op: "mark_day", date, as: "free" });
}

const REST_DAY =
  "((a|1)? (rest|free|lazy|recovery|down|chill|pool) day|(a|1) day (off|of rest|to rest|to recover))";
const MIDDLE = "(middle|halfway|half way|midway|midweek|mid (week|trip|way))";
const restsInTheMiddle = phrase(
  `not-after(${NEGATION} _{0,3}) (${REST_DAY} _{0,4} ${MIDDLE}|${MIDDLE} _{0,6} ${REST_DAY}|(a|1) (rest|lazy|recovery|pool) day ($|somewhere|too|in <place>|would|please|is enough|as well|at (some point|least)|during))`,
);
const IS_OF_A_REST =
  /^(1|rest|free|lazy|recovery|down|chill|pool|day|off|middle|halfway|half|way|midway|midweek|mid)$/;

/** "One rest day in the middle", on a trip of any kind. */
function readRestDay(reading: Reading): (() => void)[] {
  const sentence = reading.sentences.find(
    (each) =>
      !each.isQuestion &&
      !reading.wordsOf(each).tokens.some(({ role }) => /^(on|light|free)$/.test(role ?? "")) &&
      restsInTheMiddle(spelledOut(reading.wordsOf(each).tokens, /^<(length|used|date|period|interest)>$/)),
  );
  if (!sentence) return [];
  const { tokens } = reading.wordsOf(sentence);
  const own = tokens.filter(({ symbol, words = [symbol] }) =>
    words.every((word) => IS_OF_A_REST.test(word) || /^(a|the|in|of)$/.test(word)),
  );
  const others = sentence.intents.filter(
    (intent) => !/^(rest|light_day|free_day|relaxed|longer)$/.test(intent),
  );
  sentence.intents.splice(0, Infinity, ...others);
  setAside(reading, own);
  return [() => takeMiddleDayOff(reading, reading.textOf(tokens))];
}

function pursueOn(reading: Reading, date: string, purpose: string): void {
  const { lightDays = [], freeDays = [] } = reading.brief;
  const outings = reading.trip?.items.filter((item) => item.purpose === purpose) ?? [];
  const [like] = outings;
  if ([...lightDays, ...freeDays].includes(date)) reading.change({ op: "mark_day", date, as: "normal" });
  if (outings.some(({ start }) => localDate(start) === date))
    reading.assume(`${formatDate(date)} has that already.`);
  else if (like) reading.change({ op: "add", title: like.title, date, start: localClock(like.start) });
}

/**
 * "No skiing on Wednesday", "ride on Monday too", "one day off the slopes". Takes those words from the later steps, and
 * returns what is left to do once the trip has its dates.
 */
export function readPurposeDays(reading: Reading): () => void {
  const pursuit = PURSUITS.find(
    ({ purpose }) =>
      reading.brief.purpose === purpose || reading.trip?.items.some((item) => item.purpose === purpose),
  );
  const steps = readRestDay(reading);
  const taken: Token[] = [];
  for (const clause of pursuit ? sentencesOf(reading.tokens).flatMap(clausesOf) : []) {
    const words = spelledOut(clause);
    if (!pursuit?.isSpokenOf(words) || clause[0]?.sentence?.isQuestion) continue;
    if (clause.some((token) => OTHER_MATTER.test(token.symbol) || meaningOf(token, "sight")?.isOwn)) continue;
    const isOff = pursuit.isTakenOff(words);
    const days = clause.filter(
      ({ symbol, role }) => symbol === "<date>" && (reading.trip ?? !/^(go|back)$/.test(role ?? "")),
    );
    if (days.length > 0 ? !isOff && !reading.trip : !(isOff && isOneDay(words))) continue;
    taken.push(
      ...clause.filter(
        (token) =>
          reading.trip ?? (days.includes(token) || !/^(go|back|to|from|with)$/.test(token.role ?? "")),
      ),
    );
    steps.push(() => {
      if (days.length === 0) return takeMiddleDayOff(reading, reading.textOf(clause));
      const dates = days.flatMap((token) =>
        isOff ? daysOff(reading, token) : datesAt(reading, { token, index: 0 }),
      );
      for (const date of new Set(dates)) {
        if (isOff) reading.change({ op: "mark_day", date, as: "free" });
        else pursueOn(reading, date, pursuit.purpose);
      }
    });
  }
  setAside(reading, taken);
  return () => steps.forEach((step) => step());
}
