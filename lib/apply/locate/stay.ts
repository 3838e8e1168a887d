import { findDistrict } from "@/lib/atlas/districts/find-district";
import { findPlaces } from "@/lib/atlas/find-places";
import { pointOf } from "@/lib/schedule/route/ways/way";
import type { Stop } from "@/lib/trip/brief";
import { FARTHEST_STAY_KM } from "@/lib/trip/brief-edits/stop-details";
import { isWithinKm } from "@/lib/trip/basics/geo";

/** The stop with a point for its stay, where the name is or holds that of a district, a sight or a town close by. */
export function withStayLocated(stop: Stop): Stop {
  const { stay, place } = stop;
  if (!stay || stay.place) return stop;
  const point =
    findDistrict(stay.name, place) ??
    findPlaces(stay.name.replace(/^(near|by|in|around|close to) /i, "")).find(
      (match) => match.via !== "code" && isWithinKm(place, match.place, FARTHEST_STAY_KM),
    )?.place;
  return point ? { ...stop, stay: { ...stay, place: pointOf(point) } } : stop;
}
