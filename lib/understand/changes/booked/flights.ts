import { findAirport } from "@/lib/atlas/airports";
import type { Booking } from "@/lib/trip/booking";
import { distanceKm } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import {
  addDays,
  addMinutes,
  daysBetween,
  epochMs,
  localDate,
  localMinutes,
  minutesBetween,
  zonedTime,
  zoneOf,
} from "@/lib/trip/basics/time";
import type { Place, Point } from "@/lib/trip/basics/values";
import type { SaidDay } from "../../grammar/meaning";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { minutesFrom } from "../../spans/when/clocks";
import { resolveDay } from "../../spans/when/resolve-day";
import { isSamePlace } from "../where/settle-place";
import type { FlightEnd, Flight } from "./flight-details";

const SAME_CITY_KM = 100;
const speaksOfFlying = phrase("<flight>|flight*|fly*|plane|airline|airport|land*|take* off");
const goesOn = phrase("then|after that|afterwards");

function pointOf(place: Place | undefined, { vehicle }: Flight): Point | undefined {
  const [iata, other] = (!vehicle && place?.airports) || [];
  const { name, lat, lon } = (iata && !other ? findAirport(iata) : undefined) ?? place ?? {};
  return name === undefined || lat === undefined || lon === undefined
    ? undefined
    : { name, lat, lon, ...(iata && !other && { iata }) };
}

/** The booking that a flight changes, if it is not a new one. */
function knownAs(flight: Flight, known: Booking[]): Booking | undefined {
  const flights = known.filter(({ kind }) => kind === (flight.vehicle ? "ground" : "flight"));
  if (flight.vehicle && flight.from.place)
    return flights.find(({ from }) => from?.name === flight.from.place?.name);
  const iata = flight.from.place?.airports[0];
  if (flight.number && flights.some(({ flightNumber }) => flightNumber === flight.number))
    return flights.find(({ flightNumber }) => flightNumber === flight.number);
  if (iata) return flights.find(({ from }) => from?.iata === iata);
  return flight.home
    ? flights.find(({ id }, at) => id === "flight-home" || (at > 0 && at === flights.length - 1))
    : flights.find(({ id }) => id !== "flight-home");
}

const isBetweenStops = ({ from, to }: Flight, { brief }: Reading) =>
  [from, to].every(({ place }) => brief.stops.some((stop) => isSamePlace(stop.place, place)));

/** "Flight out of Haneda", on a trip to Tokyo, is the way home. */
function leavesLastStop({ from, to, vehicle }: Flight, { brief: { origin, stops } }: Reading): boolean {
  const isNear = (place?: Place) => !!place && !!from.place && distanceKm(place, from.place) <= SAME_CITY_KM;
  return !vehicle && !to.place && isNear(stops.at(-1)?.place) && !isNear(origin);
}

/** "Fly out on Friday" is the way home where Friday ends the trip. */
function leavesOnLastDay(
  { from, to }: Flight,
  { brief: { departDate, returnDate }, today }: Reading,
): boolean {
  const { day } = from;
  const isOn = (near?: string) => !!day && !!near && resolveDay(day, { today, from: near, near }) === near;
  return !from.place && !to.place && !!departDate && isOn(returnDate) && !isOn(departDate);
}

/** A night flight lands on the day after it leaves. */
function plannedLanding({ trip, brief, before }: Reading): string | undefined {
  const leg = trip?.items.find(({ kind, joiner }) => kind === "flight" && !joiner);
  const isWayOut = leg && epochMs(leg.end) <= epochMs(trip?.sojourns?.[0]?.arrive ?? leg.start);
  return isWayOut && brief.departDate === before.departDate ? localDate(leg.end) : undefined;
}

export function routeFromFlights(reading: Reading, flights: Flight[]): void {
  for (const flight of flights) if (leavesLastStop(flight, reading)) flight.home = true;
  const out = flights.find((flight) => !isBetweenStops(flight, reading));
  const origin = out?.home ? out.to.place : out?.from.place;
  if (origin && (!reading.brief.origin || !reading.before.bookings)) reading.set({ origin });
  const { stops } = reading.brief;
  const landing = out?.home ? undefined : out?.to.place;
  const isElsewhere = landing && stops.every(({ place }) => distanceKm(place, landing) > SAME_CITY_KM);
  if (isElsewhere && stops.length > 0 && reading.before.stops.length === 0 && goesOn(reading))
    reading.set({ stops: [{ place: landing }, ...stops].slice(0, LIMITS.stops) });
  if (stops.length > 0) return;
  const visited = flights.flatMap(
    ({ home, from, to }, at) =>
      (home ? from.place : at > 0 && to.place?.name === origin?.name ? from.place : to.place) ?? [],
  );
  reading.set({
    stops: visited
      .filter((place, at) => place.name !== origin?.name && place.name !== visited[at - 1]?.name)
      .slice(0, 20)
      .map((place) => ({ place })),
  });
}

export function mergeBookedFlights(reading: Reading, flights: Flight[]): void {
  let earliest: string | undefined;
  for (const [position, flight] of flights.slice(0, 20).entries()) {
    const { origin, stops, bookings = [], departDate, returnDate } = reading.brief;
    const { travelBy, betweenStopsBy = travelBy } = reading.brief;
    const isByTrain = (isBetweenStops(flight, reading) ? betweenStopsBy : travelBy) === "train";
    if (isByTrain && flight.from.place && flight.to.place && !speaksOfFlying(reading))
      flight.vehicle ??= "Train";
    flight.home ||= position > 0 && !!origin && flight.to.place?.name === origin.name;
    flight.home ||= leavesOnLastDay(flight, reading);
    const known =
      position > 0 && !flight.home && !reading.before.bookings
        ? undefined
        : knownAs(flight, reading.before.bookings ?? []);
    const outward =
      !flight.home && !isBetweenStops(flight, reading) && (known ? known === bookings[0] : position === 0);
    const from = flight.from.place ?? (flight.home ? stops.at(-1)?.place : origin);
    const to = flight.to.place ?? (flight.home ? origin : stops[0]?.place);
    const near =
      known?.date ?? (known?.start && localDate(known.start)) ?? (flight.home ? returnDate : departDate);
    const dateOf = (day: SaidDay | undefined, after?: string) =>
      day && resolveDay(day, { today: reading.today, from: after, near });
    const date =
      dateOf(flight.from.day, earliest) ?? (known || !isBetweenStops(flight, reading) ? near : undefined);
    const landing =
      dateOf(flight.to.day, date && addDays(date, -1)) ??
      (known?.end && !flight.from.day ? localDate(known.end) : undefined) ??
      (outward && !known && !flight.from.day && !flight.from.clock ? plannedLanding(reading) : undefined);
    const timeAt = ({ clock }: FlightEnd, day: string | undefined, zone: string | undefined) =>
      clock && day && zone ? zonedTime(day, minutesFrom(6, clock), zone) : undefined;

    let start = timeAt(flight.from, date, known?.start ? zoneOf(known.start) : from?.timeZone);
    let end = timeAt(flight.to, landing ?? date, known?.end ? zoneOf(known.end) : to?.timeZone);
    if (start && end && !landing && epochMs(end) <= epochMs(start))
      end = zonedTime(addDays(localDate(end), 1), localMinutes(end), zoneOf(end));
    // A flight that moves takes as long as it did.
    const lasts = known?.start && known.end ? minutesBetween(known.start, known.end) : undefined;
    if (lasts && start && !end && known?.end) end = addMinutes(start, lasts, zoneOf(known.end));
    if (lasts && end && !start && known?.start) start = addMinutes(end, -lasts, zoneOf(known.start));
    if (!date && !end) {
      const noun = flight.vehicle?.toLowerCase() ?? "flight";
      reading.doubt({
        about: "booking",
        text: `On what date is ${flight.number ?? `your booked ${noun}`}, and at what time? Say, for example, “my ${noun} leaves on 2 April at 11:00”.`,
      });
      continue;
    }
    if ((flight.from.clock && !start) || (flight.to.clock && !end))
      reading.unused.push("the flight's time, as I don't know its airport");

    const [fromPoint, toPoint] = [
      pointOf(flight.from.place ?? (flight.vehicle && !known ? from : undefined), flight) ?? known?.from,
      pointOf(flight.to.place ?? (flight.vehicle && !known ? to : undefined), flight) ?? known?.to,
    ];
    const flightNumber = flight.number ?? known?.flightNumber;
    const ends = [
      fromPoint && `from ${fromPoint.iata ?? fromPoint.name}`,
      toPoint && `to ${toPoint.iata ?? toPoint.name}`,
    ];
    if (!fromPoint && !toPoint && !flightNumber && (flight.home || outward))
      ends.push(flight.home ? "home" : "out");
    const moved = !!flight.from.day && date !== near;
    const booking: Booking = {
      ...known,
      id: known?.id ?? (flight.home ? "flight-home" : outward ? "flight-out" : `flight-${date}-${position}`),
      kind: flight.vehicle ? "ground" : "flight",
      title:
        known && !flight.number
          ? known.title
          : [flight.vehicle ?? "Flight", flightNumber, ...ends].filter(Boolean).join(" ").slice(0, 200),
      start: start ?? (moved ? undefined : known?.start),
      end: end ?? (moved ? undefined : known?.end),
      date: start ? undefined : date,
      from: fromPoint,
      to: toPoint,
      flightNumber,
    };
    reading.set({
      bookings: bookings.some(({ id }) => id === booking.id)
        ? bookings.map((other) => (other.id === booking.id ? booking : other))
        : [...bookings, booking].slice(0, 200),
    });
    const leaves = start ? localDate(start) : date;
    // A flight late in the trip is seldom the way out.
    if (outward && leaves && !known && !flight.from.place && reading.trip && departDate && returnDate)
      reading.isDoubtful ||=
        leaves < returnDate && daysBetween(departDate, leaves) > daysBetween(leaves, returnDate);
    if (outward && leaves) reading.set({ departDate: leaves, window: undefined });
    if (outward && !leaves && end) reading.set({ departDate: localDate(end) });
    if (flight.home && leaves) reading.set({ returnDate: leaves, nights: undefined });
    earliest = leaves ?? landing;
  }
}
