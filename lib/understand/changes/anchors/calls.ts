import { placeServedBy, portFor, portsNamed } from "@/lib/atlas/transport/cruise-ports";
import type { Stop } from "@/lib/trip/brief";
import { type Call, isCalling } from "@/lib/trip/wishes/call";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { addDays } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { meaningOf, type Token } from "../../grammar/meaning";
import { applyRules, phrase, rule } from "../../grammar/rule";
import { BELIEF } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { resolveDay } from "../../spans/when/resolve-day";
import { isNegated } from "../../words/negation";
import { settlePlace } from "../where/settle-place";
import { clocksIn, endOf, readHours, timesAmong } from "./call-hours";
import {
  beliefIn,
  inClause,
  isMeant,
  likeliestPlace,
  namedPlaces,
  setAside,
  spansOf,
  wordsBeside,
} from "./tokens";

/** From a quay, somewhere this far off may be the day's outing. */
const REACH_KM = 260;
const CRUISE_LINES = /^(ncl|msc|hal|rcl|rccl|costa|aida|tui)$/i;
const ANSWERED =
  /^(help|other|sights|travel|transfer|distance|day-trips|load|free-time|overview|day|nearby|arrival|return)$/;
const WAITS =
  /^(layover|stopover|connection|connecting|transit|transiting|hours?|h|kill|stuck|land\w*|wait\w*|sitting|planes|via|through)$/;
const BERTHS = /^(dock\w*|port|berth\w*|ship|stop\w*|call\w*|tender\w*|anchor\w*|ashore)$/;
const givesHours = phrase("# (and a half)? -? (hour*|h)|<clock>|few hours|all day|overnight|long layover");
// A booked flight has a place and two times as well, so the learned reader's word alone is not enough.
const speaksOfWaiting = phrase(
  "layover*|lay over|stopover*|stop over|connect*|connection*|transit*|onward|between|change* planes|(next|second|other) (flight|plane|leg|1)|# (and a half)? -? (hour*|h)|(leave*|out of) the airport|airside",
);
const speaksOfShips = phrase(
  "ship*|cruise*|port*|dock*|berth*|aboard|board|onboard|ashore|shore|tender*|sail*|boat|liner|princess|caribbean|norwegian|celebrity|carnival|cunard|viking",
);
const saysLayover = phrase(
  "not-after((no|not|avoid*|without|max|short|shorter|shortest|had) _{0,2}|(no|had) a? # (hour*|h)) (layover|connection|between flights) not-before(over|longer|under|of (more|less)|max)",
);
const saysPortDay = phrase(
  "aboard|port (day|stop|of call)|in port|dock*|shore (day|excursion)|(ship|cruise) (is|stop*|call*) (in|at)",
);
const staysSomeNights = phrase(
  "<length> (in|at) <place>|<place> (for|stopover)? <length>|(before|after|pre|post) (our|the|my|a)? cruise",
);

/** A place of a message, or a port that the atlas knows only as a port. */
type Named = { tokens: Token[]; token: Token; served?: Place; port?: string };

const passesThrough = phrase(
  "(through|thru|via|(connect*|change*|changing|swap*|switch*) (planes|flights)? (in|at)|(sit*|sitting|stuck|wait*|stop*|ground) (in|at)) <place>",
);
const speaksOfFlying = phrase(
  "flight*|fly*|plane*|land*|airport|airline|connect*|carry on|<flight>|<airline>",
);

/** Whatever its words, a flight that reaches a place on the way and then leaves it, on one date, is a layover. */
function hasShapeOfLayover(reading: Reading): boolean {
  const [first, second, third] = clocksIn(reading);
  if (reading.trip || !first || !second || third || spansOf(reading, "<date>").length > 1) return false;
  const goesHome = wordsBeside(reading, second, "before", 5).some((word) => /^(home|return\w*)$/.test(word));
  return (
    passesThrough(reading) &&
    (speaksOfFlying(reading) || beliefIn(reading, "layover") >= BELIEF.likely) &&
    endOf(reading, first) !== "leaves" &&
    endOf(reading, second) !== "arrives" &&
    !goesHome
  );
}

function kindOfCall(reading: Reading): Call["by"] | undefined {
  const isLonger = spansOf(reading, "<length>").some(
    (token) =>
      (meaningOf(token, "length")?.count ?? 0) > 1 && !token.words?.some((word) => word.startsWith("h")),
  );
  if (isLonger && staysSomeNights(reading) && !givesHours(reading)) return undefined;
  const isOneDay = !isLonger && spansOf(reading, "<range>").length === 0 && givesHours(reading);
  const namesALine = reading.tokens.some(({ text }) => CRUISE_LINES.test(text));
  const isShip =
    (speaksOfShips(reading) || namesALine) &&
    isMeant(reading, "port_day", isOneDay && (saysPortDay(reading) || namesALine));
  const isPlane =
    (isOneDay && hasShapeOfLayover(reading)) ||
    ((!isLonger || saysLayover(reading)) &&
      speaksOfWaiting(reading) &&
      isMeant(reading, "layover", isOneDay && saysLayover(reading)) &&
      (givesHours(reading) || beliefIn(reading, "layover") >= BELIEF.sure));
  if (isShip && isPlane)
    return beliefIn(reading, "port_day") > beliefIn(reading, "layover") ? "ship" : "plane";
  return isShip ? "ship" : isPlane ? "plane" : undefined;
}

function portsByName(reading: Reading): Named[] {
  return reading.tokens.slice(0, 400).flatMap((token, index) => {
    const [named] = [2, 1].flatMap((length) => {
      const tokens = reading.tokens.slice(index, index + length);
      const [port] = portsNamed(reading.textOf(tokens));
      const served = port && placeServedBy(port);
      return served ? { tokens, token, served, port: port.name } : [];
    });
    return named ?? [];
  });
}

/** How surely a name is where the traveller waits or goes ashore, and not where they come from or go on to. */
function likelihood(reading: Reading, { token, port }: Named, by: Call["by"]): number {
  const [before, after] = [
    inClause(wordsBeside(reading, token, "before", 4)),
    inClause(wordsBeside(reading, token, "after", 3)),
  ];
  const cue = by === "ship" ? BERTHS : WAITS;
  const isLed = /^(in|at|into|through|via|of|is)$/.test(before[0] ?? "");
  const isCued =
    (isLed && before.some((word) => cue.test(word))) || cue.test(after[0] ?? "") || after[0] === "airport";
  const isEnd = /^(from|to|for)$/.test(before[0] ?? "") || after[0] === "to";
  const place = likeliestPlace(token);
  const isPort = by === "ship" && (port !== undefined || (place && portsNamed(place.name).length > 0));
  const share = (["to", "here", "via", "stop"] as const).reduce(
    (sum, role) => sum + (token.roles?.get(role) ?? 0),
    0,
  );
  return (
    share +
    2 * Number(isCued) +
    Number(isLed) +
    Number(isPort) -
    2 * Number(isEnd) -
    2 * Number(token.role === "drop")
  );
}

function dateOf(reading: Reading, token: Token | undefined, from?: string): string | undefined {
  const range = meaningOf(token, "range");
  const day =
    meaningOf(token, "date")?.day ??
    (range && { ...range.first, month: range.first.month ?? range.last.month });
  return day && resolveDay(day, { today: reading.today, from });
}

function placeOf(reading: Reading, { token, served }: Named): Place | undefined {
  token.role = "to";
  return served ?? settlePlace(reading, token);
}

/** What else the message says of a layover. */
export function particulars(reading: Reading): Pick<Call, "bags" | "domestic"> {
  const said: Pick<Call, "bags" | "domestic"> = {};
  applyRules(reading, [
    rule(
      "(bag*|luggage)? (are|is)? (checked|check*|go|going|tagged) (all the way|straight|right)? through|(no|without) checked? (bag*|luggage)|(hand luggage|carry on) only|only (have|a|with){0,2} (hand luggage|carry on*|backpack*)",
      () => void (said.bags = false),
    ),
    rule(
      "(collect*|pick* up|claim*|recheck*|re check*|grab*) (and (recheck|re check))? (my|our|the|a)? checked? (bag*|luggage|baggage|suitcase*)|(separate|different) tickets|self transfer",
      (match) => {
        said.bags = !isNegated(reading, match.span[0]);
      },
    ),
    rule("domestic|(within|inside|both|intra) schengen", () => void (said.domestic = true)),
  ]);
  return said;
}

/** A ship's day is spent where the traveller says, or else in the city that its port serves. */
function shoreOf(
  reading: Reading,
  at: Named,
  others: Named[],
): (Pick<Stop, "place"> & { port?: string }) | undefined {
  const place = placeOf(reading, at);
  if (!place) return undefined;
  const port = at.port ?? portFor(place)?.name ?? place.name;
  const near = others.filter(({ token }) =>
    isWithinKm(likeliestPlace(token) ?? { lat: 90, lon: 0 }, place, REACH_KM),
  );
  const wanted = near.find(
    ({ token }) => token.role !== "drop" && token.role !== "from" && (token.roles?.get("aside") ?? 0) < 0.9,
  );
  const own = likeliestPlace(at.token);
  if (wanted) return { place: placeOf(reading, wanted) ?? place, port };
  return near.some(({ token }) => token.role === "drop") && own
    ? { place: own, port }
    : { place, port: at.port };
}

function newCalls(reading: Reading, by: Call["by"]): Stop[] {
  const ports = by === "ship" ? portsByName(reading) : [];
  const places = namedPlaces(reading).filter(
    (token) => !CRUISE_LINES.test(token.text) && !ports.some(({ tokens }) => tokens.includes(token)),
  );
  const names = [...ports, ...places.map((token): Named => ({ token, tokens: [token] }))].sort(
    (a, b) => a.token.start - b.token.start,
  );
  const [hours] = readHours(reading);
  const [days, clocks] = [spansOf(reading, "<date>", "<range>"), clocksIn(reading)];
  const ranked = names.toSorted((a, b) => likelihood(reading, b, by) - likelihood(reading, a, by));
  const isTimed = ({ token }: Named, at: number) =>
    [...days, ...clocks].some(
      ({ start }) => start > token.start && start < (names[at + 1]?.token.start ?? Infinity),
    );
  const isDatedFirst =
    days.length > 1 && days.length === names.length && (days[0]?.start ?? 0) < (names[0]?.token.start ?? 0);
  const timed = isDatedFirst
    ? names
    : names.filter((named, at) => isTimed(named, at) && likelihood(reading, named, by) > 0);
  const isSeveral = by === "ship" && timed.length > 1 && (days.length > 1 || clocks.length > 2);
  const called = isSeveral ? timed : ranked.slice(0, 1);
  const extras = by === "plane" ? particulars(reading) : {};
  // Each call's words run from its name, or its date where that comes first, to the next call's.
  const starts = called.map(({ token }, at) =>
    at === 0 ? 0 : (isDatedFirst ? (days[at] ?? token) : token).start,
  );
  const dayOfOne = days.find((token) => token.role !== "aside") ?? days[0];
  let last: string | undefined;
  const stops = called.flatMap((named, at): Stop[] => {
    const others = isSeveral ? [] : names.filter((other) => other !== named);
    const { place, port } =
      (by === "ship"
        ? shoreOf(reading, named, others)
        : { place: placeOf(reading, named), port: undefined }) ?? {};
    const isOwn = ({ start }: Token) => start >= (starts[at] ?? 0) && start < (starts[at + 1] ?? Infinity);
    const own = clocks.filter(isOwn);
    last = dateOf(reading, isSeveral ? days.find(isOwn) : dayOfOne, last) ?? (last && addDays(last, 1));
    const call = withoutBlanks({
      by,
      port,
      hours: isSeveral ? undefined : hours,
      ...timesAmong(reading, own, { by }),
      ...extras,
    });
    return place ? [withoutBlanks({ place, call, arriveDate: last })] : [];
  });
  if (stops.length > 0)
    setAside(reading, [
      ...names.flatMap(({ tokens }) => tokens),
      ...clocks,
      ...days,
      ...spansOf(reading, "<place>", "<area>", "<length>", "<flight>", "<period>", "<airline>"),
    ]);
  return stops;
}

/** Whether a message gives calls that the trip does not have yet. The place that a flight goes on to is none. */
export function beginsCalls(reading: Reading): boolean {
  const { before } = reading;
  const by = kindOfCall(reading);
  if (!by || before.stops.length === 0) return !!by;
  const isKnown = (token: Token) =>
    before.stops.some(({ place }) => isWithinKm(place, likeliestPlace(token) ?? place, REACH_KM));
  const isAnEnd = (token: Token) =>
    by === "plane" &&
    /^(to|from) (flights?|plane|connection|on)$/.test(wordsBeside(reading, token, "before", 2).join(" "));
  return isCalling(before) && !namedPlaces(reading).every((token) => isKnown(token) || isAnEnd(token));
}

/** A layover, or days in port. Its places, dates and hours are its own, and say nothing of a journey from home. */
export function readCalls(reading: Reading): void {
  const { before } = reading;
  const by = kindOfCall(reading);
  if (!by || !beginsCalls(reading)) return;
  const added = newCalls(reading, by);
  const [first] = added;
  if (!first) return;
  // The plan is the answer to "is it worth it?" and "what can I do?".
  reading.asks.splice(0, Infinity, ...reading.asks.filter(({ about }) => !ANSWERED.test(about)));
  const questions = new Set(reading.tokens.flatMap(({ text, sentence }) => (text === "?" ? sentence : [])));
  for (const token of reading.tokens) if (questions.has(token.sentence)) reading.spent.add(token);
  const isSameCruise =
    by === "ship" && before.stops[0]?.call?.by === "ship" && !reading.means("destination", "new_trip");
  if (isSameCruise) return reading.set({ stops: [...before.stops, ...added] });
  const { arriveDate: departDate = before.departDate, ...undated } = first;
  reading.set({
    stops: [undated, ...added.slice(1)],
    departDate,
    returnDate: undefined,
    nights: undefined,
    window: undefined,
  });
}
