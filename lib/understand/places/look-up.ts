import { type Area, findArea, findPlaces, type PlaceMatch } from "@/lib/atlas/places";

const MOST_REMEMBERED = 5000;

/** Several readers ask about the same runs of words, and each look-up folds and searches afresh. */
function remembering<Found>(find: (name: string) => Found): (name: string) => Found {
  const known = new Map<string, Found>();
  return (name) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const found = known.get(name) ?? find(name);
    known.set(name, found);
    return found;
  };
}

export const placesCalled: (name: string) => PlaceMatch[] = remembering(findPlaces);
export const areasCalled: (name: string) => Area[] = remembering(findArea);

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
