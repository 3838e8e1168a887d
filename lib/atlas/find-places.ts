import { distance } from "fastest-levenshtein";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm, placeKey } from "@/lib/trip/basics/geo";
import type { Place, Point } from "@/lib/trip/basics/values";
import { airportsNear } from "./airports";
import { atlasFile } from "./files";
import { type PlaceMatch, follow, guideMatch, guideNames, lookUp, ranked } from "./gazetteer";
import { cellKeysAround, codeKey } from "./index-keys";
import { once } from "@/lib/trip/basics/once";
import { junctions } from "./roads/network";

/** "Goa" is in India, while "GOA" may be Genoa's airport. */
const LOWER_CASE_CODE_PENALTY = 1.5;
const TYPO_PENALTY = 1;

/** The names of well-known places, best known first. */
const notable = once(() => atlasFile("notable").rows());

/** For a stop on a tour that the gazetteer lacks: low, but enough to outrank a village of the same name. */
const TOURED_PROMINENCE = 4.1;
const SAME_VILLAGE_KM = 40;

const bedsOnTheRoad = once(() =>
  junctions()
    .filter(({ hasBeds }) => hasBeds)
    .reduce((byName, village) => {
      const name = fold(village.name);
      return byName.set(name, [...(byName.get(name) ?? []), village]);
    }, new Map<string, Point[]>()),
);

/** A bare point takes its country and clock from what lies nearest. */
export function countryAndZoneAt(point: Coordinates): Pick<Place, "country" | "timeZone"> {
  const { country = "ZZ", timeZone = "UTC" } = nearestCity(point) ?? airportsNear(point, 3000)[0] ?? {};
  return { country, timeZone };
}

/** A place to sleep that the gazetteer lacks. */
export function villageAt({ name, lat, lon }: Point): PlaceMatch[] {
  const place = { name, lat, lon, ...countryAndZoneAt({ lat, lon }), airports: [] };
  return [{ place, kind: "city", population: 0, via: "name", prominence: TOURED_PROMINENCE }];
}

function findByName(name: string): PlaceMatch[] {
  const listed = lookUp(name);
  const guided = (guideNames().get(name) ?? []).flatMap((destination): PlaceMatch[] => {
    const own = fold(destination.name);
    const isInside = ({ place, via, kind }: PlaceMatch) =>
      via === "name" &&
      kind === "city" &&
      place.country === destination.country &&
      distanceKm(place, destination) < 150;
    // "Grand Canyon" is short for the park, though a village in it has that name too.
    const isShortForm = own === name || own.startsWith(`${name} national `);
    if (!isShortForm && listed.some(isInside)) return [];
    const twin = lookUp(own).find(
      ({ place }) => place.name === destination.name && place.lat === destination.lat,
    );
    return [{ ...(twin ?? guideMatch(destination)), via: own === name ? "name" : "alias" }];
  });
  const known = [...guided, ...listed];
  const villages = (bedsOnTheRoad().get(name) ?? []).filter((village) =>
    known.every(
      ({ place }) => distanceKm(place, village) > (place.name === village.name ? 1 : 3) * SAME_VILLAGE_KM,
    ),
  );
  return [...known, ...villages.flatMap(villageAt)];
}

function findByCode(code: string, inCapitals: boolean): PlaceMatch[] {
  const penalty = inCapitals ? 0 : LOWER_CASE_CODE_PENALTY;
  return lookUp(codeKey(code)).map((match) => ({
    ...match,
    via: "code",
    prominence: match.prominence - penalty,
  }));
}

/** The places with exactly this name, nickname, airport name or code, best first. */
export function findPlaces(text: string): PlaceMatch[] {
  // "L.A." and "N.Y.C." are initials, not words.
  const written = text.trim().replace(/^(?:\p{L}\.)+\p{L}\.?$/u, (initials) => initials.replaceAll(".", ""));
  const name = fold(written);
  const byCode = /^[a-z]{3}$/.test(name) ? findByCode(name, /^[A-Z]{3}$/.test(written)) : [];
  const matches = [...findByName(name), ...byCode];
  // "London airport" means any of London's, not the one in Ontario that bears the name.
  const beforeAirport = /^(.+?) (?:international )?airport$/.exec(name)?.[1];
  const cities = beforeAirport ? findPlaces(beforeAirport) : [];
  return ranked([
    ...matches,
    ...cities.map((city) => {
      const airport = matches.find(({ place }) => placeKey(place) === placeKey(city.place));
      return airport ? { ...airport, prominence: city.prominence } : city;
    }),
  ]);
}

/** Two neighbouring letters swapped are one slip of the fingers, though two edits. */
function slips(typed: string, name: string): number {
  const edits = distance(typed, name);
  if (edits !== 2 || typed.length !== name.length) return edits;
  let at = 0;
  while (typed[at] === name[at]) at++;
  return typed[at] === name[at + 1] &&
    typed[at + 1] === name[at] &&
    typed.slice(at + 2) === name.slice(at + 2)
    ? 1
    : 2;
}

/** Well-known places whose names are a few slips away, best first. */
export function findSimilarPlaces(text: string): PlaceMatch[] {
  const typed = fold(text);
  if (typed.length < 4) return [];
  const allowed = typed.length < 8 ? 1 : typed.length < 11 ? 2 : 3;
  const near = (name: string, read: () => PlaceMatch[]): PlaceMatch[] => {
    if (name.length < 4 || Math.abs(name.length - typed.length) > allowed) return [];
    const count = slips(typed, name);
    if (count === 0 || count > allowed) return [];
    // People seldom get the first letter wrong.
    const penalty = TYPO_PENALTY * (count + (name[0] === typed[0] ? 0 : 1));
    return read().map((match) => ({ ...match, via: "typo", prominence: match.prominence - penalty }));
  };
  return ranked([
    ...notable().flatMap(([name = "", id = ""]) => near(name, () => [follow(id)])),
    ...[...guideNames().keys()].flatMap((name) => near(name, () => findByName(name).slice(0, 1))),
  ]).slice(0, 8);
}

/** For a name that is still being typed. */
export function suggestPlaces(prefix: string, limit: number): Place[] {
  const whole = fold(prefix);
  if (!whole) return [];
  // Folding shortens "fort" and "saint", which may be the start of "Fortaleza" or "Saintes".
  const starts = [whole, fold(`${prefix}x`).slice(0, -1), ...(/^sain?$/.test(whole) ? ["st "] : [])];
  const begins = (name: string) => starts.some((start) => name.startsWith(start));
  const matches = ranked([
    ...findPlaces(prefix).map((match) => ({ ...match, prominence: match.prominence + 1 })),
    ...[...guideNames().keys()].filter(begins).flatMap((name) =>
      findByName(name)
        .filter((match) => match.via === "name")
        .slice(0, 1),
    ),
    ...notable()
      .filter(([name = ""]) => begins(name))
      .slice(0, limit * 2)
      .map(([, id = ""]) => follow(id)),
  ]);
  return (matches.length > 0 ? matches : findSimilarPlaces(prefix))
    .slice(0, limit)
    .map((match) => match.place);
}

/** The better-known towns within about 50 km. */
export const townsAround = (point: Coordinates): PlaceMatch[] =>
  cellKeysAround(point)
    .flatMap(lookUp)
    .filter(({ kind }) => kind === "city");

/** The city that a traveller at this point would say they were in: Paris, and not the suburb next door. */
export function nearestCity(point: Coordinates): Place | undefined {
  const score = ({ place, prominence }: PlaceMatch) =>
    prominence - 2.5 * Math.log10(Math.max(3, distanceKm(point, place))) - distanceKm(point, place) / 20;
  const [nearest] = cellKeysAround(point)
    .flatMap(lookUp)
    .map((match) => ({ place: match.place, score: score(match) }))
    .sort((a, b) => b.score - a.score);
  return nearest?.place;
}
