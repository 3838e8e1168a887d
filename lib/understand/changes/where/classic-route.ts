import { type Area, findArea, isWithin } from "@/lib/atlas/areas";
import { classicRoutes } from "@/lib/atlas/country-guide/routes";
import { meaningOf } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { having, type Mention } from "./mentions";
import { nightsAt } from "./nights";
import { isSamePlace } from "./settle-place";

const NARROWEST_FIRST = ["circuit", "state", "country", "continent"];

/** Some circuits, such as the Garden Route, are places in the atlas too. */
const areasOf = ({ token, place }: Mention): Area[] =>
  meaningOf(token, "area")?.areas ?? findArea(place?.name ?? "").filter(({ kind }) => kind === "circuit");

/** The one area that is wanted. Of "the ring road in Iceland", that is the narrower. */
function areaWanted(wanted: Mention[]): Area | undefined {
  const [area, ...wider] = wanted
    .flatMap(areasOf)
    .sort((a, b) => NARROWEST_FIRST.indexOf(a.kind) - NARROWEST_FIRST.indexOf(b.kind));
  const holdsIt = ({ kind, name, country }: Area) =>
    kind === area?.kind ? name === area.name : kind === "continent" || country === area?.country;
  return wider.every(holdsIt) ? area : undefined;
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

/**
 * Puts the trip on a classic route, where the message wants an area and leaves its stops open. The stops are those of
 * its first route, for the rest of the message to be read against: the best one is fitted when the change is applied.
 */
export function takeClassicRoute(reading: Reading, mentions: Mention[]): boolean {
  setAsideNamesakes(reading, having(mentions, "to"));
  const included = stopIncluded(reading, mentions);
  const others = mentions.filter((mention) => mention !== included?.town);
  const wanted = having(others, "to");
  const area = areaWanted(wanted);
  const isUnsettled = reading.doubts.length > 0 || having(mentions, "from").some(({ place }) => !place);
  if (!area || isUnsettled || reading.brief.somewhere) return false;
  const [route] = classicRoutes(area.name);
  if (!route || (included && !isWithin(included.place, area))) return false;

  const stops = route.stops.map(({ place }) => ({ place }));
  const isCircuit = area.kind === "circuit";
  // "Reykjavik and the ring road" is the ring road, but "Rome, Italy" is Rome.
  const isPartOfIt = (mention: Mention) =>
    areasOf(mention).length > 0 ||
    (isCircuit && stops.some(({ place }) => isSamePlace(place, mention.place)));
  const ownPlaces = [...having(others, "drop", "outing", "stop"), ...(isCircuit ? [] : reading.before.stops)];
  if (
    !wanted.every(isPartOfIt) ||
    having(others, "add", "here", "exit").length > 0 ||
    ownPlaces.some(({ place }) => place && isWithin(place, area))
  )
    return false;

  const taken = [...wanted, ...(included ? [included.town] : [])];
  const including = included && { place: included.place, nights: nightsAt(included.length) };
  const classicRoute = { area: area.name, ...(including && { including }) };
  reading.set({ classicRoute, stops, anyOrder: undefined }, ...taken.map(({ token }) => token));
  for (const mention of taken) mention.role = "aside";
  if (included) {
    included.length.token.role = "aside";
    reading.spent.add(included.length.token);
  }
  return true;
}
