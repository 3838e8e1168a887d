/** What the guide can offer a place that it does not cover. */
import { LRUCache } from "lru-cache";
import type { Destination } from "@/lib/atlas/guide/destination";
import { destinationFor, destinations } from "@/lib/atlas/guide/guide";
import { crossesBarrier } from "@/lib/atlas/roads/barriers";
import { roadsideSights } from "@/lib/atlas/roads/roadside";
import type { Brief } from "@/lib/trip/brief";
import { type Coordinates, distanceKm, isWithinKm, placeKey } from "@/lib/trip/basics/geo";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Place } from "@/lib/trip/basics/values";
import { listOf } from "@/lib/trip/wording/words";
import { slugOf } from "@/lib/trip/basics/names";
import { basePointOf } from "../purpose/stay-area";
import { isSlope } from "../purpose/purpose-at";
import { byGround } from "../route/ways/by-ground";
import { byRoad } from "../route/ways/by-road";
import { spotAt } from "../route/ways/spots";
import { doorToDoor, roundMinutes, stepsOf } from "../route/ways/way";

type DayTrip = Destination["dayTrips"][number];

/** A day trip this near to a place is that place. */
export const SAME_PLACE_KM = 8;
/** Sights within the first are seen from the stay, as its own are. Within the second, each is a day trip. */
const REACH = { atHand: { km: 25, minutes: 40 }, dayTrip: { km: 130, minutes: 110 } };
const LONGEST_DAY_TRIP_KM = 500;
const ROADSIDE_KM = 40;
const MOST = { atHand: 12, dayTrips: 5, timed: 16 };
const MINUTES_IN_A_CITY = 360;
/** A visit shorter than this is not worth a day trip. */
const WORTH_A_DAY_MINUTES = 120;
/** In kilometres: how much further off a sight seems for each place down its list, and a city that few have heard of. */
const SEEMS_FURTHER = { perRank: 6, world: -40, known: -15, local: 0 };

/** Getting out of one town and into another takes as long as so many kilometres of road. */
const TOWN_KM = 15;

const inProportion = (trip: DayTrip, km: number, base: Coordinates) =>
  roundMinutes((trip.travelMinutes * (km + TOWN_KM)) / (distanceKm(base, trip) + TOWN_KM));

/** The guide times a day trip from a region's usual base. From another, the road is longer or shorter in proportion. */
export function rideMinutesTo(trip: DayTrip, place: Place, brief: Brief): number {
  const region = destinationFor(place);
  if (region?.kind !== "region" || trip.by === "ferry") return trip.travelMinutes;
  const others = brief.stops.map((stop) => stop.place).filter((each) => destinationFor(each) === region);
  const km = Math.min(...[place, ...others].map((each) => distanceKm(basePointOf(each, brief), trip)));
  const usual = distanceKm(region, trip);
  return Math.abs(km - usual) < TOWN_KM ? trip.travelMinutes : inProportion(trip, km, region);
}

/** Something that the guide lists for the sake of another place. `km` is as far off as it seems, given its fame. */
type Offer = { sight: Sight; km: number; leastMinutes: number; isCity?: true };

function offersOf(destination: Destination, place: Place): Offer[] {
  const { name, lat, lon, kind, fame, summary, knownFor, sights, dayTrips } = destination;
  const offer = (sight: Sight, rank: number, leastMinutes = 0) => ({
    sight,
    km: distanceKm(place, sight) + SEEMS_FURTHER.perRank * rank,
    leastMinutes,
  });
  const isCity = kind === "city";
  // A nearby city is offered as one day trip, so the sights of its centre are not also offered singly.
  const isLent = (sight: Sight) =>
    !isCity || isWithinKm(place, sight, SAME_PLACE_KM) || !isWithinKm(destination, sight, SAME_PLACE_KM);
  const why = `${summary} Best known: ${listOf(sights.slice(0, 3).map((sight) => sight.name))}.`;
  const url = `https://en.wikipedia.org/w/index.php?search=${encodeURIComponent(name)}`;
  const city = offer({ name, lat, lon, why, url, tags: knownFor, minutes: MINUTES_IN_A_CITY }, 0);
  return [
    ...(isCity ? [{ ...city, km: city.km + SEEMS_FURTHER[fame], isCity }] : []),
    ...sights.flatMap((sight, rank) => (isLent(sight) ? offer(sight, rank) : [])),
    // The guide's time knows of the cable car or the bad road that the map does not show.
    ...dayTrips.flatMap((trip, rank) =>
      isWithinKm(place, trip, SAME_PLACE_KM)
        ? offer(trip, rank)
        : trip.by === "ferry"
          ? []
          : offer(trip, rank, inProportion(trip, distanceKm(place, trip), destination)),
    ),
  ];
}

/** Two of the guide's destinations often list one thing, by other names. */
const isListedTwice = ({ sight, isCity }: Offer, earlier: Offer) =>
  slugOf(sight.name) === slugOf(earlier.sight.name) ||
  (("travelMinutes" in sight || isCity === true) &&
    ("travelMinutes" in earlier.sight || earlier.isCity === true) &&
    isWithinKm(sight, earlier.sight, SAME_PLACE_KM));

function rideTo(
  { sight, leastMinutes }: Offer,
  place: Place,
): Pick<DayTrip, "by" | "travelMinutes"> | undefined {
  const way = byGround(place, spotAt(sight));
  if (!way || stepsOf(way).some(({ mode }) => mode === "ferry")) return undefined;
  const { mode, boarding, alighting } = way.main;
  return {
    travelMinutes: Math.max(leastMinutes, doorToDoor(way) - boarding - alighting),
    by: mode === "train" || mode === "car" ? mode : "bus",
  };
}

function borrow(place: Place): Borrowed {
  const offers = destinations
    .filter((destination) => isWithinKm(place, destination, LONGEST_DAY_TRIP_KM))
    .flatMap((destination) => offersOf(destination, place))
    .filter(({ sight }) => isWithinKm(place, sight, REACH.dayTrip.km))
    .sort((a, b) => a.km - b.km)
    .filter((offer, at, all) => !all.slice(0, at).some((earlier) => isListedTwice(offer, earlier)));
  const isAtHand = ({ sight, leastMinutes, isCity }: Offer) => {
    if (isCity || !isWithinKm(place, sight, REACH.atHand.km)) return false;
    if (
      "travelMinutes" in sight &&
      sight.minutes > WORTH_A_DAY_MINUTES &&
      !isWithinKm(place, sight, SAME_PLACE_KM)
    )
      return false;
    const spot = spotAt(sight);
    if (spot.country !== place.country) return false;
    const minutes = isWithinKm(place, sight, SAME_PLACE_KM) ? 0 : byRoad(place, spot, "car")?.minutes;
    return minutes !== undefined && Math.max(minutes, leastMinutes) <= REACH.atHand.minutes;
  };
  const atHand = offers.filter(isAtHand);
  const sights = atHand
    .slice(0, MOST.atHand)
    // A day trip with no opening hours is taken to be outdoors, as a town is, so that no hours are assumed for it.
    .map(({ sight }) => ("travelMinutes" in sight && !sight.opening ? { indoors: false, ...sight } : sight));
  const roadside = roadsideSights().filter(
    (sight) =>
      isWithinKm(place, sight, ROADSIDE_KM) &&
      !crossesBarrier(place, sight) &&
      !sights.some((other) => isWithinKm(sight, other, 1)),
  );
  const dayTrips = offers
    .filter((offer) => !atHand.includes(offer) && offer.sight.minutes >= WORTH_A_DAY_MINUTES)
    .filter(({ sight }) => sight.bestAt !== "evening" && sight.bestAt !== "sunrise" && !isSlope(sight))
    .filter(({ sight }) => !roadside.some((other) => isWithinKm(sight, other, 1)))
    .slice(0, MOST.timed)
    .flatMap((offer) => {
      const ride = rideTo(offer, place);
      return ride && ride.travelMinutes <= REACH.dayTrip.minutes ? { ...offer.sight, ...ride } : [];
    });
  return { sights: [...sights, ...roadside], dayTrips: dayTrips.slice(0, MOST.dayTrips) };
}

type Borrowed = { sights: Sight[]; dayTrips: DayTrip[] };

const borrowed = new LRUCache<string, Borrowed>({ max: 500 });

/** The sights and day trips of the guide's destinations that are an easy way from a place, the best first. */
export function borrowedFor(place: Place): Borrowed {
  const key = placeKey(place);
  const found = borrowed.get(key) ?? borrow(place);
  borrowed.set(key, found);
  return found;
}
