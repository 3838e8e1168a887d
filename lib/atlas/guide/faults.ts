/** What the schema cannot see: a destination that disagrees with itself, the atlas or the rest of the guide. */
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import { findAirport } from "../airports";
import { lookUpInAtlas } from "../gazetteer";
import { cellKeysAround } from "../index-keys";
import type { Destination } from "./destination";
import { gatewayOf } from "./gateway";
import { destinations } from "./guide";

const CITY_REACH_KM = 35;
const AIRPORT_KM = { near: 150, farthest: 500 };
const FASTEST_KM_PER_MINUTE = { train: 4.5, bus: 1.4, car: 1.6, ferry: 0.9, plane: 13 };
const SAME_TOWN_KM = { right: 20, namesake: 150 };

const spellingsOf = ({ name, aliases = [] }: { name: string; aliases?: string[] }) => [
  ...new Set([name, ...aliases].map(fold)),
];
const minutesOf = (clock: string) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
const offsetsOf = (timeZone: string) =>
  ["2027-01-15", "2027-07-15"].map((day) => new Date(day).toLocaleString("en", { timeZone })).join();

function* faultsOfName(destination: Destination, file: string) {
  const slug = destination.name
    .normalize("NFD")
    .replace(/\p{M}|['’.]/gu, "")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-");
  if (/^[ -~]+$/.test(destination.name) && !file.startsWith(slug)) yield `Name the file ${slug}.json.`;
  const names = spellingsOf(destination);
  for (const other of destinations) {
    if (other.file === file || distanceKm(other, destination) > 300) continue;
    const shared = spellingsOf(other).find((name) => names.includes(name));
    if (shared) yield `"${shared}" is also a name of ${other.file}.json.`;
    else if (other.kind === destination.kind && distanceKm(other, destination) < 2)
      yield `It has the same centre as ${other.file}.json.`;
  }
}

function* faultsOfPosition(destination: Destination) {
  const { name, kind, country, timeZone, airports, wayIn } = destination;
  const kmTo = (point: { lat: number; lon: number }) => Math.round(distanceKm(destination, point));
  if ((destination.radiusKm !== undefined) !== (kind === "region"))
    yield "A region has radiusKm, and a city has none.";

  const towns = cellKeysAround(destination)
    .flatMap(lookUpInAtlas)
    .map(({ place }) => place);
  const compatriots = towns.filter((town) => town.country === country);
  const [nearest] = towns.toSorted((a, b) => kmTo(a) - kmTo(b));
  if (nearest && compatriots.length === 0 && kmTo(nearest) < 10)
    yield `The atlas puts it in ${nearest.country}.`;
  const zones = [...compatriots, ...airports.flatMap((code) => findAirport(code) ?? [])].map(
    (each) => each.timeZone,
  );
  if (!zones.some((zone) => offsetsOf(zone) === offsetsOf(timeZone)))
    yield `The atlas has the time zone ${zones[0]} here.`;

  const namesakes = lookUpInAtlas(fold(name)).filter(
    (match) => match.via === "name" && match.kind === "city" && match.place.country === country,
  );
  const gap = Math.min(...namesakes.map(({ place }) => kmTo(place)));
  if (kind === "city" && gap > SAME_TOWN_KM.right && gap < SAME_TOWN_KM.namesake)
    yield `The atlas has ${name} ${gap} km away.`;

  if (airports.length === 0) yield "It needs an airport, however far.";
  for (const [index, code] of airports.entries()) {
    const airport = findAirport(code);
    if (!airport) yield `The atlas has no airport ${code}.`;
    else if (kmTo(airport) > AIRPORT_KM.farthest) yield `${code} is ${kmTo(airport)} km away.`;
    else if (index === 0 && kmTo(airport) > AIRPORT_KM.near && wayIn.length === 0)
      yield `${code} is ${kmTo(airport)} km away, so give a wayIn.`;
  }
  for (const { from, by, minutes } of wayIn) {
    const gateway = gatewayOf(from, destination);
    if (!gateway) yield `wayIn: the atlas has no airport or town "${from}" near it.`;
    else if (kmTo(gateway) > minutes * FASTEST_KM_PER_MINUTE[by])
      yield `wayIn: ${from} is ${kmTo(gateway)} km away, too far for ${minutes} minutes.`;
  }
}

function* faultsOfContents(destination: Destination) {
  const { sights, dayTrips, stayIn, eatIn, eateries, weather, costs, radiusKm = 0 } = destination;
  const names = [...sights, ...dayTrips].flatMap(spellingsOf);
  for (const name of names.filter((each, index) => names.indexOf(each) !== index))
    yield `Two sights are called "${name}".`;
  for (const point of [...sights, ...stayIn, ...eatIn, ...eateries]) {
    const km = Math.round(distanceKm(point, destination));
    if (km > Math.max(radiusKm * 1.3, CITY_REACH_KM)) yield `${point.name} is ${km} km from the centre.`;
  }
  for (const trip of dayTrips) {
    if (distanceKm(trip, destination) > trip.travelMinutes * FASTEST_KM_PER_MINUTE[trip.by])
      yield `${trip.name} is too far for ${trip.travelMinutes} minutes by ${trip.by}.`;
  }
  for (const { name, opening: { opens, closes } = {}, minutes } of sights) {
    if (opens && closes && minutesOf(closes) - minutesOf(opens) < minutes)
      yield `${name} is open for less time than its visit takes.`;
  }
  if (weather.lowC.some((low, month) => low >= (weather.highC[month] ?? low)))
    yield "A low is not below its high.";
  if (weather.rainyDays.some((days) => days < 0 || days > 31))
    yield "A month has an impossible count of rainy days.";
  if (Object.values(costs).some(([low, mid, high]) => low > mid || mid > high))
    yield "Costs must rise with the standard.";
}

export const faultsOf = (destination: Destination, file: string): string[] => [
  ...faultsOfName(destination, file),
  ...faultsOfPosition(destination),
  ...faultsOfContents(destination),
];
