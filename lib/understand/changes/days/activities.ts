import { findByName, slugOf } from "@/lib/trip/basics/names";
import { addMinutes, clockMinutes, zonedTime } from "@/lib/trip/basics/time";
import { occasionOf } from "@/lib/trip/edits/occasions";
import { capitalise } from "@/lib/trip/wording/words";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import type { Sentence } from "../../learned/sentence";
import type { NamedSpot, Reading } from "../../reading";
import { guideSights } from "../../spans/sights/guide-sights";
import { isFiller } from "../../words/filler";
import { isNegated } from "../../words/negation";
import { likeliestPlace } from "../anchors/tokens";
import { beside } from "../bind";
import { spelledOut } from "../spelled-out";
import { DAY_TRIP_KM, kmFromStops } from "../where/changed-stops";
import { stopNamedBy } from "../where/plain-words";
import { datesAt } from "./trip-days";

const isUndone = phrase(
  "drop*|remove|skip|cancel*|move|swap|switch|replace|last year|had|took|did|closed|shut|sold out|if|rain*",
);
const limitsTheDay = phrase("back|home|done|finish*|nothing|free|clear|easy|start*|light*|slow");
const speaksOfTheTrip = phrase(
  "fly*|flight*|leave*|arrive*|return*|home|back|dates|night|nights|stay*|sleep*|stop|base|<length>|then",
);
const isTiedToADay = cue("<interest> (day|morning|afternoon)? on? <date>");
const isDaily = phrase("(each|every) (day|morning|afternoon|evening|night)|daily");
const isFixedByOthers = phrase(
  "booked|reserved|reservation|ticket*|team|work|client*|company|conference|gala|business|speaker*|colleague*|boss",
);

const isDay = ({ symbol }: Token) => /^<(date|range)>$/.test(symbol);
const cast = (token: Token, role: Token["role"]) => Object.assign(token, { role, isDoubtful: false });

/** A town within a day's reach is a day out where it is given a day, or takes the place of a sight, and no night. */
function isDayOut(reading: Reading, token: Token, isDated: boolean): boolean {
  const place = meaningOf(token, "place")?.candidates.find(
    (each) => kmFromStops(reading, each.place) < DAY_TRIP_KM,
  );
  const isInPlace = reading.having("skip").length > 0 && reading.having("drop").length === 0;
  return (
    !!place &&
    (isDated || isInPlace) &&
    /^(to|add|aside|stop)$/.test(token.role ?? "") &&
    !stopNamedBy(reading, token) &&
    likeliestPlace(token)?.name !== reading.brief.origin?.name &&
    !speaksOfTheTrip(reading.wordsOf(token.sentence))
  );
}

const hasDayAndHour = phrase("<date> (_|,|<interest>){0,8} (<clock>|at #|from #)|<clock> on? <date>");
const namesAnotherMatter = phrase(
  "<sight>|<break>|<mode>|<flight>|fly*|flight*|land*|train|arrive*|leave*|check*|start*|finish*|end*|run*|until|between|by|before|after|breakfast|lunch|dinner|nap|rest|room|hotel|ship|aboard|birthday|anniversary",
);
const isOfAName = ({ symbol }: Token) =>
  /^(\p{L}{3}|<interest>)/u.test(symbol) && !isFiller(symbol) && !/^(hours?|minutes|half)$/.test(symbol);

/** "Whale watching Thursday at 10": whatever has a day and an hour, and is nothing else, is something to do then. */
function nameUnlistedPlan(reading: Reading, sentence: Sentence): void {
  const words = reading.wordsOf(sentence);
  if (
    !words.line.symbols.has("<date>") ||
    [namesAnotherMatter, isUndone, limitsTheDay].some((says) => says(words))
  )
    return;
  if (sentence.means("delay", "rain", "ill", "dates") || (sentence.means("work") && reading.brief.workHours))
    return;
  const end = words.tokens.findLastIndex(isOfAName) + 1;
  const first = words.tokens.findLastIndex((token, at) => at < end && !isOfAName(token)) + 1;
  const name = capitalise(reading.textOf(words.tokens.slice(first, end)));
  const isPlain = hasDayAndHour(words) || (!!occasionOf(name) && sentence.mayMean("add_sight"));
  const isElsewhere = words.tokens.some(
    (token) => token.symbol === "<place>" && !stopNamedBy(reading, token),
  );
  if (!isPlain || isElsewhere || end === first || end - first > 4) return;
  const offset = reading.tokens.findIndex((token) => token.sentence === sentence);
  reading.claim([{ span: [offset + first, offset + end], meaning: { kind: "sight", name, isOwn: true } }]);
}

/**
 * "Beer bike on Saturday at 2", "zoo on Monday", "Córdoba on Thursday": with a day of the trip beside it, a thing to do
 * needs no verb, and that day is no end of the trip.
 */
export function readDatedPlans(reading: Reading): void {
  const dates = new Set(reading.trip?.days?.map(({ date }) => date));
  for (const sentence of reading.trip ? reading.sentences : []) {
    if (sentence.isQuestion || sentence.means("what_if")) continue;
    nameUnlistedPlan(reading, sentence);
    const words = reading.wordsOf(sentence);
    const days = words.tokens.filter(
      (token) => isDay(token) && dates.has(datesAt(reading, { token, index: 0 })[0] ?? ""),
    );
    const isReason =
      limitsTheDay(words) && sentence.mayMean("early_finish", "late_start", "free_day", "light_day");
    if (isReason || reading.isSketch)
      for (const day of days)
        if (/^(go|back|be)$/.test(day.role ?? "") && (reading.isSketch || !sentence.means("dates")))
          cast(day, "on");
    const isToday = dates.size === 1 && words.line.symbols.has("<clock>");
    const isDated = (days.length > 0 || isToday || isDaily(words)) && !isReason && !isUndone(words);
    const plans = words.tokens.filter((token) => {
      const index = reading.tokens.indexOf(token);
      if (!token.meaning || isNegated(reading, index)) return false;
      if (isDayOut(reading, token, isDated && days.length > 0)) return cast(token, "outing");
      if (isDated && isTiedToADay(reading, index) && !/^(ski|snowboard|safari)/i.test(token.text)) {
        const name = capitalise(token.text) + (reading.symbolAt(index + 1) === "day" ? " day" : "");
        Object.assign(token, { symbol: "<sight>", meaning: { kind: "sight", name, isOwn: true } });
      }
      const sight = meaningOf(token, "sight");
      if (!sight || sight.item) return false;
      if (sight.isOwn && isReason && days.length > 0) cast(token, "aside");
      const isWanted = sight.isOwn
        ? isDated
        : isDated && days.length > 0 && !/^(skip|beside)$/.test(token.role ?? "");
      return isWanted && cast(token, "see");
    });
    if (plans.length === 0) continue;
    for (const token of days) reading.spent.add(cast(token, "on"));
    for (const token of words.tokens)
      if (/^(<clock>|\d+)$/.test(token.symbol) || (token.symbol === "<people>" && !sentence.means("party")))
        cast(token, "aside");
    reading.rewrite(reading.tokens);
  }
}

/** "Lessons Monday to Wednesday", "yoga each morning": the days of something that comes round again. */
export function repeatsOf(reading: Reading, plan: NamedSpot): string[] {
  const words = reading.wordsOf(plan.token.sentence);
  if (beside(plan, reading.having("see", "move")).length > 1) return [];
  const days = beside(plan, reading.having("on")).filter(({ index }) => !isNegated(reading, index));
  if (days.length > 0)
    return words.line.symbols.has("or") ? [] : days.flatMap((day) => datesAt(reading, day));
  return isDaily(words) ? (reading.trip?.days?.slice(1, -1).map(({ date }) => date) ?? []) : [];
}

/** Puts a plan of the traveller's own in a day. One that others have fixed is a booking. */
export function addOwnPlan(
  reading: Reading,
  token: Token,
  plan: { title: string; date?: string; start?: string; minutes?: number; kind?: "meal" },
): void {
  const { title, date, start } = plan;
  const { purpose, stops, notes } = reading.brief;
  if (date && purpose === "ski" && /^((ski|snowboard)\w* )?(lesson|school|class)/i.test(title)) {
    // Some have lessons while the others ski, and an item would take the place of the day's skiing.
    const text = start ? `${title} at ${start}` : title;
    if (!notes?.some((note) => note.date === date && note.text === text))
      reading.change({ op: "note", date, text });
    return reading.assume(
      "The lessons are noted on those days, within the skiing. Book them with the ski school; the estimate leaves them out.",
    );
  }
  const venue = findByName(
    title.split(/ at (?:the )?/)[1] ?? "",
    guideSights(reading),
    ({ name, aliases = [] }) => [name, ...aliases],
  );
  const place = venue && { name: venue.name, lat: venue.lat, lon: venue.lon };
  const [zone, otherZone] = new Set(stops.map(({ place }) => place.timeZone));
  if (
    !date ||
    !start ||
    !zone ||
    otherZone ||
    !isFixedByOthers(spelledOut(reading.wordsOf(token.sentence).tokens))
  )
    return reading.change({
      op: "add",
      ...plan,
      ...((place ?? title.endsWith(" stop")) && { place, kind: plan.kind ?? "other" }),
    });
  const kind = /\b(dinner|lunch|table)\b/i.test(title) ? "meal" : "other";
  const [begins, minutes] = [clockMinutes(start), plan.minutes ?? occasionOf(title)?.minutes ?? 120];
  const hours = {
    start: zonedTime(date, begins, zone),
    end: addMinutes(zonedTime(date, begins, zone), minutes),
  };
  reading.change({ op: "book", booking: { id: `${slugOf(title)}-${date}`, kind, title, place, ...hours } });
}
