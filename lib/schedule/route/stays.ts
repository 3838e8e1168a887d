import { findCountry } from "@/lib/atlas/countries";
import { destinationFor, GUIDE_SOURCE, townNameOf, whereIn } from "@/lib/atlas/guide/guide";
import { MODEL_SOURCE } from "@/lib/trip/advice";
import type { Booking } from "@/lib/trip/booking";
import type { Brief } from "@/lib/trip/brief";
import { FRONT_DESK } from "@/lib/trip/day/front-desk";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm, placeKey } from "@/lib/trip/basics/geo";
import type { ListedHotel, LiveData } from "@/lib/trip/facts/live-data";
import { noted, notice } from "@/lib/trip/notices/notice";
import { addDays, datesBetween, daysBetween, epochMs, localDate, zonedTime } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { count } from "@/lib/trip/wording/words";
import { bookedItem, nightsOf } from "./bookings";
import { dailyCosts, type Standard, STANDARD_NAMES } from "./costs";
import type { Journey } from "./journey";
import { stayLinks } from "./links";
import { checkOutOf, firstNightOf } from "./nights";
import { estimated, forParty, type Pricing, roomsUsd } from "./prices";
import type { RouteStop } from "./stops";
import { spotAt } from "./ways/spots";

const COUNTRY_SOURCE = "Estimated from the country's price level (model-written); not a quoted rate";

/** A stop on the calendar. */
export type Visit = {
  stop: RouteStop;
  arrival: Journey;
  departure: Journey;
  checkIn: string;
  checkOut: string;
};

export function visitsOf(stops: RouteStop[], journeys: Journey[]): Visit[] {
  return stops.flatMap((stop, index) => {
    const [arrival, departure] = [journeys[index], journeys[index + 1]];
    if (!arrival || !departure) return [];
    const checkIn = arrival.hop.way ? firstNightOf(arrival.arrive) : localDate(arrival.arrive);
    const checkOut = checkOutOf(departure.leave);
    return [{ stop, arrival, departure, checkIn, checkOut: checkOut < checkIn ? checkIn : checkOut }];
  });
}

export const nightsAt = ({ checkIn, checkOut }: Visit) => daysBetween(checkIn, checkOut);

/** The hotel's usual hours, cut to when the traveller is there. */
function hoursOf(checkIn: string, checkOut: string, zone: string, visit?: Visit) {
  const [start, end] = [
    zonedTime(checkIn, FRONT_DESK.checkIn, zone),
    zonedTime(checkOut, FRONT_DESK.checkOut, zone),
  ];
  const { arrive = start } = (visit?.checkIn === checkIn && visit.arrival) || {};
  const { leave = end } = (visit?.checkOut === checkOut && visit.departure) || {};
  // A stay starts on the date of its first night, so that an arrival after midnight still has that night's room.
  const latest = localDate(arrive) > checkIn ? zonedTime(checkIn, "23:59", zone) : arrive;
  const from = epochMs(latest) > epochMs(start) ? latest : start;
  return { start: from, end: epochMs(leave) < epochMs(end) && epochMs(leave) > epochMs(from) ? leave : end };
}

/** A booked hotel that lacks one of its dates runs to that end of the stop, or to the next hotel. */
export function bookedStay(booking: Booking, others: Booking[], visits: Visit[], fallbackZone: string): Item {
  const known = nightsOf(booking);
  const night = known.checkIn ?? addDays(known.checkOut ?? "", -1);
  // A hotel that has only the day of setting out begins when the night flight has landed.
  const landed =
    !known.checkOut && !booking.start && night < (visits[0]?.checkIn ?? "") ? visits[0] : undefined;
  const first = landed && landed.checkIn <= addDays(night, 2) ? landed : undefined;
  const visit = first ?? visits.find(({ checkIn, checkOut }) => checkIn <= night && night < checkOut);
  const checkIn = first?.checkIn ?? known.checkIn ?? visit?.checkIn ?? night;
  const nextHotels = others
    .flatMap((other) => nightsOf(other).checkIn ?? [])
    .filter((date) => date > checkIn);
  const checkOut =
    known.checkOut ?? (visit && [visit.checkOut, ...nextHotels].toSorted()[0]) ?? addDays(night, 1);
  const zone = booking.place ? spotAt(booking.place).timeZone : (visit?.stop.place.timeZone ?? fallbackZone);
  const hours = hoursOf(checkIn, checkOut, zone, visit);
  const item = bookedItem(booking, { fromZone: zone });
  const place = booking.place ?? visit?.stop.base;
  return {
    ...item,
    start: booking.start ?? hours.start,
    end: booking.end && !booking.endIsGuessed ? booking.end : hours.end,
    ...(place && { place }),
  };
}

/** The runs of nights that no booked hotel covers, as dates of checking in and out. */
function unbookedRuns({ checkIn, checkOut }: Visit, booked: Item[]): [string, string][] {
  const covered = booked.map(nightsOf);
  const runs: [string, string][] = [];
  for (const night of datesBetween(checkIn, addDays(checkOut, -1))) {
    if (covered.some((hotel) => (hotel.checkIn ?? "") <= night && night < (hotel.checkOut ?? ""))) continue;
    const run = runs.at(-1);
    if (run?.[1] === night) run[1] = addDays(night, 1);
    else runs.push([night, addDays(night, 1)]);
  }
  return runs;
}

const LISTED_PRICES = ["low", "mid", "high"];
const MOST_LISTED = 3;

/** Wikivoyage's hotels of this standard, nearest to the base first, unless a stay is chosen already. */
function listedHotels(
  { place, base, stay, advised, hotels }: RouteStop,
  standard: Standard,
  live?: LiveData,
): ListedHotel[] {
  if (stay || advised || hotels.length > 0) return [];
  return (live?.sights?.[placeKey(place)]?.hotels ?? [])
    .filter(({ price }) => price === LISTED_PRICES[standard])
    .sort((a, b) => distanceKm(a, base) - distanceKm(b, base))
    .slice(0, MOST_LISTED);
}

export function estimatedStays(
  visit: Visit,
  booked: Item[],
  brief: Brief,
  pricing: Pricing,
  standard: Standard,
  live?: LiveData,
): Item[] {
  const { key, place, base, why, hotels, stay, advised, isByVenue } = visit.stop;
  const isFromMap = !advised && stay?.place?.isFromMap;
  const isArea = base.name !== place.name && hotels.length === 0;
  const where = isArea ? `${base.name}, ${place.name}` : place.name;
  const area = destinationFor(place)?.stayIn.find(({ name }) => name === base.name);
  const town = area ? townNameOf(place) : place.name;
  // The wording is "stay in" for a district and "stay at" for a hotel.
  const chosen =
    stay && !advised && !fold(base.name).includes(fold(stay.name)) && hotels.length === 0
      ? stay.name
      : undefined;
  const phrase = isByVenue
    ? `near ${base.name.includes(place.name) ? base.name : where}`
    : chosen
      ? `· ${chosen}, ${place.name}`
      : isArea
        ? `${advised ? `· ${base.name}` : whereIn(area ?? base)}, ${town}`
        : `in ${place.name}`;
  const search = [
    chosen ? `${chosen}, ${place.name}` : where,
    !isArea && place.region !== place.name && place.region,
    findCountry(place.country)?.name,
  ];
  const listed = listedHotels(visit.stop, standard, live);
  const about = listed.slice(0, 1).map(({ url }) => ({ label: "Wikivoyage", url }));
  // Whoever is there already has a bed, unless they have flown in or a room has been chosen for them.
  const isLodged =
    brief.hosted ||
    (brief.alreadyThere &&
      !brief.advice?.lacksOrigin &&
      !visit.arrival.hop.way &&
      !advised &&
      booked.length === 0);
  return (brief.atHome ? [] : unbookedRuns(visit, booked)).map(([checkIn, checkOut], index) => {
    const nights = daysBetween(checkIn, checkOut);
    const hours = hoursOf(checkIn, checkOut, place.timeZone, visit);
    const isLate = checkIn === visit.checkIn && localDate(visit.arrival.arrive) > checkIn;
    const notices = [
      ...(isLate ? [notice("stay.small-hours", { night: checkIn })] : []),
      ...(advised?.nightly && pricing.party.rooms === 1
        ? []
        : [notice("stay.rooms", { rooms: pricing.party.rooms, standard: STANDARD_NAMES[standard] })]),
      ...(stay && !advised
        ? [notice("stay.own", { label: stay.name, isLocated: stay.place !== undefined })]
        : []),
      ...(isByVenue ? [notice("stay.by-venue")] : []),
      ...(why ? [notice("stay.area", { why })] : []),
      ...(listed.length > 0 ? [notice("stay.listed", { hotels: listed.map(({ name }) => name) })] : []),
    ];
    const item: Item = {
      id: index === 0 ? `stay:${key}` : `stay:${key}:${index + 1}`,
      kind: "stay",
      title: `${count(nights, "night")} ${phrase}`,
      ...hours,
      place: { ...base, name: isArea ? base.name : place.name, ...(isFromMap && { isFromMap }) },
      ...(stay?.address && hotels.length === 0 && { address: stay.address }),
      basis: "estimate",
      source: advised ? MODEL_SOURCE : dailyCosts(place, standard).isGuided ? GUIDE_SOURCE : COUNTRY_SOURCE,
      price: advised?.nightly
        ? forParty(advised.nightly, pricing, nights * pricing.party.rooms)
        : estimated(roomsUsd(place, standard, pricing.party, checkIn, nights), pricing),
      ...(advised && !stay && { unverified: true }),
      links: [...stayLinks(brief, search.filter(Boolean).join(", "), checkIn, checkOut), ...about],
      ...noted(notices),
    };
    return isLodged ? withoutBlanks({ ...item, lodged: true, price: undefined, links: undefined }) : item;
  });
}
