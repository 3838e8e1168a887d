import { isWithin } from "@/lib/atlas/areas";
import { choosePlace, labelPlace } from "@/lib/atlas/choose-place";
import { suggestPlaces } from "@/lib/atlas/find-places";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";
import { describePlace } from "@/lib/atlas/resolve-place";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm, placeKey } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { meaningOf, type Token } from "../../grammar/meaning";
import { ROLES } from "../../learned/labels";
import type { Reading, NamedSpot } from "../../reading";
import { placesCalled, PROMINENCE, prominenceOf } from "../../spans/places/look-up";
import { isKnown, MOST_HINTS } from "../../spans/places/read-places";
import { isOrdinaryWord } from "../../words/ordinary-words";

/** Above this, a budget in dollars does not make a case for an American namesake. */
const BEYOND_RIVALS = 7.5;
const KNOWN_TO_ALL = 8;
const MOST_NAMESAKES = 4;
/** A namesake this much less prominent, such as Rome, New York, is not chosen even near the other stops. */
const GREATEST_LEAD = 3.5;
const NEARBY_KM = 400;
const OUTLIER_KM = 700;
const FAR_FETCHED_KM = 2500;

export const isSamePlace = (a: Place | undefined, b: Place | undefined) =>
  !!a && !!b && placeKey(a) === placeKey(b);

/** "St. Petersburg to Appleton" is hardly from Russia. The smaller the other places, the more their country counts. */
function favourDomestic(candidates: PlaceMatch[], others: Place[]): PlaceMatch[] {
  if (others.length === 0) return candidates;
  const areSmall = others.every(({ name }) => prominenceOf(name) < PROMINENCE.famous);
  return candidates.map((match) =>
    match.prominence >= PROMINENCE.famous && others.every(({ country }) => country === match.place.country)
      ? { ...match, prominence: match.prominence + (areSmall ? 1.7 : 0.4) }
      : match,
  );
}

/** Beside other stops, a small place is the one near them. One that is far from them all is more likely a sight's name. */
function favourNearby(candidates: PlaceMatch[], stops: Place[]): PlaceMatch[] {
  if (stops.length === 0) return candidates;
  const within = (km: number) =>
    candidates.filter(({ place }) => stops.some((stop) => distanceKm(stop, place) < km));
  const near = within(NEARBY_KM);
  const [best] = candidates;
  if (best && best.prominence >= PROMINENCE.famous) {
    // Between Évora and Seville, even Lagos is the one in Portugal.
    const towns = near.filter(
      ({ prominence, via }) =>
        via === "name" && prominence >= Math.max(PROMINENCE.town, best.prominence - GREATEST_LEAD),
    );
    const isAmongThem = towns.some(
      ({ place }) => stops.filter((stop) => distanceKm(stop, place) < NEARBY_KM).length > 1,
    );
    const isRemote = !within(FAR_FETCHED_KM).includes(best);
    return isAmongThem && isRemote ? towns : candidates;
  }
  if (near.length > 0) return near;
  return (candidates[0]?.prominence ?? 0) >= PROMINENCE.known ? candidates : within(FAR_FETCHED_KM);
}

/** The message's well-known places and its areas, which help to tell which "Portland" is meant. */
function hintsIn(reading: Reading) {
  const spots = reading.having(...ROLES.place).slice(0, MOST_HINTS);
  const placesOf = (some: NamedSpot[]) =>
    some
      .flatMap(({ token }) => meaningOf(token, "place")?.candidates.slice(0, 1).filter(isKnown) ?? [])
      .map(({ place }) => place);
  return {
    places: placesOf(spots),
    stops: placesOf(spots.filter(({ token }) => token.role === "to" || token.role === "add")),
    areas: reading.tokens.flatMap((token) => meaningOf(token, "area")?.areas ?? []).slice(0, MOST_HINTS),
  };
}

/** A budget in dollars puts Birmingham, Alabama, level with the larger one. */
function favourAmerican(reading: Reading, candidates: PlaceMatch[], others: Place[]): PlaceMatch[] {
  const [best] = candidates;
  const inDollars =
    reading.tokens.some((token) => meaningOf(token, "money")?.currencies[0] === "USD") &&
    others.every(({ country }) => country === "US");
  if (!inDollars || !best || best.place.country === "US" || best.prominence >= BEYOND_RIVALS)
    return candidates;
  const namesake = candidates.find(({ place, prominence }) => place.country === "US" && prominence >= 4.8);
  return candidates.map((match) =>
    match === namesake ? { ...match, prominence: Math.max(match.prominence, best.prominence - 0.5) } : match,
  );
}

/** A famous place such as Barcelona is chosen without asking, unless the trip touches a namesake's country. */
function goesWithoutSaying(place: Place, [best, ...rivals]: PlaceMatch[], others: Place[]): boolean {
  const isInPlay = (rival: PlaceMatch) =>
    rival.prominence >= PROMINENCE.known && others.some(({ country }) => country === rival.place.country);
  return (
    best?.place === place && best.via !== "typo" && best.prominence >= KNOWN_TO_ALL && !rivals.some(isInPlay)
  );
}

/** A short word is one typo away from many small towns, so such a match is not trusted. */
const isWildGuess = ({ text }: Token, [best]: PlaceMatch[]) =>
  best?.via === "typo" && text.length <= 6 && best.prominence < PROMINENCE.famous;

const isACity = (place: Place, matches: PlaceMatch[]) =>
  matches.some(
    (match) => match.place === place && match.via !== "typo" && match.prominence >= PROMINENCE.known,
  );

function askWhichPlace(reading: Reading, token: Token, choices: Place[]): void {
  const gap = { start: token.start, end: token.end };
  const [first] = choices;
  if (!first) {
    const text = `I can't find a place called “${token.text}”. How is it spelt, or which city is it near?`;
    return reading.doubt({ about: "place", text, gap });
  }
  const areNamesakes = choices.length > 1 && choices.every(({ name }) => name === first.name);
  const text = areNamesakes
    ? `Which ${first.name} do you mean?`
    : `Which place do you mean by “${token.text}”?`;
  reading.doubt({ about: "place", text, choices: choices.map(describePlace), gap });
}

/** Beside the trip's stops, "Cortina" is Cortina d'Ampezzo. */
function shortFor({ before }: Reading, { text }: Token): PlaceMatch[] | undefined {
  const isNear = (place: Place) => before.stops.some((stop) => distanceKm(stop.place, place) < NEARBY_KM);
  const place = (before.stops.length > 0 ? suggestPlaces(text, MOST_NAMESAKES) : []).find(
    (each) => fold(each.name).startsWith(`${fold(text)} `) && isNear(each),
  );
  return place && placesCalled(place.name).filter((match) => isSamePlace(match.place, place));
}

/** A near spelling, or an ordinary word, is a place far from the trip only where the sentence is plainly about places. */
function isFarFetched({ trip, before }: Reading, token: Token, matches: PlaceMatch[]): boolean {
  const isGuess = (match: PlaceMatch) =>
    match.via === "typo" || (match.prominence < PROMINENCE.famous && isOrdinaryWord(fold(token.text)));
  const isFar = ({ place }: PlaceMatch) =>
    before.stops.every((stop) => distanceKm(stop.place, place) > NEARBY_KM);
  return (
    !!trip &&
    token.role !== "from" &&
    matches.length > 0 &&
    matches.every((match) => isGuess(match) && isFar(match)) &&
    !(
      token.sentence?.means("destination", "add_stop", "nights", "origin", "plan") &&
      (matches[0]?.prominence ?? 0) >= PROMINENCE.famous
    )
  );
}

/** A village that is a long day's drive from all the rest of a trip is seldom the one that was meant. */
function isOutlier(reading: Reading, token: Token, place: Place): boolean {
  const prominence = prominenceOf(token.text);
  if (prominence === 0 || prominence >= PROMINENCE.village || !/^(to|add)$/.test(token.role ?? ""))
    return false;
  const named = reading
    .having("to", "add")
    .flatMap((spot) => (spot.token === token ? [] : (meaningOf(spot.token, "place") ?? [])))
    .map(({ candidates }) => candidates.map((match) => match.place));
  const others = [...reading.before.stops.map((stop) => [stop.place]), ...named];
  return others.length > 1 && others.flat().every((other) => distanceKm(other, place) > OUTLIER_KM);
}

/** The place that a name stands for, given the rest of the trip. Where that is in doubt, it asks. */
export function settlePlace(reading: Reading, token: Token, matters = true): Place | undefined {
  const called = meaningOf(token, "place")?.candidates ?? [];
  const all = called.some(({ via }) => via !== "typo") ? called : (shortFor(reading, token) ?? called);
  const lead = all[0]?.prominence ?? 0;
  const { origin, stops } = reading.before;
  const suggestions = reading.context.state.suggestions ?? [];
  const known = [...(origin ? [origin] : []), ...[...stops, ...suggestions].map(({ place }) => place)];
  const repeated = all.find(({ place }) => known.some((other) => isSamePlace(other, place)));
  if (repeated && repeated.prominence > lead - 2) return repeated.place;

  const { places, areas, stops: stopsNamed } = reading.derived(hintsIn);
  const inArea = all.filter(({ place }) => areas.some((area) => isWithin(place, area)));
  const candidates = inArea[0] && inArea[0].prominence > lead - 1.5 ? inArea : all;
  const near = [...known, ...places.filter((place) => !all.some((match) => isSamePlace(match.place, place)))];
  const stopsNear =
    token.role === "from"
      ? []
      : [...stops.map(({ place }) => place), ...stopsNamed.filter((place) => near.includes(place))];
  const likely = favourNearby(favourDomestic(candidates, near), stopsNear);
  if ((likely.length === 0 && candidates.length > 0) || isFarFetched(reading, token, likely)) {
    if (matters && !reading.trip && token.role === "to" && /^\p{Lu}/u.test(token.text))
      reading.unused.push(token.text);
    return void Object.assign(token, { role: "aside" });
  }
  const choice = choosePlace(favourAmerican(reading, likely, near), { near });
  if (!matters) return choice.kind === "found" ? choice.place : undefined;
  const [likeliest, runnerUp] = choice.kind === "ambiguous" ? choice.choices : [];
  // Between two or three cities of one name, it is quicker to be corrected than to be asked.
  if (
    choice.kind === "ambiguous" &&
    likeliest &&
    runnerUp &&
    choice.choices.length <= MOST_NAMESAKES &&
    isACity(likeliest, likely)
  ) {
    const nearest =
      choice.choices.find(
        ({ timeZone }) => token.role === "from" && timeZone === reading.context.now.timeZoneId,
      ) ?? likeliest;
    const [meant, other] = [nearest, nearest === likeliest ? runnerUp : likeliest].map(labelPlace);
    reading.assume(`I took ${token.text} to mean ${meant}${other === meant ? "" : `, not ${other}`}.`);
    return nearest;
  }
  const isOverBetterKnown =
    lead >= PROMINENCE.famous && likely.length === 1 && likely[0]?.place !== candidates[0]?.place;
  if (
    choice.kind === "found" &&
    !isWildGuess(token, candidates) &&
    !isOutlier(reading, token, choice.place)
  ) {
    if (choice.assumed && !goesWithoutSaying(choice.place, candidates, near)) reading.assume(choice.assumed);
    // Many a village bears the name of a region far away, which the atlas may lack.
    else if (
      token.role !== "from" &&
      prominenceOf(token.text) > 0 &&
      (lead < PROMINENCE.town || isOverBetterKnown)
    )
      reading.assume(`I took ${token.text} to mean ${labelPlace(choice.place)}.`);
    return choice.place;
  }
  // Only the first doubt is asked, and describing the choices is slow.
  if (reading.doubts.length === 0)
    askWhichPlace(
      reading,
      token,
      choice.kind === "found" ? [choice.place] : choice.kind === "ambiguous" ? choice.choices : [],
    );
  return undefined;
}
