import { remembered } from "@/lib/trip/basics/remembered";
import { type Area, findArea } from "@/lib/atlas/areas";
import { findPlaces } from "@/lib/atlas/find-places";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";

export const placesCalled: (name: string) => PlaceMatch[] = remembered(findPlaces);
export const areasCalled: (name: string) => Area[] = remembered(findArea);

/** How likely a traveller is to mean the best place of this name; 0 where there is none. */
export const prominenceOf = (name: string) => placesCalled(name)[0]?.prominence ?? 0;

/** Marks on the atlas's scale of prominence, which is about the logarithm of a population. */
export const PROMINENCE = {
  village: 4,
  town: 4.4,
  /** Needs no "to" or "from" to be read as a place. */
  known: 5.2,
  /** Outranks a state, a day trip or a rare word of the same name. */
  famous: 6.3,
  worldCity: 7,
} as const;
