import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { distanceKm } from "@/lib/trip/basics/geo";
import { notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import type { TripSojourn } from "@/lib/trip/trip";
import { least } from "../route/ways/way";

/** Further off than this, the guide's sight only shares the name. */
const SAME_TRIP_KM = 600;

/** Says where a must-see is that the guide lists for none of the stops. */
export function mustSeeElsewhere(name: string, sojourns: readonly TripSojourn[]): Notice | undefined {
  const ways = sightsCalled(name).flatMap(({ sight, destination }) =>
    sojourns.map(({ place }) => ({ sight, destination, place, km: distanceKm(place, sight) })),
  );
  const nearest = least(ways, ({ sight, destination, km }) => km + distanceKm(destination, sight));
  if (!nearest || nearest.km > SAME_TRIP_KM) return undefined;
  const { sight, destination, place, km } = nearest;
  return notice("unmet.must-see-elsewhere", {
    title: sight.name,
    near: destination.name,
    place: place.name,
    km: Math.round(km / 5) * 5,
  });
}
