/** A route that is spelt out as a list. Its shape says what each name is, better than the words beside that name do. */
import { statedNightsOf } from "@/lib/trip/wishes/trip-length";
import { LIMITS } from "@/lib/trip/limits";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { NamedSpot, Reading } from "../../reading";
import { isCapitalised } from "../../spans/places/surroundings";
import { isNegated } from "../../words/negation";
import { nightsAt } from "./nights";
import { isAskedFor, stopNamedBy } from "./plain-words";
import { isSamePlace, settlePlace } from "./settle-place";

type Entry = { name: NamedSpot; length?: NamedSpot };

/** With this many names, a list is a route, and no remark on a few of the stops. */
const WHOLE_ROUTE = 4;
const LINK =
  /^(,|\.|-|\/|\+|\(|\)|and|then|to|back|finally|last|final|next|another|followed|by|the|on|onto|>)$/;
const leadsToName = cue("(<length>|#) (back)? (in|at|on|near|-)? the? <place>");
const followsName = cue("after(<place> (for|x|,|-)?) (<length>|#)");
const isStepOrPast = cue("after(add|another|extra|move|take|cut|drop|lose|remove|skip|by|spent|had|of|than)");

const spotAt = ({ tokens }: Reading, index: number): NamedSpot[] =>
  tokens.slice(index, index + 1).map((token) => ({ token, index }));
const endsOf = ({ name, length = name }: Entry) => [name.index, length.index].sort((a, b) => a - b);

/** The longest run of entries with nothing but commas and "then" between them. */
function longestRun(reading: Reading, entries: Entry[], isLink: (index: number) => boolean): Entry[] {
  const runs: Entry[][] = [];
  let end = -1;
  for (const entry of entries) {
    const [first = 0, last = 0] = endsOf(entry);
    const isLinked = reading.tokens.slice(end + 1, first).every((_, at) => isLink(end + 1 + at));
    if (end < 0 || !isLinked) runs.push([]);
    runs.at(-1)?.push(entry);
    end = last;
  }
  return runs.toSorted((a, b) => b.length - a.length)[0] ?? [];
}

const isNights = ({ meaning, symbol }: Token) =>
  meaning ? meaning.kind === "length" && !meaning.sign && meaning.unit === "night" : /^\d\d?$/.test(symbol);

/** "2 nights Vik, 1 in Höfn" or "Vik 2 nights, Höfn 1", whichever way round makes the longer list. */
function entriesWithNights(reading: Reading, names: NamedSpot[]): Entry[] {
  const lengths = reading.tokens.flatMap((token, index) => (isNights(token) ? { token, index } : []));
  const paired = (fits: typeof leadsToName, nameOf: (index: number) => NamedSpot | undefined) =>
    longestRun(
      reading,
      lengths.flatMap((length) => {
        const name = fits(reading, length.index) && nameOf(length.index);
        return name ? { name, length } : [];
      }),
      (index) => LINK.test(reading.symbolAt(index)),
    );
  const before = paired(leadsToName, (at) => names.find(({ index }) => index > at));
  const after = paired(followsName, (at) => names.findLast(({ index }) => index < at));
  const entries = after.length > before.length ? after : before;
  return entries.some(({ length }) => length?.token.meaning) ? entries : [];
}

const isUnknownName = (reading: Reading, index: number) =>
  isCapitalised(reading, index) && /^(<sight>|[^<]{3,})$/.test(reading.symbolAt(index));

/** "Vik, Hofn, Akureyri and back to Reykjavik". */
function entriesInARow(reading: Reading, names: NamedSpot[]): Entry[] {
  const entries = longestRun(
    reading,
    names.filter(({ token }) => token.role !== "from").map((name) => ({ name })),
    (index) =>
      reading.symbolAt(index) !== "." &&
      (LINK.test(reading.symbolAt(index)) || isUnknownName(reading, index)),
  );
  const wanted = entries.filter(({ name }) => name.token.role === "to");
  return entries.length >= WHOLE_ROUTE && wanted.length * 2 >= entries.length ? entries : [];
}

/** Whether the list is all of the route, and does not only change some of it. */
function isWhole(reading: Reading, entries: Entry[], names: NamedSpot[]): boolean {
  const { before, trip } = reading;
  const listed = entries.map(({ name }) => name);
  const isListed = (place: Parameters<typeof isSamePlace>[0]) =>
    listed.some(({ token }) =>
      meaningOf(token, "place")?.candidates.some((match) => isSamePlace(match.place, place)),
    );
  const [first] = entries;
  if (!first || entries.length < 2 || isNegated(reading, endsOf(first)[0] ?? 0)) return false;
  if (!trip)
    return (
      before.stops.length === 0 &&
      entries.length > 2 &&
      listed.some(({ token }) => token.role === "to") &&
      names.every(
        ({ token }) =>
          !/^(to|exit|here)$/.test(token.role ?? "") ||
          isListed(meaningOf(token, "place")?.candidates[0]?.place),
      )
    );
  const { sentence } = first.name.token;
  if (!sentence?.mayMean("nights", "add_stop", "destination", "reorder", "transport")) return false;
  if (/^(add|plus|also|extra)$/.test(reading.symbolAt((endsOf(first)[0] ?? 0) - 1))) return false;
  const keepsAll = before.stops.every(({ place }) => isListed(place));
  // Two stops with new nights are not thereby in a new order.
  // A name that cannot be found must not cost the trip one of its stops.
  if (!keepsAll && listed.some(({ token }) => meaningOf(token, "place")?.candidates.length === 0))
    return false;
  if (keepsAll && before.stops.length === 2 && entries.length === 2) return false;
  const nights = entries.reduce((sum, { length }) => sum + (length ? nightsAt(length) : 0), 0);
  const slept = [0, 1].map((inTheAir) => (statedNightsOf(before) ?? 0) - inTheAir);
  return !first.length || slept.includes(nights) || (keepsAll && entries.length > 2);
}

/** Where a list changes only some of the trip, each name in it still has the nights beside it, and is not given up. */
function bindNights(reading: Reading, entries: Entry[]): void {
  for (const entry of entries) {
    const { name, length } = entry;
    const [start = 0] = endsOf(entry);
    const isStop = !!stopNamedBy(reading, name.token);
    const isAlone = entries.length === 1;
    if (!length || !isAskedFor(reading, start) || isStepOrPast(reading, start)) continue;
    const isMeant = isAlone
      ? length.token.role === "length" &&
        (isStop || reading.before.stops.length > 1) &&
        name.token.role !== "aside"
      : name.token.sentence?.mayMean("nights", "add_stop", "destination", "length");
    if (
      !isMeant ||
      /^(longer|shorter)$/.test(length.token.role ?? "") ||
      (isAlone && name.token.role === "drop")
    )
      continue;
    const settle = (token: Token, role: Token["role"]) =>
      Object.assign(token, { role, isDoubtful: isAlone && name.token.isDoubtful });
    settle(length.token, "nights");
    if (isStop && (!isAlone || name.token.role !== "to")) settle(name.token, "stop");
    else if (!isStop && reading.before.stops.length > 1 && (isAlone || name.token.role !== "to"))
      settle(name.token, "add");
    for (const { token } of isStop ? reading.having("drop") : [])
      if (stopNamedBy(reading, token) === stopNamedBy(reading, name.token)) token.role = "stop";
  }
}

/** Makes a listed route the trip's stops, as typed and in that order. */
export function takeListedRoute(reading: Reading): void {
  const names = reading.tokens
    .flatMap((token, index) => (token.symbol === "<place>" ? spotAt(reading, index) : []))
    .slice(0, 3 * LIMITS.stops);
  const sized = entriesWithNights(reading, names);
  const entries = sized.length > 1 || !reading.trip ? sized : entriesInARow(reading, names);
  if (entries.length > LIMITS.stops) return;
  if (!isWhole(reading, entries, names)) return reading.trip && bindNights(reading, sized);

  const [from] = reading
    .having("from")
    .filter(({ token }) => !entries.some(({ name }) => name.token === token));
  const home = from ? meaningOf(from.token, "place")?.candidates[0]?.place : reading.brief.origin;
  for (const { name } of entries) name.token.role = "to";
  const stops = entries.flatMap(({ name, length }) => {
    const place = settlePlace(reading, name.token);
    if (!place) reading.unused.push(name.token.text);
    if (!place || isSamePlace(place, home)) return [];
    const { stay } = reading.before.stops.find((stop) => isSamePlace(stop.place, place)) ?? {};
    return { place, ...(stay && { stay }), ...(length && { nights: nightsAt(length) }) };
  });
  const [first = 0, last = 0] = [entries[0]?.name.index, entries.at(-1)?.name.index];
  for (let index = first; index < last; index++)
    if (
      !reading.tokens[index]?.meaning &&
      isUnknownName(reading, index) &&
      !LINK.test(reading.symbolAt(index))
    )
      reading.unused.push(reading.tokens[index]?.text ?? "");
  if (reading.doubts.length === 0) reading.set({ stops, anyOrder: undefined, somewhere: undefined });

  // What else is said of the stops only leads up to the list.
  const others = reading
    .having("aside", "to", "add", "drop", "stop", "more", "less", "outing")
    .filter(({ token }) => /^<(place|area)>$/.test(token.symbol) && (reading.trip ?? token.role === "to"));
  for (const { token } of [...others, ...entries.flatMap(({ name, length }) => [name, length ?? name])]) {
    token.role = undefined;
    reading.spent.add(token);
  }
}
