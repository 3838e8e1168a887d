import { destinationFor } from "@/lib/atlas/guide/guide";
import { slugOf } from "@/lib/trip/basics/names";
import { closureOn } from "@/lib/trip/facts/opening";
import type { OperationOf } from "@/lib/trip/operations";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import type { Sight } from "@/lib/trip/facts/sight";
import { formatClock, formatDate, localDate } from "@/lib/trip/basics/time";
import type { PartOfDay } from "@/lib/trip/basics/values";
import { meaningOf } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import { ROLES } from "../../learned/labels";
import { BELIEF, type Sentence } from "../../learned/sentence";
import type { Reading, NamedSpot } from "../../reading";
import { outingNamed } from "../../spans/sights/guide-sights";
import { partOfDay } from "../../spans/when/date-words";
import { beside } from "../bind";
import { hoursIn, keepFree } from "./hours";
import { limitOneDay } from "./limits";
import { datesAt } from "./trip-days";

/** Of two days marked alike, one that is this much less sure is taken as background, and is not changed. */
const CLEAR_LEAD = 0.25;
const MARKS = { light_day: "light", free_day: "free", fuller_day: "normal" } as const;
const DAY_INTENTS = ["light_day", "free_day", "fuller_day"] as const;
const WORDS = { light: "lighter", free: "left free", normal: "fuller" };
const FREE_PARTS = { morning: [9, 12], afternoon: [14, 18], evening: [18, 22], night: [18, 22] } as const;

const freesAPart = phrase("(have|keep|leave|with) the (morning|afternoon|evening) (free|off)");

function mark(reading: Reading, date: string, as: OperationOf<"mark_day">["as"], part?: PartOfDay): void {
  const { lightDays = [], freeDays = [] } = reading.brief;
  if (as === "free" && part) {
    const [from, until] = FREE_PARTS[part];
    const [start, end] = [formatClock(from * 60), formatClock(until * 60)];
    // Where no day is planned yet, or it would start later anyway, there is nothing for an item to push aside.
    if (!reading.trip || reading.isSketch || (part === "morning" && reading.brief.dayStart))
      return limitOneDay(reading, {
        date,
        ...(part === "morning" ? { start: end } : { rest: { start, end } }),
      });
    keepFree(reading, `Free ${part === "night" ? "evening" : part}`, date, from * 60, until * 60);
  } else if (as !== "normal" || [...lightDays, ...freeDays].includes(date))
    reading.change({ op: "mark_day", date, as });
  else {
    const sight = spareSight(reading, date);
    if (sight) reading.change({ op: "add", title: sight.name, date });
    else reading.assume(`I know nothing else that is open on ${formatDate(date)}.`);
  }
}

/** The best-known sight that is open that day, and neither planned nor turned down. */
function spareSight(reading: Reading, date: string): Sight | undefined {
  const { trip, brief } = reading;
  const sojourn = trip?.sojourns?.findLast(({ arrive }) => localDate(arrive) <= date);
  return (sojourn && destinationFor(sojourn.place))?.sights.find(
    ({ name, opening, tags }) =>
      !outingNamed(reading, name) &&
      !brief.skip?.includes(name) &&
      !trip?.removed?.some((id) => id.endsWith(slugOf(name))) &&
      !closureOn(opening, date) &&
      !tags.some((tag) => brief.dislikes?.includes(tag)),
  );
}

function askWhichDay(reading: Reading, as: "light" | "free", sentence: Sentence): void {
  const names = reading
    .wordsOf(sentence)
    .tokens.flatMap((token) => meaningOf(token, "place")?.candidates.map(({ place }) => place.name) ?? []);
  const days =
    reading.trip?.days?.filter(({ place }) => place && (names.length === 0 || names.includes(place))) ?? [];
  if (days.length === 0) return reading.wish("otherWishes", as === "light" ? "a lighter day" : "a free day");
  const options = days
    .slice(0, 7)
    .map(({ date }): Choice => ({ label: formatDate(date), operations: [{ op: "mark_day", date, as }] }));
  reading.doubt(ask("day", `Which day should be ${WORDS[as]}?`, options));
}

function swapDays(reading: Reading, sentence: Sentence): void {
  const { tokens, line } = reading.wordsOf(sentence);
  // "Monday and Tuesday have three things each" only speaks of two days.
  if (
    sentence.belief("swap_days") < BELIEF.sure &&
    !/swap|switch|flip|change|trade|round|revers/.test(line.text)
  )
    return;
  // In "swap day 2 and 3", the 3 is a day too.
  const named = tokens.flatMap((token, index) => {
    if (token.meaning)
      return datesAt(reading, { token, index }).filter((_, at, all) => at === 0 || at === all.length - 1);
    return (
      (/^\d$/.test(token.symbol) &&
        tokens[index + 1]?.symbol !== "days" &&
        reading.dateOf({ ofTrip: Number(token.symbol) })) ||
      []
    );
  });
  const [first, second, third] =
    named.length > 0 ? named : (reading.trip?.days?.map(({ date }) => date) ?? []);
  if (first && second && !third) {
    reading.change({ op: "swap_days", first, second });
    // What was asked for on one of the two goes with its day.
    const other = new Map([
      [first, second],
      [second, first],
    ]);
    reading.set({
      mustSee: reading.brief.mustSee?.map((wish) => ({
        ...wish,
        date: other.get(wish.date ?? "") ?? wish.date,
      })),
    });
  } else
    reading.doubt({
      about: "days",
      text: "Which two days shall I swap? Say, for example, “swap day 2 and day 3”.",
    });
}

const shareOf = ({ token }: NamedSpot) => token.roles?.get(token.role ?? "aside") ?? 0;

/** "His birthday is the 10th, so keep that clear": the sentence's only day is the one that is meant. */
export function findDaysMeant(reading: Reading): void {
  for (const sentence of reading.having("light", "free", "on").length > 0
    ? []
    : reading.meaning(...DAY_INTENTS)) {
    const [only, other] = reading.wordsOf(sentence).tokens.filter(({ symbol }) => symbol === "<date>");
    if (only && !other && /^(aside|be)$/.test(only.role ?? "")) only.role = "on";
  }
}

/** Lightens, frees, fills and swaps particular days. */
export function changeDays(reading: Reading): void {
  const marked = reading.having("light", "free", "on").flatMap((spot) => {
    const { role, sentence } = spot.token;
    const intent = DAY_INTENTS.find((each) => sentence?.means(each));
    const hasOtherUse = beside(spot, reading.having(...ROLES.sight, "outing")).length > 0;
    const as = freesAPart(reading.wordsOf(sentence))
      ? "free"
      : role === "light" || role === "free"
        ? role
        : intent && !hasOtherUse
          ? MARKS[intent]
          : undefined;
    return as ? { ...spot, as } : [];
  });
  for (const spot of marked) {
    const { tokens, line } = reading.wordsOf(spot.token.sentence);
    const part =
      partOfDay(/\w+ (?=free|off)/.exec(line.text)?.[0] ?? "") ??
      meaningOf(spot.token, "date")?.day.part ??
      partOfDay(line.text);
    // "Keep Friday 12 to 2 free" leaves the rest of Friday as it is.
    const rest = spot.as === "free" && hoursIn(tokens);
    const isEclipsed = marked.some(
      (other) =>
        other.as === spot.as &&
        shareOf(other) - shareOf(spot) > CLEAR_LEAD &&
        Math.abs(other.index - spot.index) > 2,
    );
    if (isEclipsed) continue;
    reading.isDoubtful ||= !spot.token.sentence?.means(...DAY_INTENTS) && !!spot.token.isDoubtful;
    for (const date of datesAt(reading, spot)) {
      if (rest) limitOneDay(reading, { date, rest });
      else mark(reading, date, spot.as, part);
    }
  }
  const [vague] = reading.meaning("light_day", "free_day");
  if (
    vague &&
    marked.length === 0 &&
    reading.operations.length === 0 &&
    reading.trip &&
    !reading.means("relaxed")
  )
    askWhichDay(reading, vague.means("free_day") ? "free" : "light", vague);
  for (const sentence of reading.trip ? reading.meaning("swap_days") : []) swapDays(reading, sentence);
}
