import { isWithinKm } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import type { Place, Point } from "@/lib/trip/basics/values";
import { destinationFor } from "../guide/guide";
import { DISTRICTS } from "./listed";

const CITY_KM = 25;

type Known = Point & { aliases?: string[] };

const namesOf = ({ name, aliases = [] }: Known) => [name, ...name.split(/ and |, /), ...aliases];

/** The district or sight of a place that a name is, or holds: hotels and offices are often named for theirs. */
export function findDistrict(text: string, place: Place): Point | undefined {
  const { stayIn = [], eatIn = [], sights = [] } = destinationFor(place) ?? {};
  const listed = DISTRICTS.map(([name, lat, lon]) => ({ name, lat, lon })).filter((district) =>
    isWithinKm(district, place, CITY_KM),
  );
  const known: Known[] = [...stayIn, ...eatIn, ...listed, ...sights];
  const name = text.replace(/^(near|by|in|around|close to) /i, "");
  const found =
    findByName(name, known, namesOf) ??
    known.find((area) =>
      namesOf(area).some((each) => each !== place.name && findByName(each, [name], (whole) => [whole])),
    );
  return found && { name: found.name, lat: found.lat, lon: found.lon };
}
