import { isWithinKm } from "@/lib/trip/basics/geo";
import { isCalling } from "@/lib/trip/wishes/call";
import { addDays, formatClock } from "@/lib/trip/basics/time";
import { datedSessions } from "@/lib/trip/wishes/work";
import { applyRules, phrase, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { firstCue, inClause, wordsBeside } from "./tokens";

const AFTER_WORK = "17:30";
/** Beyond this, the night before is spent in the air unless one sets out earlier. */
const SHORT_HAUL_KM = 3000;

export const saysNightBefore = phrase("(night|evening) before|previous (night|evening)|night prior");
export const saysDayBefore = phrase("day before|day early");
const leavesWhenItEnds = phrase(
  "(back|home|return*|leave*|fly* out) (_|<mode>){0,3} (after|once|when) (it|the|work|we|i|_)|last (evening|flight)",
);

/** A wish to stay near the venue needs no change, since the stay is put there anyway. */
const nearVenueRule = rule(
  "(want* (to (be|stay)|a hotel)? within?)? walking distance|(stay*|hotel) (near|close to|by|next to) (it|the venue)|(stay*|hotel) nearby",
);

const afterWorkRule = rule(
  "(straight|right|only)? (after work|after (i|we) finish work|post work) on? before(<date>|<range>)|after work",
  (match, reading) => {
    const [token] = match.tokens();
    if (!token || token.sentence?.isQuestion) return false;
    const words = [
      ...inClause(wordsBeside(reading, token, "before", 7)),
      ...inClause(wordsBeside(reading, token, "after", 3)),
    ];
    const way = firstCue(words, {
      back: /^(back|home|return\w*)$/,
      out: /^(out$|leave|leaving|fly|go$|going|set|head|depart|travel|train|drive|<mode>|<place>|start)/,
    });
    const isBack = words.some((word) => /^(back|home|return\w*)$/.test(word));
    if (!way && (reading.trip || words.includes("free"))) return false;
    reading.set(isBack ? { returnAfter: AFTER_WORK } : { setOutAfter: AFTER_WORK });
    return undefined;
  },
);

/** "I can only fly home after 3" is when to leave the door, and no deadline for the day. */
const leavingRule = rule(
  "not-after(not|cant|dont _ to) ((fly*|head*|travel*) (home|back) (after|not before)|(leave*|head*|set* off) (for|to) the airport (by|at|after|around)) time:(<clock>|#) (on? <date>)?",
  (match, reading) => {
    const [time] = match.tokens("time");
    const minutes = minutesIn(time, 7);
    const day = match.all("date")[0]?.day;
    const isLastDay = !day || reading.dateOf(day) === reading.brief.returnDate;
    if (minutes === undefined || !isLastDay || isCalling(reading.brief) || time?.sentence?.isQuestion)
      return false;
    reading.set({ returnAfter: formatClock(minutes) });
    time?.sentence?.intents.splice(0);
    return undefined;
  },
);

/** "The night before" and "after work", once the trip has its places and dates. */
export function changeTravelAroundWork(reading: Reading): void {
  applyRules(reading, [afterWorkRule, leavingRule, ...(reading.brief.venue ? [nearVenueRule] : [])]);
  const { origin, stops, departDate, returnDate } = reading.brief;
  const sessions = datedSessions(reading.brief);
  const [first, last, [stop]] = [sessions[0], sessions.at(-1), stops];
  if (!first || !last || !stop) return;
  // Its own hours say when work ends.
  if (returnDate === last.date) reading.set({ returnAfter: undefined });
  if (leavesWhenItEnds(reading) && !returnDate)
    reading.set({ returnDate: last.date, returnAfter: undefined });
  if (!saysNightBefore(reading) && !saysDayBefore(reading)) return;
  const date = addDays(first.date, -1);
  const isNear = !!origin && isWithinKm(origin, stop.place, SHORT_HAUL_KM);
  if (isNear) reading.set({ departDate: date, ...(saysNightBefore(reading) && { departTime: "evening" }) });
  else if (!departDate || departDate >= date)
    reading.set({ departDate: undefined, stops: stops.with(0, { ...stop, arriveDate: date }) });
  applyRules(reading, [
    rule("(arrive*|get* there|be there|fly* in|fly* out)? the? (night|evening|day) before"),
  ]);
}
