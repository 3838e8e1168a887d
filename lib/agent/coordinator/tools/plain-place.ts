import { findPlaces, nearestCity } from "@/lib/atlas/find-places";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { describePlace, resolvePlace } from "@/lib/atlas/resolve-place";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Question } from "@/lib/trip/dialogue/question";
import type { Place } from "@/lib/trip/basics/values";
import { pointAt } from "../../advice/plausible";

const SAME_PLACE_KM = 40;

type Read = { place: Place; assumed?: string } | { question: Question };

/** A place as a model names it. Its coordinates tell namesakes apart, and place what the atlas lacks. */
export function readPlace(text: string, at: number[] | undefined, known: Place[]): Read {
  const point = pointAt(at);
  const isThere = (place: Place) => !point || isWithinKm(place, point, SAME_PLACE_KM);
  const same = known.find((place) => text === place.name || text === describePlace(place));
  if (same) return { place: same };
  const choice = resolvePlace(text, { near: known });
  if (choice.kind === "found" && isThere(choice.place)) return choice;

  const name = text.replace(/\s*[,(].*/, "") || text;
  const namesake = point && findPlaces(name).find(({ place }) => isThere(place));
  if (namesake) return { place: namesake.place };
  // A model is likelier to slip in the coordinates of a famous place than to mean another of its name.
  if (choice.kind === "found" && choice.place.name === name && destinationFor(choice.place)) return choice;
  // With no town in reach, the point is at sea or mistaken.
  const town = point && nearestCity(point);
  if (point && town) {
    const { country, timeZone, region } = town;
    return {
      place: { name, ...point, country, timeZone, airports: [], ...(region && { region }) },
      assumed: `${name} is not in the atlas, so it is placed by the model's coordinates, near ${town.name}.`,
    };
  }
  if (choice.kind === "found") return choice;
  const isAmbiguous = choice.kind === "ambiguous";
  return {
    question: {
      about: "place",
      text: isAmbiguous
        ? `Which place do you mean by "${text}"?`
        : `I do not know "${text}". Which town or airport is it near?`,
      choices: (isAmbiguous ? choice.choices : choice.suggestions).map(describePlace),
    },
  };
}
