import { formatClock, localDate } from "@/lib/trip/basics/time";
import { capitalise } from "@/lib/trip/wording/words";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import { clausesOf } from "../../learned/clauses";
import { BELIEF } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { isFiller } from "../../words/filler";
import { isNegated } from "../../words/negation";
import { setAside } from "../anchors/tokens";
import { datesAt } from "./trip-days";

const MOST_ACTIVITIES = 6;
const PART_STARTS = { morning: "09:30", afternoon: "15:00", evening: "19:30", night: "20:00" };
const EACH_DAY = /\s*\b(?:each|every) (day|morning|afternoon|evening|night)\b/i;

const namesTuition = cue(
  "(<interest>|_) (lesson*|classes|tuition)|(<interest>|snowboard*|sailing|language|cookery) (school|course)",
);
const namesAnOuting = cue(
  "after(a|an|1|the|add|book) (hot air)? (<interest>|balloon|helicopter|camel|catamaran|rafting|fishing|sailing) (boat)? (trip|tour|ride|excursion|flight|cruise) not-before(to|in <place>|from|<range>|in <area>)",
);
const LAST_WORD = /^(lessons?|classes|tuition|school|course|trip|tour|ride|excursion|flight|cruise)$/;
const isUndone = phrase("drop|remove|skip|cancel|move|swap|replace|instead|last year|already|had|took|did");
const placesIt = phrase("(put|add|do|book|make) (it|that|them)");

const isDay = ({ symbol }: Token) => /^<(date|range)>$/.test(symbol);

/** The words of the activity that starts at a token: lessons, an outing, or anything to be done each day. */
function activityAt(reading: Reading, index: number): Token[] | undefined {
  const token = reading.tokens[index];
  if (!token) return undefined;
  const sight = meaningOf(token, "sight");
  if (sight) {
    const isRepeated =
      EACH_DAY.test(reading.textOf(reading.tokens.slice(index, index + 3))) ||
      reading.tokens.slice(index + 1, index + 3).some(({ symbol }) => symbol === "<range>");
    const isOwn = LAST_WORD.test(token.words?.at(-1) ?? "") || token.role === "see";
    return reading.trip && !sight.item && isRepeated && isOwn ? [token] : undefined;
  }
  const isOuting = namesAnOuting(reading, index);
  if (!isOuting && !namesTuition(reading, index)) return undefined;
  // "A beach trip" and "a ski trip" are the holiday itself.
  if (
    isOuting &&
    !reading.trip &&
    token.meaning &&
    !/^(snorkel|scuba|div|surf|wine|flamenco)/i.test(token.text)
  )
    return undefined;
  const run = reading.tokens.slice(index, index + 5);
  const words = run.slice(0, run.findIndex(({ symbol }, at) => at > 0 && LAST_WORD.test(symbol)) + 1);
  return !token.meaning && (isFiller(token.symbol) || /^(need|want|book|add|take|have)s?$/.test(token.symbol))
    ? words.slice(1)
    : words;
}

/** The days in an activity's own clause. In a first message, the dates of the trip are not among them. */
function daysOf(reading: Reading, clause: Token[]): Token[] {
  const own = clause.filter(isDay);
  if (reading.trip) {
    const [next] = reading.sentences.slice(
      reading.sentences.findIndex((each) => each === clause[0]?.sentence) + 1,
    );
    const after = reading.wordsOf(next);
    return own.length === 0 && next && placesIt(after) ? after.tokens.filter(isDay) : own;
  }
  const isDated = reading.tokens.some((token) => token.role === "go" && !own.includes(token));
  return isDated ? own.filter(({ role }) => role !== "back") : [];
}

/** Some have lessons while the others ski, and an item of their own would take the place of the day's skiing. */
function noteLessons(reading: Reading, lessons: string, dates: string[]): void {
  for (const date of dates) {
    const isNoted = reading.brief.notes?.some((note) => note.date === date && note.text === lessons);
    if (!isNoted) reading.change({ op: "note", date, text: lessons });
  }
  reading.assume(
    "The lessons are noted on those days, within the skiing. Book them with the ski school; the estimate leaves them out.",
  );
}

function plan(reading: Reading, words: Token[], clause: Token[], days: Token[]): void {
  const typed = meaningOf(words[0], "sight")?.name ?? reading.textOf(words);
  const title = capitalise(typed.replace(EACH_DAY, ""));
  const text = reading.textOf(clause);
  const isDaily = EACH_DAY.test(text) && days.length === 0;
  const dates = isDaily
    ? (reading.trip?.days ?? [])
        .map(({ date }) => date)
        .filter((date) =>
          reading.trip?.sojourns?.some(
            ({ arrive, leave }) => localDate(arrive) < date && date < localDate(leave),
          ),
        )
    : days.flatMap((token) => datesAt(reading, { token, index: 0 }));
  const minutes = minutesIn(
    clause.find(({ symbol }) => symbol === "<clock>"),
    8,
  );
  const part = Object.entries(PART_STARTS).find(([word]) => text.toLowerCase().includes(word));
  const start = minutes === undefined ? part?.[1] : formatClock(minutes);
  if (reading.brief.purpose === "ski" && /^(ski|snowboard)/i.test(title) && dates.length > 0)
    return noteLessons(reading, start ? `${title} at ${start}` : title, dates);
  if (reading.trip) {
    for (const date of dates.length > 0 ? dates : [undefined])
      reading.change({ op: "add", title, date, start });
  } else if (
    dates.length > 1 ||
    isDaily ||
    (dates.length === 0 && /(lessons|classes|school|course|tuition)$/i.test(title))
  ) {
    const when = days.map((day) => day.text).join(" and ") || "Monday to Wednesday";
    reading.assume(`I have not put “${typed}” in the days yet. Say “${typed} ${when}”, and I will.`);
  } else reading.change({ op: "add_wish", list: "mustSee", name: title, date: dates[0], start });
}

/**
 * "Ski lessons Monday to Wednesday", "maybe one snorkel trip". Takes the activity and its days from the later steps, which
 * would read them as a taste and as the trip's dates, and returns what is left to do once the trip has those.
 */
export function readActivities(reading: Reading): () => void {
  const steps: (() => void)[] = [];
  const taken: Token[] = [];
  for (const [index, token] of reading.tokens.entries()) {
    const { sentence } = token;
    const words = steps.length < MOST_ACTIVITIES && !taken.includes(token) && activityAt(reading, index);
    if (!words || words.length === 0 || !sentence || isNegated(reading, index)) continue;
    const clause = clausesOf(reading.wordsOf(sentence).tokens).find((each) => each.includes(token)) ?? words;
    const days = daysOf(reading, clause);
    const isRemark = sentence.isQuestion || sentence.belief("none") >= BELIEF.sure;
    if ((isRemark && days.length === 0) || isUndone(reading.wordsOf(sentence))) continue;
    taken.push(...words, ...days, ...clause.filter(({ symbol }) => symbol === "<clock>" && reading.trip));
    steps.push(() => plan(reading, words, clause, days));
  }
  setAside(reading, taken);
  return () => steps.forEach((step) => step());
}
