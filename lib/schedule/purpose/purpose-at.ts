/** What the days at a stop are for, if they are for one thing. */
import { destinationFor } from "@/lib/atlas/guide/guide";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import type { Brief } from "@/lib/trip/brief";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Place } from "@/lib/trip/basics/values";
import { along } from "../route/ways/land/grid";
import { landAt, SEA } from "../route/ways/land/land-masses";

export type Purpose = NonNullable<Brief["purpose"]>;

const LEAST_MINUTES = { slopes: 240, hike: 150 };
const COAST_DEGREES = 0.12;
/** No lifts turn nearer to the equator than this. */
const SNOW_FROM_LATITUDE = 30;
const SAFARI_LANDS = /^(KE|TZ|UG|RW|ZA|NA|BW|ZM|ZW|MW|MZ|SZ|IN|LK|NP)$/;

/** The guide writes a ski area as most of a day's sport, in some months only. */
export const isSlope = ({ tags, minutes, opening }: Sight) =>
  tags[0] === "sport" && minutes >= LEAST_MINUTES.slopes && opening?.months !== undefined;
/** The day of a stay from which skiers are ready for a circuit. */
export const CIRCUIT_FROM_DAY = 3;
/** A day that crosses to other valleys. */
export const isSkiCircuit = ({ name, why }: Sight) =>
  name.startsWith("Skiing to ") || /\bcircuit\b/i.test(`${name} ${why}`);
export const isHike = ({ tags, minutes }: Sight) => tags.includes("hiking") && minutes >= LEAST_MINUTES.hike;
export const isBeach = ({ tags }: Sight) => tags[0] === "beaches" && !tags.includes("hiking");

export function isCoastal({ lat, lon }: Place): boolean {
  const corners = [-1, 0, 1].flatMap((north) =>
    [-1, 0, 1].map((east) => ({ lat: lat + north * COAST_DEGREES, lon: lon + east * COAST_DEGREES })),
  );
  return corners.some((corner) => along({ lat, lon }, corner, 0.04).some((point) => landAt(point) === SEA));
}

/** Whether the atlas shows that a place suits the purpose. */
function isKnownFor(purpose: Purpose, place: Place): boolean {
  const destination = destinationFor(place);
  const sights = destination?.sights ?? [];
  if (purpose === "ski") return !!skiAreaAt(place) || sights.some(isSlope);
  if (purpose === "safari") return !!reserveAt(place);
  if (purpose === "beach") return destination ? sights.some(isBeach) : isCoastal(place);
  return destination
    ? destination.knownFor.includes("hiking") || sights.filter(isHike).length > 1
    : place.airports.length !== 1 || !!skiAreaAt(place);
}

/** Of a place that nothing is known about, the traveller's word is taken, unless the map rules it out. */
const isPossible = (purpose: Purpose, place: Place) =>
  purpose === "hiking" ||
  (!destinationFor(place) &&
    (purpose === "ski"
      ? Math.abs(place.lat) > SNOW_FROM_LATITUDE
      : purpose === "safari" && SAFARI_LANDS.test(place.country)));

/** What nobody needs to say: a reserve is for game drives, and a ski resort in its season for skiing. */
function implied(place: Place, brief: Brief): Purpose | undefined {
  const { interests = [], dislikes = [], limitedMobility, departDate, window } = brief;
  if (reserveAt(place) && !dislikes.includes("animals")) return "safari";
  const area = skiAreaAt(place);
  const day = (departDate ?? window?.from)?.slice(5);
  if (limitedMobility || dislikes.includes("sport") || !isKnownFor("ski", place)) return undefined;
  if (area && day && !isInSeason(area.season, day)) return undefined;
  const destination = destinationFor(place);
  const isResort = destination ? destination.knownFor[0] === "sport" : day !== undefined;
  return (interests.length > 0 ? interests.some((each) => /^(sport$|ski|snowboard)/i.test(each)) : isResort)
    ? "ski"
    : undefined;
}

/**
 * Gives a beach stop the purpose "beach" on a trip for something else. In "a safari, then the beach", the brief records
 * the beach only as an interest.
 */
const afterwards = (place: Place, { interests }: Brief) =>
  interests?.includes("beaches") &&
  destinationFor(place)?.knownFor.includes("beaches") &&
  isKnownFor("beach", place)
    ? "beach"
    : undefined;

/** `day` is as "01-31". */
export const isInSeason = ([from, to]: [string, string], day: string) =>
  from <= to ? from <= day && day <= to : day >= from || day <= to;

/** The trip's purpose holds at the stops that are known for it, or where none is, at those that may do. */
export function purposeAt(place: Place, brief: Brief): Purpose | undefined {
  const { purpose, stops } = brief;
  const holds =
    purpose &&
    (isKnownFor(purpose, place) ||
      (isPossible(purpose, place) && !stops.some((stop) => isKnownFor(purpose, stop.place))));
  const isStop = stops.some((stop) => stop.place.lat === place.lat && stop.place.lon === place.lon);
  if (!isStop) return undefined;
  if (holds) return purpose;
  const usual = implied(place, brief) ?? (purpose && afterwards(place, brief));
  return purpose && usual === "ski" ? undefined : usual;
}
