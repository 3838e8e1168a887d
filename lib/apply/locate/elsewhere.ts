import { findPlaces } from "@/lib/atlas/find-places";
import { parkCalled } from "@/lib/atlas/pursuits/parks";
import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { distanceKm } from "@/lib/trip/basics/geo";
import { slugOf } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Place, Point } from "@/lib/trip/basics/values";

/** Nobody goes further than this for a day, even by the fastest train. */
export const REACH_KM = 450;
/** A far-off town that is less prominent than this is taken for a chance namesake. */
const WELL_KNOWN = 5;
/** A village counts only this near: there is one of almost any name within a day's ride. */
const VILLAGE = { prominence: 4, km: 120 };

/** `near` is the destination that the guide lists a sight under. */
export type FoundElsewhere = { point: Point; sight?: Sight; near?: string };

/**
 * What a name means beyond the trip's own sights: the nearest sight or town of exactly that name. One that is out of
 * reach is returned only where the name can mean little else, or with `any`, so that the traveller hears where it is.
 */
export function findElsewhere(
  name: string,
  stops: { place: Place }[],
  any?: "any",
): FoundElsewhere | undefined {
  const kmTo = ({ point }: FoundElsewhere) => Math.min(...stops.map(({ place }) => distanceKm(place, point)));
  const sights = sightsCalled(name)
    .map(({ sight, destination }): FoundElsewhere => ({ point: sight, sight, near: destination.name }))
    .sort((a, b) => kmTo(a) - kmTo(b));
  const towns = findPlaces(name)
    .filter(({ via, kind }) => via !== "code" && kind !== "airport")
    .map(({ place, prominence }) => ({ point: inThePark(place), prominence }));
  const appeal = (town: (typeof towns)[number]) => town.prominence - kmTo(town) / 60;
  const [town] = towns
    .filter((each) => kmTo(each) <= (any || each.prominence >= VILLAGE.prominence ? REACH_KM : VILLAGE.km))
    .sort((a, b) => appeal(b) - appeal(a));
  const [sight] = sights;
  // Only a sight's full name counts as unique: "Legoland" could also mean parks that the guide lacks.
  const isUnique =
    sight &&
    sight.point.name.split(" and ").concat(sight.point.name).map(slugOf).includes(slugOf(name)) &&
    sights.every(({ point }) => distanceKm(point, sight.point) < VILLAGE.km);
  // The guide has more to say of a town than the atlas does.
  if (
    sight &&
    (town
      ? distanceKm(sight.point, town.point) < 15
      : isUnique || kmTo(sight) <= (sights.length === 1 ? REACH_KM : VILLAGE.km))
  )
    return { ...sight, near: town ? undefined : sight.near };
  if (town) return { point: town.point };

  const far = towns.find(({ prominence }) => any ?? prominence >= WELL_KNOWN);
  if (far || !any) return far && { point: far.point };
  const qualified = resolvePlace(name, { near: stops.map(({ place }) => place) });
  return qualified.kind === "found" ? { point: qualified.place } : undefined;
}

/** The atlas locates a park at the town where its visitors sleep, so an outing needs the park's own point. */
function inThePark(place: Place): Place {
  const { lat, lon } = parkCalled(place.name) ?? place;
  return { ...place, lat, lon };
}
