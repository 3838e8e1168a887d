import { type Area, findArea, isWithin } from "@/lib/atlas/areas";
import { classicRoutes } from "@/lib/atlas/country-guide/routes";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { LIMITS } from "@/lib/trip/limits";
import { listOf } from "@/lib/trip/wording/words";
import { meaningOf } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading, NamedSpot } from "../../reading";
import { isRegion } from "./first-stops";
import { having, type Mention } from "./mentions";
import { forEach, lengthFor, nightsAt } from "./nights";
import { isSamePlace } from "./settle-place";

const NARROWEST_FIRST = ["circuit", "state", "country", "continent"];

/** Some circuits, such as the Garden Route, are places in the atlas too. */
const areasOf = ({ token, place }: Mention): Area[] =>
  meaningOf(token, "area")?.areas ??
  (place ? [place.name, token.text] : []).flatMap(findArea).filter(({ kind }) => kind === "circuit");

/** The one area that is wanted. Of "the ring road in Iceland", that is the narrower. */
function areaWanted(wanted: Mention[]): Area | undefined {
  const [area, ...wider] = wanted
    .flatMap(areasOf)
    .sort((a, b) => NARROWEST_FIRST.indexOf(a.kind) - NARROWEST_FIRST.indexOf(b.kind));
  const holdsIt = ({ kind, name, country }: Area) =>
    kind === area?.kind ? name === area.name : kind === "continent" || country === area?.country;
  return wider.every(holdsIt) ? area : undefined;
}

const isAlternative = cue(
  "after((or|vs|versus|maybe|perhaps) (to|in)? the?|(torn|decide|deciding|choose|choosing|pick) between the?|compare|either)",
);

/** The countries or states that are named, each once. Georgia is a state beside Florida, and a country beside Armenia. */
function areasNamed(wanted: Mention[]): Area[] {
  const named = wanted.filter(({ place }) => !place);
  const ofKind = (kind: Area["kind"]) =>
    named.flatMap((mention) => areasOf(mention).find((area) => area.kind === kind) ?? []);
  return [ofKind("country"), ofKind("state")].find(({ length }) => length === named.length) ?? [];
}

/**
 * What the route goes through, in order: one area, or several, as in "Spain and Portugal" or "Thailand and Singapore".
 * "Spain or Portugal" is still to be decided.
 */
function wayWanted(reading: Reading, wanted: Mention[]): { areas: Area[]; names: string[]; isList?: true } {
  const one = areaWanted(wanted);
  const areas = one ? [one] : areasNamed(wanted);
  const isOutside = ({ place }: Mention) => place && !areas.some((area) => isWithin(place, area));
  if (one && (one.kind !== "country" || !wanted.some(isOutside))) return { areas, names: [one.name] };
  const isPlainList =
    areas.length > 0 &&
    wanted.every(
      (mention) => !isAlternative(reading, mention.index) && (!mention.place || isOutside(mention)),
    );
  const nameOf = (mention: Mention) =>
    mention.place?.name ?? areasOf(mention).find((area) => areas.includes(area))?.name ?? [];
  return isPlainList
    ? { areas, names: [...new Set(wanted.flatMap(nameOf))], isList: true }
    : { areas: [], names: [] };
}

/** Thailand has a Golden Triangle too, which is not the one that the guide knows. */
function setAsideNamesakes(reading: Reading, wanted: Mention[]): void {
  const countries = wanted.flatMap(areasOf).filter(({ kind }) => kind === "country");
  for (const mention of wanted.filter(({ place }) => !place)) {
    const [area] = areasOf(mention);
    const isElsewhere = countries.length > 0 && countries.every(({ country }) => country !== area?.country);
    if (area?.kind !== "circuit" || !isElsewhere) continue;
    mention.role = "aside";
    reading.unused.push(mention.token.text);
  }
}

/** Until there is a trip, the route's stops only stand in for those that the traveller may yet name. */
export function giveWayToNamedStops(reading: Reading, mentions: Mention[]): void {
  if (reading.trip || !reading.before.classicRoute) return;
  const towns = having(mentions, "to", "stop").filter(({ place }) => place);
  if (towns.length < 2 && having(towns, "to").length === 0) return;
  reading.set({ classicRoute: undefined, stops: [] });
  for (const town of towns) town.role = "to";
}

const isPartOfTheTrip = cue(
  "after((with|including|incl|include|includes|spend|spending) (at least)? <length> (in|at))",
);

/** In "Italy 3-12 May with 3 nights in Rome", Rome is one stop of a longer trip. */
function stopIncluded(reading: Reading, mentions: Mention[]) {
  const towns = having(mentions, "to", "stop", "add").filter((mention) => areasOf(mention).length === 0);
  const [town, other] = towns;
  if (!town?.place || other || !isPartOfTheTrip(reading, town.index)) return undefined;
  const lengths = reading.having("nights", "length");
  const length = lengths.find(({ index }) => index === town.index - 2);
  const hasTotal =
    lengths.length > 1 || reading.having("back").length > 0 || reading.line.symbols.has("<range>");
  return length && hasTotal ? { town, length, place: town.place } : undefined;
}

/** The length that each of a list has to itself, as in "a week in Spain and four days in Portugal". */
function lengthsOfEach(reading: Reading, wanted: Mention[]): (NamedSpot | undefined)[] {
  const lengths = reading.having("nights", "length");
  if (lengths.length === wanted.length) return lengths;
  const each = lengths.find(({ index }) => forEach(reading, index));
  if (each) return wanted.map(() => each);
  const hasTotal =
    lengths.length > 1 || reading.line.symbols.has("<range>") || reading.having("back").length > 0;
  return wanted.map((mention) => (hasTotal ? lengthFor(reading, mention, wanted) : undefined));
}

/** A town this near to a stop of a circuit is seen from there, and one this far from them all is another trip's. */
const CIRCUIT_KM = { onIt: 30, inReach: 250 };
const EXTRA_NIGHTS = 2;

/**
 * A named circuit is the route, whatever is named beside it: its start is on it already, one place that is asked for
 * besides is a stop more, and any others are must-sees. Whoever gives nights to several towns has a route of their own.
 */
function takeCircuit(reading: Reading, mentions: Mention[]): boolean {
  const wanted = having(mentions, "to", "add");
  const area = areaWanted(wanted);
  const [route] = area?.kind === "circuit" && !reading.trip ? classicRoutes(area.name) : [];
  if (!area || !route || reading.doubts.length > 0 || having(mentions, "drop").some(({ place }) => place))
    return false;
  const kmOff = (place: Place) => Math.min(...route.stops.map((stop) => distanceKm(stop.place, place)));
  const towns = having(mentions, "to", "add", "exit", "outing").flatMap((mention) =>
    mention.place && areasOf(mention).length === 0
      ? { mention, place: mention.place, km: kmOff(mention.place) }
      : [],
  );
  const sized = towns.flatMap((town) => {
    const isDated = reading.line.symbols.has("<range>") && reading.symbolAt(town.mention.index - 1) === "in";
    const length =
      lengthFor(reading, town.mention, mentions) ??
      reading.having("length").find(({ index }) => isDated && index === town.mention.index - 2);
    return length ? { ...town, length } : [];
  });
  const extras = towns.filter(({ km }) => km > CIRCUIT_KM.onIt);
  if (sized.length > 1 || extras.some(({ km }) => km > CIRCUIT_KM.inReach)) return false;

  const [own] = sized;
  const added = own ?? extras.toSorted((a, b) => b.km - a.km)[0];
  const including = added && {
    place: added.place,
    nights: own
      ? nightsAt(own.length)
      : added.km > 2 * CIRCUIT_KM.onIt || isRegion(added.mention.token)
        ? EXTRA_NIGHTS
        : 1,
  };
  const through = towns
    .filter(({ km }) => km <= CIRCUIT_KM.onIt)
    .map(({ place }) => place)
    .slice(0, LIMITS.stops);
  reading.set({
    classicRoute: {
      area: area.name,
      ...(including && { including }),
      ...(through.length > 0 && { through }),
    },
    stops: route.stops.map(({ place }) => ({ place })),
    anyOrder: undefined,
  });
  for (const { place } of extras) if (place !== added?.place) reading.wish("mustSee", place.name);
  for (const mention of [...wanted, ...towns.map((town) => town.mention)]) mention.role = "aside";
  if (own) {
    own.length.token.role = "aside";
    reading.spent.add(own.length.token);
  }
  return true;
}

/**
 * Puts the trip on a classic route, where the message wants an area and leaves its stops open. The stops are those of
 * its first route, for the rest of the message to be read against: the best one is fitted when the change is applied.
 */
export function takeClassicRoute(reading: Reading, mentions: Mention[]): boolean {
  setAsideNamesakes(reading, having(mentions, "to"));
  if (takeCircuit(reading, mentions)) return true;
  const included = stopIncluded(reading, mentions);
  const others = mentions.filter((mention) => mention !== included?.town);
  const wanted = having(others, "to");
  const { areas, names, isList } = wayWanted(reading, wanted);
  const area = listOf(names);
  const holds = (place: Place) => areas.some((each) => isWithin(place, each));
  const isUnsettled = reading.doubts.length > 0 || having(mentions, "from").some(({ place }) => !place);
  if (areas.length === 0 || isUnsettled || reading.brief.somewhere) return false;
  const [route] = classicRoutes(area);
  if (!route || (included && !holds(included.place))) return false;

  // The list holds only names, so a town must be the one that its name alone means.
  const isOnIt = ({ place }: Mention) => !place || route.stops.some((stop) => isSamePlace(stop.place, place));
  if (isList && !wanted.every(isOnIt)) return false;

  const stops = route.stops.map(({ place }) => ({ place }));
  const isCircuit = areas[0]?.kind === "circuit";
  // "Reykjavik and the ring road" is the ring road, but "Rome, Italy" is Rome.
  const isPartOfIt = (mention: Mention) =>
    areasOf(mention).length > 0 ||
    (isCircuit && stops.some(({ place }) => isSamePlace(place, mention.place)));
  const ownPlaces = [...having(others, "drop", "outing", "stop"), ...(isCircuit ? [] : reading.before.stops)];
  if (
    !(isList || wanted.every(isPartOfIt)) ||
    having(others, "add", "here", "exit").length > 0 ||
    ownPlaces.some(({ place }) => place && holds(place))
  )
    return false;

  const taken = [...wanted, ...(included ? [included.town] : [])];
  const including = included && { place: included.place, nights: nightsAt(included.length) };
  const own = isList && !included ? lengthsOfEach(reading, wanted) : [];
  const shares = own.map((length) => (length ? nightsAt(length) : 0));
  const classicRoute = { area, ...(including && { including }), ...(own.some(Boolean) && { shares }) };
  reading.set({ classicRoute, stops, anyOrder: undefined }, ...taken.map(({ token }) => token));
  if (own.length > 0 && own.every(Boolean)) reading.set({ nights: shares.reduce((sum, each) => sum + each) });
  for (const mention of taken) mention.role = "aside";
  for (const length of [included?.length, ...own].filter((each) => each !== undefined)) {
    length.token.role = "aside";
    reading.spent.add(length.token);
  }
  return true;
}
