import { findDistrict } from "@/lib/atlas/districts/find-district";
import { findPlaces } from "@/lib/atlas/find-places";
import { destinationFor, destinations } from "@/lib/atlas/guide/guide";
import { fold } from "@/lib/trip/basics/fold";
import { formatClock } from "@/lib/trip/basics/time";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { isCalling } from "@/lib/trip/wishes/call";
import { meaningOf, type Token } from "../../grammar/meaning";
import { applyRules, cue, phrase, rule } from "../../grammar/rule";
import { BELIEF } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { nightsIn } from "../../spans/when/lengths";
import { isOpen } from "../somewhere";
import { indexesWhere, nameFrom } from "./names";
import type { SaidStay } from "./stay";
import { isMeant, likeliestPlace, namedPlaces, setAside, spansOf, wordsBeside } from "./tokens";

const SAME_CITY_KM = 35;
const DISTRICT_KM = 15;
const followsLiving = cue("after((live*|living|based) (in|near))");
const ONE_DAY =
  "not-after(a? (with|plus|and|including) a?) (<length> out not-before(of|to|in <place> and)|day out|(its|just|only) a day trip|for the day|no (nights|overnight)|not staying (over|overnight|the night)|(home|back) (the same|that|that same) (day|evening|night))";
const saysOneDay = phrase(ONE_DAY);
const livesSomewhere = phrase(
  "(live*|lived|living|local|raised|bred) (in|to) <place>|<place> (local|resident|native)|(resident|native) of <place>",
);
const hasTimeToFill = phrase(
  "free|off|spare|nothing (on|planned)|no plans|to (myself|ourselves|kill|fill)|(something|things|stuff|what) _? to do|(home|back) by",
);
const speaksOfTravel = phrase(
  "trip|travel*|fly*|flight*|holiday|vacation|getaway|hotel|<area>|<period>|<range>|(from|starting) <date>",
);
const wantsDaysOut = phrase(
  "(days|day|<length>) out|things to do|what to do|free (things|stuff|days)|tourist|explore|show _ a? (around|round)",
);
const goesAway = phrase(
  "not-after(not|no) (go*|get*) (away|abroad|out of town)|somewhere (warm|sunny|hot|abroad|tropical)",
);
const saysFree = phrase(
  "free (things|stuff|days out|activities|attractions|sights|entry)|cheap or free|free or cheap",
);
/** Declining a tour or a guide means visiting alone. It does not mean avoiding paid tickets. */
const speaksOfATour = phrase("excursion*|tour|tours|guide");
const namesTwoDays = cue("<date> and <date>");
const needsNoBed = phrase(
  "no (hotel*|accommodation) (or|and|nor) (travel|flight*|transport)|no (hotel*|accommodation) (needed|required)|dont need (a|any)? (hotel*|accommodation)|(stay*|sleep*) at (home|(my|our) own? (place|flat|house|apartment))",
);
const saysSo = phrase("staycation|live here|(my|our) own (city|town)");

/** The city of the guide that a place is, or is a district of. */
function cityOf(place: Place): Place {
  const city =
    destinationFor(place) ??
    destinations.find(
      (each) =>
        isWithinKm(each, place, DISTRICT_KM) &&
        findDistrict(place.name, { ...place, name: each.name, lat: each.lat, lon: each.lon }),
    );
  const found = city && city.name !== place.name ? findPlaces(city.name) : [];
  return found.find((match) => isWithinKm(match.place, place, DISTRICT_KM))?.place ?? place;
}

/** "Londoner" and "Parisian" say where someone lives. */
const isDemonym = (reading: Reading, token: Token) =>
  /(er|ian|an|ite|ese)s?$/i.test(token.text) &&
  fold(token.text).length > fold(likeliestPlace(token)?.name ?? token.text).length &&
  (token.role === "from" ||
    /^(here|with|who|looking|,)$/.test(wordsBeside(reading, token, "after", 1).join()));

/** Whatever its words, a resident with one day to fill and no word of travel wants a day out. */
const hasShapeOfDayOut = (reading: Reading) =>
  !reading.trip &&
  (livesSomewhere(reading) || namedPlaces(reading).some((token) => isDemonym(reading, token))) &&
  // "A Friday off on 15 January" is one day.
  /^(<date>|<date> \w+ on <date>)$/.test(/<date>(.*<date>)?/.exec(reading.line.text)?.[0] ?? "") &&
  spansOf(reading, "<length>").every((token) => {
    const length = meaningOf(token, "length");
    return !length || nightsIn(length) === 0 || token.words?.some((word) => word.startsWith("year"));
  }) &&
  hasTimeToFill(reading) &&
  ![speaksOfTravel, goesAway, isOpen].some((says) => says(reading));

function isAtHome(reading: Reading): boolean {
  const { origin, stops } = reading.before;
  const named = namedPlaces(reading).flatMap((token) => likeliestPlace(token) ?? []);
  // Asked where to go, they name the place that they set out from.
  const staysPut =
    !!origin &&
    stops.length === 0 &&
    named.length > 0 &&
    named.every((place) => place.name === origin.name) &&
    (reading.means("already_there") || saysOneDay(reading));
  if (hasShapeOfDayOut(reading)) return true;
  if ((goesAway(reading) || reading.means("somewhere")) && !saysSo(reading)) return false;
  const livesThere = livesSomewhere(reading) || (!!origin && named.some(({ name }) => name === origin.name));
  const goesToAnArea = reading.having("to").some(({ token }) => token.symbol === "<area>");
  if (stops.length === 0 && livesThere && needsNoBed(reading) && !goesToAnArea) return true;
  const isPlain = saysSo(reading) || (!reading.trip && livesSomewhere(reading) && wantsDaysOut(reading));
  return staysPut || isMeant(reading, "at_home", isPlain);
}

/** The district that follows "live in", or that stands beside the city's name: "Hackney, London", "Chicago (Logan Square)". */
function districtIn(
  reading: Reading,
  city: Token[],
  centre: Place,
): (SaidStay & { tokens: Token[] }) | undefined {
  const isCity = (index: number) => city.some((token) => token === reading.tokens[index]);
  const starts = indexesWhere(
    reading,
    (_, index) =>
      followsLiving(reading, index) ||
      reading.text[(reading.tokens[index]?.start ?? 0) - 1] === "(" ||
      (isCity(index - 2) && reading.symbolAt(index - 1) === ",") ||
      (isCity(index + 2) && reading.symbolAt(index + 1) === ","),
  );
  return starts.flatMap((index) => {
    const tokens = nameFrom(reading, index);
    const name = reading.textOf(tokens);
    if (
      name.length <= 3 ||
      tokens.some((token) => city.includes(token) || (token.symbol === "<sight>" && token.role !== "aside"))
    )
      return [];
    const at = meaningOf(tokens[0], "place")?.candidates.find(({ place }) =>
      isWithinKm(place, centre, SAME_CITY_KM),
    )?.place;
    const isListed = !!findDistrict(name, centre);
    return at || isListed ? { name, at, beside: isListed ? [centre] : [], tokens } : [];
  })[0];
}

/** With no journey, the time of leaving is when the day starts. */
const setsOutRule = rule(
  "(leave*|leaving|out|set* (off|out)|head* (off|out)) (home|the house)? (at|around|about|after) time:(<clock>|#)",
  (match, reading) => {
    const minutes = minutesIn(match.tokens("time")[0], 7);
    if (minutes === undefined) return false;
    reading.set({ dayStart: formatClock(minutes) });
    return undefined;
  },
);

/** Whoever lives where they want plans has no journey. Returns the district that they name, where the days start. */
export function readHome(reading: Reading): SaidStay[] {
  if (!isAtHome(reading)) return [];
  const names = namedPlaces(reading).filter(
    ({ role, roles }) => role !== "outing" && (role !== "aside" || (roles?.get("aside") ?? 0) < 0.97),
  );
  const places = names.flatMap((token) => likeliestPlace(token) ?? []);
  const { origin, stops } = reading.before;
  const named =
    stops[0]?.place ??
    places.find((place) => destinationFor(place)?.name === place.name) ??
    places[0] ??
    origin;
  const centre = named && (stops[0]?.place ?? cityOf(named));
  const inTown = (token: Token) =>
    meaningOf(token, "place")?.candidates.find(
      ({ place }) => centre && isWithinKm(place, centre, SAME_CITY_KM),
    )?.place;
  const isDistrict = (token: Token) => !!centre && !!findDistrict(token.text, centre);
  // "I live in Leeds, and want three days in York" is an ordinary trip.
  if (stops.length > 1 || !names.every((token) => inTown(token) ?? isDistrict(token))) return [];

  const own = names.filter((token) => inTown(token)?.name === centre?.name);
  const district = centre && districtIn(reading, own, centre);
  const city =
    stops.length === 0 ? own.find((token) => likeliestPlace(token)?.name === centre?.name) : undefined;
  setAside(reading, [...own.filter((token) => token !== city), ...(district?.tokens ?? [])]);
  for (const token of names) if (token.role === "to" || token.role === "from") token.role = "aside";
  if (city) Object.assign(city, { role: "to", isDoubtful: false });
  reading.set({
    atHome: true,
    alreadyThere: true,
    origin: undefined,
    ...(centre && !city && stops.length === 0 && { stops: [{ place: centre }] }),
  });
  applyRules(reading, [setsOutRule]);
  const [pair] = reading.trip ? [] : indexesWhere(reading, namesTwoDays);
  if (pair !== undefined)
    for (const [step, role] of [
      [0, "go"],
      [2, "back"],
    ] as const)
      Object.assign(reading.tokens[pair + step] ?? {}, { role, isDoubtful: false });
  return district ? [district] : [];
}

const cutsToOneDay = rule(
  "^ (its|make it)? (only|just) <length> out? (,|on|-){0,2} <date> (,? in <place>)? $",
  (match, reading) => {
    const date = reading.dateOf(match.one("date").day);
    if (!date || nightsIn(match.one("length")) > 0 || reading.means("free_day", "light_day")) return false;
    reading.set({ departDate: date, returnDate: date, nights: undefined, window: undefined });
    return undefined;
  },
);

/** "Only one day, Saturday 9 January" corrects days out at home that were planned for longer. */
export const readOneDayAtHome = (reading: Reading) =>
  applyRules(reading, reading.before.atHome ? [cutsToOneDay] : []);

/** A day out has no length to ask for: it is one where the words say so, or where someone at home names one day. */
export function keepToOneDay(reading: Reading): void {
  const { atHome, departDate, returnDate, nights, stops, oneWay } = reading.brief;
  if (
    reading.trip ||
    returnDate ||
    nights !== undefined ||
    oneWay ||
    stops.length > 1 ||
    isCalling(reading.brief)
  )
    return;
  const isOpenEnded = reading.tokens.some(
    ({ symbol }, index) => symbol === "<date>" && /^(from|starting)$/.test(reading.symbolAt(index - 1)),
  );
  const isSaid =
    saysOneDay(reading) && (atHome || reading.wasAsked("return") || reading.having("outing").length === 0);
  if (!isSaid && !(atHome && departDate && !isOpenEnded)) return;
  reading.set(departDate ? { returnDate: departDate } : { nights: 0 });
  applyRules(reading, [rule(ONE_DAY)]);
}

export function changeFreeOnly(reading: Reading): void {
  const isSaid = (intent: "free_only" | "paid_too") =>
    reading.sentences.some(
      (each) =>
        !each.isQuestion &&
        !speaksOfATour(reading.wordsOf(each)) &&
        each.belief(intent) >= (reading.trip ? BELIEF.likelyAmongOthers : BELIEF.likely),
    );
  if (reading.before.freeOnly && isSaid("paid_too")) reading.set({ freeOnly: undefined });
  else if (
    isSaid("free_only") ||
    (!reading.trip &&
      (saysFree(reading) || !speaksOfATour(reading)) &&
      isMeant(reading, "free_only", saysFree(reading)))
  )
    reading.set({ freeOnly: true });
}
