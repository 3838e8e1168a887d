import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Stop } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import type { Place } from "@/lib/trip/basics/values";
import { meaningOf, type Token } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { cue, phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { placesCalled, PROMINENCE } from "../../spans/places/look-up";
import { type Mention, stopIndex } from "./mentions";
import { isSamePlace } from "./settle-place";

const WIDTH_OF_A_CITY_KM = 15;
/** The gazetteer gives a large island one point and no size. */
const ISLAND_KM = 600;

/** "New York, staying in Brooklyn" is one stop. */
export const isDistrictOf = (city: Place, place: Place) =>
  distanceKm(city, place) < WIDTH_OF_A_CITY_KM &&
  city.country === place.country &&
  placesCalled(city.name).some(
    ({ kind, prominence }) => kind === "city" && prominence >= PROMINENCE.worldCity,
  );

export const isRegion = (token: Token) => meaningOf(token, "place")?.candidates[0]?.kind === "region";
const opensList = cue("<place> (and|then|, then|, and) <place>");

const saysOrder = phrase(
  anyOf(
    "then|followed by|after that|afterwards|next stop|finally|first not-before(time)",
    "in between|stopover|on the way|(before|after) <place>|(start*|end*|finish*) (in|with)",
    "<place> (to|-) <place> (to|-) <place>|<place> (on|from)? (<date>|<range>|<length>) (,|-)? and? <place>|into <place>",
  ),
);
export const goesFirst = cue(
  "<place> (for? <length>)? (first|at the (start|beginning)|to (start|begin))|after((start*|begin*) (<length>)? (in|with|at))",
);
export const goesLast = cue(
  "<place> (for? <length>)? on? (last|at the end|on the way (back|home))|after((end*|finish*) up? (with <length>)? (in|with|at)|drop* (it|the car)? off (in|at))",
);
const comesEarly = cue(
  anyOf("after(after|(stopover|stop* (over|off)?) (in|at))", "<place> (for <length>)? on the way"),
);
const comesLate = cue("after(before)");

export const isBothEnds = cue("after((start*|begin*) and (end*|finish*) (in|at))");
const isGoneBackTo = cue("after(<place> ,? (and|then){1,2} back to)");
const opensTheWay = cue("<place> to <place> ,? (via|through|along)");

function rankOf(reading: Reading, { role, index, isOnTheWay }: Mention): number {
  if (opensTheWay(reading, index) || isBothEnds(reading, index)) return -1;
  if (role === "exit" || goesLast(reading, index) || comesLate(reading, index)) return 2;
  return isOnTheWay || comesEarly(reading, index) || goesFirst(reading, index) ? 0 : 1;
}

/** A region that is named apart from the rest, all of which lie in or about it: "South Island. Keen on Tekapo and Wanaka." */
function isTouredWithin(reading: Reading, token: Token, region: Place | undefined, all: Mention[]): boolean {
  const others = all.filter((other) => other.token !== token);
  if (!region || others.length < 2 || reading.having("nights").length > 0) return false;
  const [next] = others;
  const isApart = reading.tokens
    .filter(({ start }) => start > token.start && start < (next?.token.start ?? 0))
    .some(({ symbol }) => !/^(,|and|then|to|the|-)$/.test(symbol));
  const known = destinationFor(region);
  const reachKm =
    known?.name === region.name ? (known.radiusKm ?? 0) : /island$/i.test(region.name) ? ISLAND_KM : 0;
  return (
    isApart &&
    others.every(({ place }) => place?.country === region.country && distanceKm(place, region) < reachKm)
  );
}

/** "Sicily: Palermo and Catania" is two stops, where "Sicily and Palermo" leaves room for the rest of the island. */
const isHeading = (reading: Reading, { token, index, place }: Mention, all: Mention[]) =>
  isRegion(token) &&
  !opensList(reading, index) &&
  (all.some(
    (other) =>
      other.index > index && other.place?.region === place?.name && other.place?.name !== place?.name,
  ) ||
    isTouredWithin(reading, token, place, all));

/** Makes these the trip's stops, in the order that the message gives or implies. */
export function setStops(reading: Reading, wanted: Mention[]): void {
  const stops: Stop[] = [];
  const ordered = wanted
    .filter((mention, at) => at > 0 || !isHeading(reading, mention, wanted))
    .map((mention) => ({ mention, rank: rankOf(reading, mention) }))
    .sort((a, b) => a.rank - b.rank);
  for (const { mention, rank } of ordered) {
    const { place, token } = mention;
    const at = stopIndex(stops, mention);
    const isHome =
      isSamePlace(place, reading.brief.origin) && wanted.some((other) => !isSamePlace(other.place, place));
    if (!place || isHome) continue;
    if (at < 0 && stops.some((stop) => isDistrictOf(stop.place, place))) reading.unused.push(token.text);
    else if (
      at < 0 ||
      ((token.role === "home" || isGoneBackTo(reading, mention.index)) && at < stops.length - 1)
    )
      stops.push({ place });
    else if (rank === 2 && at > 0) stops.push(...stops.splice(at, 1));
  }

  const [opening] = ordered;
  const isReturnedTo =
    opening && isBothEnds(reading, opening.mention.index) && stopIndex(stops, opening.mention) === 0;
  if (isReturnedTo && stops[0] && stops.length > 2 && !isSamePlace(stops[0].place, stops.at(-1)?.place))
    stops.push({ place: stops[0].place });

  if (stops.length > LIMITS.stops) {
    return reading.doubt({
      about: "destination",
      text: `I can plan up to ${LIMITS.stops} stops in one trip, and that is ${stops.length}. Which would you like to keep?`,
    });
  }
  if (stops.length === 0) return;
  const isLoop = stops.length > 2 && isSamePlace(stops[0]?.place, stops.at(-1)?.place);
  const isOrdered =
    isLoop ||
    saysOrder(reading) ||
    ordered.some(({ rank, mention }) => rank !== 1 || mention.token.hyphenated);
  reading.set(
    { stops, somewhere: undefined, anyOrder: (stops.length > 1 && !isOrdered) || undefined },
    ...wanted.map(({ token }) => token),
  );
}
