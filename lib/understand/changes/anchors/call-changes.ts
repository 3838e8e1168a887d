import type { Stop } from "@/lib/trip/brief";
import { type Call, datesOfCalls, isCalling, spanOfCall, withTimes } from "@/lib/trip/wishes/call";
import { clockMinutes, DAY_MINUTES, formatClock } from "@/lib/trip/basics/time";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Token } from "../../grammar/meaning";
import { applyRules, phrase, rule } from "../../grammar/rule";
import { BELIEF, type Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { clock, minutesIn } from "../../spans/when/clocks";
import { datesAt } from "../days/trip-days";
import { minutesSaid } from "../mishaps/late";
import { textOf } from "../mishaps/words";
import { clocksIn, endOf, readBareTimes, readHours, timesAmong } from "./call-hours";
import { beginsCalls, particulars } from "./calls";
import { beliefIn, likeliestPlace, namedPlaces, setAside, spansOf, wordsBeside } from "./tokens";

const speaksOf = {
  plane: phrase(
    "flight*|plane|land*|inbound|connection|connecting|onward|take* off|takeoff|fly*|<flight>|(we|i) now? (arrive|get in)",
  ),
  ship: phrase(
    "(ship|boat|we) (now|will|only)? (get* in|arrive*|leave*|depart*)|dock*|berth*|aboard|on board|onboard|sail*|ship is",
  ),
};
const saysBackAtTerminal = phrase(
  "(be|get|getting|back) back? (at|to|on) the (airport|terminal|port|pier|ship) (by|at|for)|(head*|go|going|start*|ride|taxi|<mode>) back",
);
const ONWARD = /\b(onward|connect\w*|next|second|2th|outbound|sail\w*|aboard|leav\w+|depart\w*)\b/;
const WISHES = /^<(sight|interest|people|money|date|range|mode)>$/;

const bareAnswerRule = rule("^ # $", (match) => clock(match.text()));

function callMeant(reading: Reading): Stop | undefined {
  const { stops } = reading.brief;
  const names = namedPlaces(reading).map((token) => likeliestPlace(token)?.name);
  const days = spansOf(reading, "<date>").flatMap((token) => datesAt(reading, { token, index: 0 }));
  const dates = datesOfCalls(reading.brief);
  return (
    stops.find(
      ({ place, call }) => names.includes(place.name) || (call?.port && names.includes(call.port)),
    ) ?? (stops.length === 1 ? stops[0] : stops.find((_, at) => days.includes(dates[at] ?? "")))
  );
}

/** In "08:40, not 06:10" and "from 6:10 to 8:40", one time is the one that is given up. */
function newClocks(reading: Reading, clocks: Token[], call: Call): Token[] {
  const { from, until } = spanOfCall(call);
  const isOld = (token: Token) => {
    const [word = ""] = wordsBeside(reading, token, "before", 1);
    const isCurrent = [from, until].some(
      (old) => old !== undefined && old % 720 === (minutesIn(token, 0) ?? 0) % 720,
    );
    return /^(not|of|than|was)$/.test(word) || (word === "from" && isCurrent && clocks.length > 1);
  };
  return clocks.filter((token) => !isOld(token));
}

/** A lone time that no word gives to either end replaces the end that it is nearer to. */
function timesSaid(reading: Reading, clocks: Token[], call: Call): Pick<Call, "arrives" | "leaves"> {
  const { from, until } = spanOfCall(call);
  const [lone] = clocks;
  if (!lone || clocks.length > 1 || from === undefined || until === undefined || endOf(reading, lone))
    return timesAmong(reading, clocks, call);
  const minutes = minutesIn(lone, 5) ?? 0;
  const isOnward = Math.abs(minutes - (until % DAY_MINUTES)) < Math.abs(minutes - from);
  return isOnward ? { leaves: formatClock(minutes) } : { arrives: formatClock(minutes) };
}

/** "Two hours late" and "an hour earlier" move one end. */
function timesShifted(text: string, call: Call): Pick<Call, "arrives" | "leaves"> | undefined {
  const { from, until } = spanOfCall(call);
  const sign = /\b(earl(y|ier)|forward)\b/.test(text)
    ? -1
    : /\b(later?|delay\w*|behind|pushed)\b/.test(text)
      ? 1
      : 0;
  const by = sign * (minutesSaid(text) ?? 0);
  if (!by || from === undefined || until === undefined) return undefined;
  const moved = (minutes: number) => formatClock((minutes + by + DAY_MINUTES) % DAY_MINUTES);
  return ONWARD.test(text) ? { leaves: moved(until) } : { arrives: moved(from) };
}

/** The journey's words are used up, so that they book no flight and name no new stop. Wishes beside them stay. */
function claimJourneyWords(reading: Reading, sentences: Sentence[], clocks: Token[]): void {
  const isNews = (sentence: Sentence) =>
    reading.wordsOf(sentence).tokens.every(({ symbol }) => !/^<(sight|interest)>$/.test(symbol));
  const words = reading.tokens.filter(
    ({ sentence, symbol }) =>
      sentence &&
      sentences.includes(sentence) &&
      !WISHES.test(symbol) &&
      (isNews(sentence) || /^(<place>|<flight>|flights?|lands?)$/.test(symbol)),
  );
  setAside(reading, [...clocks, ...words]);
  for (const { intents } of reading.sentences)
    intents.splice(
      0,
      Infinity,
      ...intents.filter((intent) => !/^(delay|booked|travel_time|late_start|early_finish)$/.test(intent)),
    );
}

/** "Head back at 2" and "be back at the airport by 3" are about the ride, and leave the flight or the sailing alone. */
function headBackSooner(reading: Reading, stop: Stop): boolean {
  const sentence = reading.sentences.find(
    (each) => !each.isQuestion && saysBackAtTerminal(reading.wordsOf(each)),
  );
  const date = datesOfCalls(reading.brief)[reading.brief.stops.indexOf(stop)] ?? "";
  const ride = reading.trip?.items.find(({ id, start }) => /^leg:.*:(plane|ship)$/.test(id) && start >= date);
  if (
    !sentence ||
    !ride ||
    (/\b(have|has|must|aboard)\b/.test(textOf(reading, [sentence])) && stop.call?.by === "ship")
  )
    return false;
  readBareTimes(reading);
  const time = clocksIn(reading).find((token) => token.sentence === sentence);
  const minutes = minutesIn(time, 10);
  if (!time || minutes === undefined) return false;
  const [leaves = 0, arrives = 0] = [ride.start, ride.end].map((each) => clockMinutes(each.slice(11, 16)));
  const isArrival = /\b(be|get|getting|by)\b/.test(textOf(reading, [sentence]));
  reading.change({
    op: "retime",
    itemId: ride.id,
    start: formatClock(Math.max(0, minutes - (isArrival ? arrives - leaves : 0))),
  });
  claimJourneyWords(reading, [sentence], [time]);
  return true;
}

/** On a layover or a cruise, the times of a flight or of the ship can only be those of a call. Nothing else changes. */
export function changeCall(reading: Reading): void {
  if (!isCalling(reading.before)) return;
  const stop = callMeant(reading);
  const call = stop?.call;
  if (!stop || !call || beginsCalls(reading) || headBackSooner(reading, stop)) return;
  const isAsked = reading.wasAsked("landing") || reading.wasAsked("onward");
  const told = reading.sentences.filter(
    (each) => !each.isQuestion && speaksOf[call.by](reading.wordsOf(each)),
  );
  const isAllOfIt = isAsked || beliefIn(reading, "layover", "port_day") >= BELIEF.likely;
  if (!isAllOfIt && told.length === 0) return;

  // "The flight was changed. It is 9:30 now" gives the time in a sentence of its own.
  const sentences = reading.sentences.filter(
    (each) =>
      told.includes(each) ||
      each.intents.every((intent) => /^(none|booked|delay|layover|port_day|plan|what_if)$/.test(intent)) ||
      isAsked,
  );
  const shifted = clocksIn(reading).length === 0 ? timesShifted(textOf(reading, sentences), call) : undefined;
  if (isAsked) applyRules(reading, [bareAnswerRule]);
  const [hours] = readHours(reading);
  const clocks = clocksIn(reading).filter(({ sentence }) => sentence && sentences.includes(sentence));
  const times = shifted ?? timesSaid(reading, newClocks(reading, clocks, call), call);
  const changed = withoutBlanks({
    ...(hours && !shifted && isAllOfIt
      ? { ...call, hours, leaves: undefined, ...times }
      : withTimes(call, times)),
    ...particulars(reading),
  });
  if (times.arrives ?? times.leaves) claimJourneyWords(reading, sentences, clocks);
  reading.set({
    stops: reading.brief.stops.map((each) => (each === stop ? { ...each, call: changed } : each)),
  });
}
