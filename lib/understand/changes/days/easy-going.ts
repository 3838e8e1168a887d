import { DAY_MINUTES, formatClock, localDate, localMinutes } from "@/lib/trip/basics/time";
import { applyRules, phrase, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isNegated } from "../../words/negation";
import { limitOneDay } from "./limits";
import { datesAt } from "./trip-days";

const AT_THE_STAY_MINUTES = { bags: 45, rest: 120 };
const STAY = "(the|our|my) (hotel|apartment|flat|room|airbnb|hostel)";
const wantsARest = phrase("rest|nap|lie down|sleep");

/** "Go to the hotel first" keeps the time after arriving free. */
const stayFirstRule = rule(
  `((go|head|get|take us) (straight to ${STAY} 1th?|to ${STAY} 1th)|check in 1th) (on? <date>)? ((to|and) (drop|leave) off? (the|our|my) (bags|luggage) off?)? (and (let (<people>|_))? (rest|freshen up))?|(drop|leave|dump) off? (the|our|my)? (bags|luggage|suitcases) off? (at ${STAY})? (1th|before anything else?) (on? <date>)?`,
  (match, reading) => {
    const sentence = match.tokens()[0]?.sentence;
    const words = reading.wordsOf(sentence);
    const token = words.tokens.find(({ symbol }) => symbol === "<date>");
    const [day] = token ? datesAt(reading, { token, index: 0 }) : [];
    const sojourn = reading.trip?.sojourns?.find(({ arrive }) => !day || localDate(arrive) === day);
    if (!sojourn || sentence?.isQuestion || isNegated(reading, match.span[0])) return false;
    const from = localMinutes(sojourn.arrive);
    const until = Math.min(from + AT_THE_STAY_MINUTES[wantsARest(words) ? "rest" : "bags"], DAY_MINUTES - 1);
    const rest = { start: formatClock(from), end: formatClock(until) };
    limitOneDay(reading, { date: localDate(sojourn.arrive), rest });
    reading.assume(`You go to your stay first, and have from ${rest.start} to ${rest.end} there.`);
    const intents = sentence?.intents ?? [];
    intents.splice(0, Infinity, ...intents.filter((each) => !/^(rest|dates|undo|light_day)$/.test(each)));
    return undefined;
  },
);

/** The plan can count a day's sights, and not a week's. */
const fewOutingsRule = rule(
  "not-after(least) (1|2) (or 2)? (outing*|excursion*) (all|in|for|over|during)? (the|a)? (whole|entire)? (<length>|trip|holiday|stay|total|at most)",
  (match, reading) => {
    const isDaily = match.all("length").some(({ unit, count }) => unit === "day" && count === 1);
    if (isDaily || match.tokens()[0]?.sentence?.isQuestion) return false;
    reading.set({ mostSights: 1, pace: "relaxed" });
    reading.assume(
      `I cannot hold the whole trip to “${match.text()}”, so no day has more than one. Remove any that you do not want.`,
    );
    return undefined;
  },
);

/** Wishes to do less, whose words would be taken for a length, a date or a sight to drop. */
export const readEasyGoing = (reading: Reading) => applyRules(reading, [stayFirstRule, fewOutingsRule]);
