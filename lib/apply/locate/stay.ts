import { findPlaces } from "@/lib/atlas/find-places";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { pointOf } from "@/lib/schedule/route/ways/way";
import type { Stop } from "@/lib/trip/brief";
import { FARTHEST_STAY_KM } from "@/lib/trip/brief-edits/stop-details";
import { isWithinKm } from "@/lib/trip/geo";
import { findByName } from "@/lib/trip/names";
import type { Point } from "@/lib/trip/values";

/** The stop with a point for its stay, where the name is or holds that of a district, a sight or a town close by. */
export function withStayLocated(stop: Stop): Stop {
  const { stay, place } = stop;
  if (!stay || stay.place) return stop;
  const { stayIn = [], eatIn = [], sights = [] } = destinationFor(place) ?? {};
  const known: (Point & { aliases?: string[] })[] = [...stayIn, ...eatIn, ...sights];
  const namesOf = ({ name, aliases = [] }: (typeof known)[number]) => [
    name,
    ...name.split(/ and |, /),
    ...aliases,
  ];
  const name = stay.name.replace(/^(near|by|in|around|close to) /i, "");
  const point =
    findByName(name, known, namesOf) ??
    // Hotels are often named for their district.
    known.find((area) => namesOf(area).some((each) => findByName(each, [name], (text) => [text]))) ??
    findPlaces(name).find((match) => match.via !== "code" && isWithinKm(place, match.place, FARTHEST_STAY_KM))
      ?.place;
  return point ? { ...stop, stay: { ...stay, place: pointOf(point) } } : stop;
}
