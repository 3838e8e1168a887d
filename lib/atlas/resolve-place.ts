import { fold } from "@/lib/trip/basics/fold";
import { distanceKm, placeKey } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { findArea, isWithin, placesWithin } from "./areas";
import { MOST_CHOICES, type PlaceChoice, type PlaceHints, choosePlace, labelPlace } from "./choose-place";
import { findCountry } from "./countries";
import { findPlaces, findSimilarPlaces } from "./find-places";
import { type PlaceMatch, lookUp } from "./gazetteer";
import { codeKey } from "./index-keys";

const LONGEST_TEXT = 200;
/** Below this, a town does not outrank the country or state of its name: Peru, Indiana, is not Peru. */
const OUTRANKS_AREA = 6.5;

/** Whether words that follow a name fit the place: its state, its country, or another place close by. */
function fits(place: Place, qualifier: string): boolean {
  if (qualifier === fold(place.region ?? "") || qualifier === place.country.toLowerCase()) return true;
  const areas = findArea(qualifier);
  if (areas.length > 0) return areas.some((area) => isWithin(place, area));
  if (` ${fold(place.region ?? "")} `.includes(` ${qualifier} `) && qualifier.length > 4) return true;
  return findPlaces(qualifier).some(
    (other) =>
      other.via !== "code" &&
      other.place.name !== place.name &&
      distanceKm(other.place, place) < (other.kind === "region" ? 200 : 50),
  );
}

function fitsAll(place: Place, words: string[]): boolean {
  if (words.length === 0) return true;
  return words.some(
    (_, last) => fits(place, words.slice(0, last + 1).join(" ")) && fitsAll(place, words.slice(last + 1)),
  );
}

/** Reads the longest name that the remaining words fit, so commas are not needed: "Portland OR". */
function findQualified(text: string, find: (name: string) => PlaceMatch[]): PlaceMatch[] {
  const words = fold(text).split(" ");
  const beforeComma = fold(text.replace(/,.*/, "")).split(" ");
  for (let length = Math.min(beforeComma.length, words.length - 1); length > 0; length--) {
    const qualifiers = words
      .slice(length)
      .filter((word, at) => word !== "in" || at > 0 || length === words.length - 1);
    const matches = find(words.slice(0, length).join(" ")).filter(({ place }) => fitsAll(place, qualifiers));
    // With its state given, a town's own name beats a neighbour's old one.
    const exact = matches.filter(
      ({ place, via, kind }) =>
        via === "name" &&
        kind !== "airport" &&
        ` ${qualifiers.join(" ")} `.includes(` ${fold(place.region ?? "")} `),
    );
    if (matches.length > 0) return exact.length > 0 ? exact : matches;
  }
  return [];
}

/** "New York (JFK)", "JFK - New York", "Kyoto KIX". */
function resolveWithCode(text: string, hints: PlaceHints): PlaceChoice | undefined {
  const found = /\(([A-Za-z]{3})\)|\b([A-Z]{3})$|^([A-Z]{3})\b/.exec(text);
  const code = (found?.[1] ?? found?.[2] ?? found?.[3])?.toUpperCase();
  const [airport] = code ? lookUp(codeKey(code)) : [];
  // "USA" and "NSW" are airports too.
  if (!found || !code || !airport || (!found[1] && findArea(code).length > 0)) return undefined;
  const rest = text.replace(found[0], " ");
  const named = resolvePlace(rest, { near: [airport.place, ...(hints.near ?? [])] });
  const candidates = named.kind === "found" ? [named.place] : named.kind === "ambiguous" ? named.choices : [];
  const place = [...candidates, ...findPlaces(rest).map((match) => match.place)].find(
    (candidate) => candidate.airports.includes(code) || distanceKm(candidate, airport.place) < 100,
  );
  if (place)
    return { kind: "found", place: airport.kind === "airport" ? { ...place, airports: [code] } : place };
  return found[1] && candidates.length === 0 ? { kind: "found", place: airport.place } : undefined;
}

function resolveName(text: string, hints: PlaceHints): PlaceChoice | undefined {
  const exact = findPlaces(text);
  const [first] = exact;
  const areas = findArea(text);
  if (areas.length > 0 && (first?.prominence ?? 0) < OUTRANKS_AREA) {
    const choices = areas.flatMap((area) => placesWithin(area, Math.ceil(MOST_CHOICES / areas.length)));
    // A city-state is its own best-known place.
    if (first && choices[0] && placeKey(choices[0]) === placeKey(first.place))
      return { kind: "found", place: first.place };
    if (choices.length > 0) return { kind: "ambiguous", choices };
  }
  if (!first) return undefined;
  // An exact match on an obscure place may be a typo for a famous one ("Londo"), so the traveller is asked.
  const slips =
    first.prominence < 4 ? findSimilarPlaces(text).filter((match) => match.prominence >= 6.5) : [];
  if (slips.length === 0) return choosePlace(exact, hints);
  return {
    kind: "ambiguous",
    choices: [...slips, ...exact].slice(0, MOST_CHOICES).map((match) => match.place),
  };
}

/** For a place as a form or a model gives it: "Portland OR", "New York (JFK)", "Lisbn". */
export function resolvePlace(input: string, hints: PlaceHints = {}): PlaceChoice {
  const text = input.trim();
  const words = fold(text.slice(0, LONGEST_TEXT)).split(" ");
  if (text.length > LONGEST_TEXT || words.length > 16 || !words[0])
    return { kind: "unknown", suggestions: [] };

  const whole = resolveName(text, hints);
  if (whole) return whole;
  const coded = resolveWithCode(text, hints);
  if (coded) return coded;
  const qualified = findQualified(text, findPlaces);
  if (qualified.length > 0) return choosePlace(qualified, hints);

  const bare = words
    .join(" ")
    .replace(/^(the|city of|downtown|central) | (city|city cent(re|er)|downtown|area|region|island)$/, "");
  if (bare !== words.join(" ")) return resolvePlace(bare, hints);

  const similar = [...findSimilarPlaces(text), ...findQualified(text, findSimilarPlaces)];
  if (similar.length > 0) return choosePlace(similar, hints);
  const [name = ""] = text.split(/[,(/]/);
  return {
    kind: "unknown",
    suggestions: [...findPlaces(name), ...findSimilarPlaces(name)]
      .slice(0, MOST_CHOICES)
      .map((match) => match.place),
  };
}

/** The shortest usual description that `resolvePlace` reads back as this place. */
export function describePlace(place: Place): string {
  const label = labelPlace(place);
  const full = [place.name, place.region, findCountry(place.country)?.name].filter(Boolean).join(", ");
  for (const text of [label, full, `${label} (${place.airports[0]})`]) {
    const choice = resolvePlace(text);
    if (choice.kind !== "found" || placeKey(choice.place) !== placeKey(place)) continue;
    const [only, second] = place.airports;
    return only && !second && choice.place.airports.join() !== only ? `${text} (${only})` : text;
  }
  return full;
}
