import { findDistrict } from "@/lib/atlas/districts/find-district";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { adviceAt, type PlaceAdvice } from "@/lib/trip/advice";
import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import type { Brief, Stop } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm, placeKey } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Place, Point } from "@/lib/trip/basics/values";
import { purposeAt } from "../purpose/purpose-at";
import { stayAreaFor } from "../purpose/stay-area";
import { isEngagement, nightsOf } from "./bookings";
import { drives } from "./getting-around";
import { least, pointOf } from "./ways/way";

/** Something booked this near to a stop is done from that stop. */
const REACH_KM = 120;
/** A hotel further out than this is a night away, and not the stop's base. */
const BASE_KM = 60;
const AREA_KM = 1;

/** A stop of the brief, with what else is known of it. */
export type RouteStop = Stop & {
  /** Its position in the brief. */
  index: number;
  /** Its part of an item's id. */
  key: string;
  base: Point;
  /** Why to stay at that base. */
  why?: string;
  isByVenue?: boolean;
  /** Where a model suggests staying, if that is the base. */
  advised?: PlaceAdvice["stay"];
  hotels: Booking[];
  /** What is booked for a given hour: a table, a concert. */
  engagements: Booking[];
  /** Days on which the traveller must be here, in order. */
  fixedDates: string[];
  /** A night on a long drive, which is no stop of the brief. */
  isHalt?: boolean;
  /** A halt on the way to the flight home names its airport. */
  fliesFrom?: string;
  /** How long it deserves when nothing else decides. */
  naturalNights: number;
};

export const slug = (name: string) => fold(name).replaceAll(" ", "-") || "place";

export function nearestStop<Near extends Stop>(stops: Near[], point: Coordinates, withinKm = REACH_KM) {
  const stop = least(stops, ({ place }) => distanceKm(place, point));
  return stop && distanceKm(stop.place, point) <= withinKm ? stop : undefined;
}

/** The guide's area for a first visit; in a region, the area at the town that was named, or else that town. */
function areaOf(place: Place, brief: Brief): { base: Point; why?: string } {
  const destination = destinationFor(place);
  const areas = destination?.stayIn ?? [];
  const isTown = destination?.kind === "region" && slug(destination.name) !== slug(place.name);
  const area = isTown
    ? areas.find((candidate) => distanceKm(candidate, place) < 4)
    : stayAreaFor(place, brief);
  return area ? { base: pointOf(area), why: area.why } : { base: pointOf(place) };
}

/** The base for a stay that the traveller chose. It is named for its area, since their own words are private. */
function areaAround(point: Point, place: Place): { base: Point } {
  const { stayIn = [], eatIn = [] } = destinationFor(place) ?? {};
  const area = least([...stayIn, ...eatIn], (each) => distanceKm(each, point));
  const name = area && distanceKm(area, point) < AREA_KM ? area.name : place.name;
  return { base: { name, lat: point.lat, lon: point.lon } };
}

const isNamedIn = (name: string, text: string) => findByName(name, [text], (each) => [each]) !== undefined;
export const isSameHotel = (one: string, other: string) => isNamedIn(one, other) || isNamedIn(other, one);

/** A stay that the traveller named or booked stands, and a model can only say where it is and what it costs. */
function advisedStay({ place, stay }: Stop, { advice }: Brief, hotel?: Booking): PlaceAdvice["stay"] {
  const advised = adviceAt(place, advice)?.stay;
  if (hotel) return advised && isSameHotel(advised.name, hotel.title) ? advised : undefined;
  return !stay || fold(advised?.name ?? "").includes(fold(stay.name)) ? advised : undefined;
}

/** The venue as a point, where it is located and this is its stop. */
export function venueNear(place: Place, venue: Brief["venue"]): Point | undefined {
  const { name = "", lat, lon } = venue ?? {};
  return lat !== undefined && lon !== undefined && distanceKm({ lat, lon }, place) <= BASE_KM
    ? { name, lat, lon }
    : undefined;
}

/** Nights per stop on a tour by car, which keeps moving. A place that is visited again gets only one. */
const TOURING_NIGHTS = { guided: 2.4, great: 3, other: 1.5, again: 1 };

function naturalNights(place: Place, brief: Brief, isAgain: boolean): number {
  const destination = destinationFor(place);
  const purpose = purposeAt(place, brief);
  if (purpose && purpose === (brief.purpose ?? "safari")) return purpose === "safari" ? 3 : 7;
  if (drives(brief) && brief.stops.length > 2 && !brief.purpose)
    return TOURING_NIGHTS[
      isAgain ? "again" : !destination ? "other" : destination.fame === "world" ? "great" : "guided"
    ];
  if (!destination) return place.airports.length > 0 ? 3 : 2;
  if (destination.kind === "region") return 5;
  const sightHours = destination.sights.reduce((sum, sight) => sum + sight.minutes, 0) / 60;
  return sightHours > 36 ? 4 : 3;
}

function stopOf(booking: Booking, stops: Stop[]): Stop | undefined {
  if (booking.place) return nearestStop(stops, booking.place);
  if (stops.length === 1) return stops[0];
  return stops.find(({ place }) => fold(booking.title).includes(fold(place.name)));
}

/** The dates of the must-sees that the guide places here. */
function mustSeeDates({ mustSee = [] }: Brief, place: Place): string[] {
  const dated = mustSee.flatMap(({ name, date }) => (date ? [{ name: slug(name), date }] : []));
  if (dated.length === 0) return [];
  const sights = destinationFor(place)?.sights ?? [];
  const names = new Set(sights.flatMap((sight) => [sight.name, ...(sight.aliases ?? [])]).map(slug));
  return dated.filter(({ name }) => names.has(name)).map(({ date }) => date);
}

export function routeStops(brief: Brief, bookings: Booking[]): RouteStop[] {
  const { stops } = brief;
  return stops.map((stop, index) => {
    const { place } = stop;
    const name = slug(place.name);
    const namesakes = stops.slice(0, index).filter((other) => slug(other.place.name) === name).length;
    const visits = stops.filter((other) => placeKey(other.place) === placeKey(place));
    const here = bookings.filter((booking) => stopOf(booking, stops) === visits[0]);
    const hotel = here.find(
      ({ kind, place: at }) => kind === "stay" && at && distanceKm(at, place) <= BASE_KM,
    );
    // Of a place that is visited twice, nothing says which visit a booking belongs to.
    const own = visits.length === 1 ? here : [];
    const hotels = own.filter((booking) => booking.kind === "stay");
    const engagements = own.filter(isEngagement);
    const hotelDates = hotels.flatMap((booking) => Object.values(nightsOf(booking))).toSorted();
    const [checkIn, checkOut] = [hotelDates[0], hotelDates.at(-1)];
    const advised = advisedStay(stop, brief, hotel);
    // A booked hotel that has no position may be named for its district.
    const named = hotels[0] && findDistrict(hotels[0].title.replace(`, ${place.name}`, ""), place);
    const chosen = stop.stay?.place ?? named;
    const venue = stop.stay ? undefined : venueNear(place, brief.venue);
    return {
      ...(stop.call && { nights: 0 }),
      ...stop,
      index,
      key: namesakes ? `${name}-${namesakes + 1}` : name,
      ...(hotel?.place
        ? { base: pointOf(hotel.place), ...(advised && { advised }) }
        : advised
          ? { base: pointOf(advised), why: advised.why, advised }
          : chosen
            ? areaAround(chosen, place)
            : venue
              ? { base: venue, isByVenue: true }
              : areaOf(place, brief)),
      hotels,
      engagements,
      fixedDates: [
        ...(stop.presentOn ? [stop.presentOn] : []),
        // A hotel that has only the day of setting out waits for the landing.
        ...(stops.length === 1 && hotelDates.join() === brief.departDate ? [] : hotelDates),
        ...engagements.map((booking) => localDate(dateOfBooking(booking))),
        ...(stops.length > 1 && visits.length === 1 ? mustSeeDates(brief, place) : []),
      ].toSorted(),
      naturalNights:
        (checkIn && checkOut && daysBetween(checkIn, checkOut)) || naturalNights(place, brief, namesakes > 0),
    };
  });
}
