/** What the guide can offer a place that it does not cover. */
import type { Destination } from "@/lib/atlas/guide/destination";
import { destinationFor, destinations } from "@/lib/atlas/guide/guide";
import { crossesBarrier } from "@/lib/atlas/roads/barriers";
import { roadsideSights } from "@/lib/atlas/roads/roadside";
import type { Brief } from "@/lib/trip/brief";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Place } from "@/lib/trip/basics/values";
import { listOf } from "@/lib/trip/wording/words";
import { basePointOf } from "../purpose/stay-area";
import { chooseWay } from "../route/ways/choose-way";
import { minutesOf, roundMinutes, stepsOf } from "../route/ways/way";

type DayTrip = Destination["dayTrips"][number];

/** A day trip this near to a place is that place. */
export const SAME_PLACE_KM = 8;
const REACH = { km: 130, minutes: 110 };
const LONGEST_DAY_TRIP_KM = 500;
const ROADSIDE_KM = 40;
const MOST_TRIPS = 2;
const MINUTES_IN_A_CITY = 360;

/** What the guide lists there for the sake of somewhere else: as a day trip, or on the edge of a city or region. */
export function asSeenFromAfar(place: Place): Sight[] {
  const isThere = (sight: Sight) => isWithinKm(place, sight, SAME_PLACE_KM);
  const around = destinations.filter((destination) => isWithinKm(place, destination, LONGEST_DAY_TRIP_KM));
  const sights = around
    .flatMap((destination) => (destination.country === place.country ? destination.sights : []))
    .filter(isThere);
  const roadside = roadsideSights().filter(
    (sight) => isWithinKm(place, sight, ROADSIDE_KM) && !crossesBarrier(place, sight),
  );
  return sights.length + roadside.length > 0
    ? [...sights, ...roadside.filter((sight) => !sights.some((other) => isWithinKm(sight, other, 1)))]
    : around
        .flatMap(({ dayTrips }) => dayTrips)
        .filter(isThere)
        .slice(0, 1);
}

/** Getting out of one town and into another takes as long as so many kilometres of road. */
const TOWN_KM = 15;

/** The guide times a day trip from a region's usual base. From another, the road is longer or shorter in proportion. */
export function rideMinutesTo(trip: DayTrip, place: Place, brief: Brief): number {
  const region = destinationFor(place);
  if (region?.kind !== "region" || trip.by === "ferry") return trip.travelMinutes;
  const others = brief.stops.map((stop) => stop.place).filter((each) => destinationFor(each) === region);
  const km = Math.min(...[place, ...others].map((each) => distanceKm(basePointOf(each, brief), trip)));
  const usual = distanceKm(region, trip);
  return Math.abs(km - usual) < TOWN_KM
    ? trip.travelMinutes
    : roundMinutes((trip.travelMinutes * (km + TOWN_KM)) / (usual + TOWN_KM));
}

/** The guide's cities that are an easy ride away, the nearest first. */
export function citiesNear(place: Place): DayTrip[] {
  return destinations
    .filter((city) => city.kind === "city" && isWithinKm(place, city, REACH.km))
    .flatMap(({ name, lat, lon, country, timeZone, airports, summary, knownFor, sights }): DayTrip[] => {
      const { way } = chooseWay(place, { name, lat, lon, country, timeZone, airports });
      const { mode, boarding, alighting } = way.main;
      const travelMinutes = minutesOf(stepsOf(way)) - boarding - alighting;
      if (mode === "plane" || mode === "ferry" || travelMinutes > REACH.minutes) return [];
      const why = `${summary} Best known: ${listOf(sights.slice(0, 3).map((sight) => sight.name))}.`;
      const url = `https://en.wikipedia.org/w/index.php?search=${encodeURIComponent(name)}`;
      const by = mode === "train" || mode === "car" ? mode : "bus";
      return [{ name, lat, lon, why, url, tags: knownFor, minutes: MINUTES_IN_A_CITY, travelMinutes, by }];
    })
    .sort((a, b) => a.travelMinutes - b.travelMinutes)
    .slice(0, MOST_TRIPS);
}
