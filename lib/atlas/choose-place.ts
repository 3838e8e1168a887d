import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { STATES } from "./area-names";
import { findCountry } from "./countries";
import type { PlaceMatch } from "./gazetteer";

export type PlaceChoice =
  /** `assumed` is a sentence for the traveller, given when a real rival was passed over or a spelling corrected. */
  | { kind: "found"; place: Place; assumed?: string }
  | { kind: "ambiguous"; choices: Place[] }
  | { kind: "unknown"; suggestions: Place[] };

/** The other places of the trip. */
export type PlaceHints = { near?: Place[] };

/**
 * We ask which place is meant when a rival scores within `CLEAR_LEAD` of the best. Within the next margin, we say what
 * we assumed.
 */
const CLEAR_LEAD = 0.65;
const UNQUESTIONED_LEAD = 1.9;
const LEAST_RIVAL = 4.6;
/** A town and the island or district that shares its name are one destination. */
const SAME_DESTINATION_KM = 40;
export const MOST_CHOICES = 5;

/** The name with the state or country that people would add to it. */
export function labelPlace({ name, country, region }: Place): string {
  const state = Object.hasOwn(STATES, country) && region !== name ? region : undefined;
  const area = (state === "District of Columbia" ? "DC" : state) ?? findCountry(country)?.name ?? country;
  return area === name ? name : `${name}, ${area}`;
}

function nearness(place: Place, near: Place[]): number {
  const bonuses = near.map((other) => {
    const within = (km: number) => Math.max(0, 1 - distanceKm(place, other) / km);
    return (other.country === place.country ? 0.5 : 0) + 0.6 * within(800) + 0.4 * within(8000);
  });
  return Math.max(0, ...bonuses);
}

export function choosePlace(matches: PlaceMatch[], { near = [] }: PlaceHints = {}): PlaceChoice {
  const [first, ...others] = matches
    .map((match) => ({ ...match, score: match.prominence + nearness(match.place, near) }))
    .sort((a, b) => b.score - a.score);
  if (!first) return { kind: "unknown", suggestions: [] };

  const { place } = first;
  const rivals = others.filter(
    (other) => other.place.country !== place.country || distanceKm(other.place, place) > SAME_DESTINATION_KM,
  );
  const within = (lead: number) => rivals.filter((rival) => first.score - rival.score < lead);
  if (within(CLEAR_LEAD).length > 0) {
    return {
      kind: "ambiguous",
      choices: [first, ...within(UNQUESTIONED_LEAD)].slice(0, MOST_CHOICES).map((match) => match.place),
    };
  }
  if (first.via === "typo")
    return { kind: "found", place, assumed: `I took the spelling to mean ${labelPlace(place)}.` };
  const rival = within(UNQUESTIONED_LEAD).find(
    (other) => other.prominence >= Math.min(LEAST_RIVAL, first.prominence - 1),
  );
  if (!rival) return { kind: "found", place };
  return {
    kind: "found",
    place,
    assumed: `I took ${place.name} to mean ${labelPlace(place)}, not ${labelPlace(rival.place)}.`,
  };
}
