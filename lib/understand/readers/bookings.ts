import { findAirport } from "@/lib/atlas/airports";
import type { Booking } from "@/lib/trip/booking";
import {
  addDays,
  addMinutes,
  epochMs,
  localDate,
  localMinutes,
  minutesBetween,
  zonedTime,
  zoneOf,
} from "@/lib/trip/time";
import type { Place, Point } from "@/lib/trip/values";
import { type Day, type MeaningOf } from "../grammar/meaning";
import { cue, phrase, rule, type Claim } from "../grammar/rule";
import { settlePlace } from "../merge/settle-place";
import { resolveDay } from "../merge/resolve-day";
import type { Reading } from "../reading";
import { isOrdinaryWord } from "../words/ordinary-words";
import { minutesFrom } from "./clocks";

type End = { place?: Place; day?: Day; clock?: MeaningOf<"clock"> };
type Flight = { number?: string; home?: boolean; from: End; to: End };

export const flightNumberRules = [
  rule("code:_ digits:#", (match, reading) => {
    const [code, digits] = match.tokens();
    const glued = code?.end === digits?.start;
    const named =
      /^(flight|booked|on)$/.test(reading.symbolAt(match.span[0] - 1)) && /^[A-Z]{2} /.test(match.text());
    const fits =
      /^[a-z]{2} ?\d{1,4}$/i.test(match.text()) &&
      !/^(rs|rm|rp|kr|zl)$/.test(match.words("code")) &&
      (!isOrdinaryWord(match.words("code")) || /^[A-Z]{2}\d/.test(match.text()));
    return (
      fits && (glued || named) && { kind: "flight", number: match.text().replace(" ", "").toUpperCase() }
    );
  }),
];

const BOOKED =
  "(not-after(not|havent|nothing|not yet|get|to be) (booked|bought)|(have|got) (my|our|the)? (flights|plane tickets)|(my|our) (return|outbound)? flight* (is|are|lands|leaves|departs|arrives|gets in|land|leave|arrive))";
const saysBooked = phrase(
  `<flight>|${BOOKED} not-before((a|the|my|our)? (hotel|table|airbnb|tour|room|apartment|<sight>)) not-after(hotel (is)? booked)`,
);
const opensFlight = cue(
  `<flight>|${BOOKED}|(flight*|fly*|return*|land*|arrive*|depart*|outbound|inbound|home|back|coming back|get* in)`,
);
const opensReturn = cue("return*|inbound|(fly*|flight|coming|going)? (home|back)");
const arrives = cue("land*|arrive*|arrival|get* (in|into)");
const departs = cue("depart*|departure|leave*|take* off");

/** Splits the clauses that speak of flights into flights, and claims them. */
function findFlights(reading: Reading): Flight[] {
  const flights: Flight[] = [];
  const claims: Claim[] = [];
  let flight: Flight | undefined;
  let side: "from" | "to" = "from";
  const begin = (home?: boolean): Flight => {
    side = "from";
    return flights[flights.push({ home, from: {}, to: {} }) - 1] ?? { from: {}, to: {} };
  };
  const isEmpty = ({ from, to, number }: Flight) => !number && Object.keys({ ...from, ...to }).length === 0;
  let active = false;

  for (const [index, token] of reading.tokens.entries()) {
    const previous = reading.symbolAt(index - 1);
    if (
      token.symbol === "." ||
      (token.symbol === "," &&
        !/^<(date|clock|flight)>$/.test(reading.symbolAt(index + 1)) &&
        !/^(<place> (to|-) <place>|from <place>)/.test(
          [1, 2, 3].map((ahead) => reading.symbolAt(index + ahead)).join(" "),
        ) &&
        !reading.tokens[index + 2]?.hyphenated)
    )
      active = false;
    if (/^(want|plan|visit|see|staying|spend|then|need)$/.test(token.symbol)) active = false;
    if (opensFlight(reading, index)) active = true;
    if (!active) continue;
    flight ??= begin();
    if (opensReturn(reading, index) && !(flight.home && !flight.from.day && !flight.from.clock))
      flight = isEmpty(flight) ? Object.assign(flight, { home: true }) : begin(true);
    const leavesAgain =
      side === "to" &&
      !!flight.to.day &&
      !flight.from.day &&
      /^(fly|flying|leave|leaving|depart|departing)$/.test(token.symbol);
    if (leavesAgain) flight = begin(true);
    if (arrives(reading, index)) side = "to";
    if (departs(reading, index)) side = "from";

    const { meaning } = token;
    if (meaning?.kind === "flight") {
      if (flight.number) flight = begin();
      flight.number = meaning.number;
    } else if (meaning?.kind === "place") {
      const end = /^(from|of)$/.test(previous)
        ? "from"
        : /^(to|into|-)$/.test(previous) || token.hyphenated || side === "to" || flight.from.place
          ? "to"
          : "from";
      if (flight[end].place && end === "from") flight = begin();
      if (flight[end].place) {
        active = false;
        continue;
      }
      flight[end].place = settlePlace(reading, token);
    } else if (meaning?.kind === "date")
      flight[side === "from" && flight.from.day ? "to" : side].day = meaning.day;
    else if (meaning?.kind === "range") {
      flight.from.day = meaning.first;
      flight = begin(true);
      flight.from.day = meaning.last;
    } else if (meaning?.kind === "clock")
      flight[side === "from" && flight.from.clock ? "to" : side].clock = meaning;
    else if (!/^(moved|delayed|changed|rescheduled|bought|inbound|pushed)$/.test(token.symbol)) continue;
    claims.push({ span: [index, index + 1], meaning: { kind: "used" } });
  }
  const found = flights.filter((candidate) => !isEmpty(candidate));
  if (found.length > 0) reading.claim(claims);
  return found;
}

function pointOf(place: Place | undefined): Point | undefined {
  const [iata, other] = place?.airports ?? [];
  const { name, lat, lon } = (iata && !other ? findAirport(iata) : undefined) ?? place ?? {};
  return name === undefined || lat === undefined || lon === undefined
    ? undefined
    : { name, lat, lon, ...(iata && !other && { iata }) };
}

/** The booking that a flight changes, if it is not a new one. */
function knownAs(flight: Flight, known: Booking[]): Booking | undefined {
  const flights = known.filter(({ kind }) => kind === "flight");
  const iata = flight.from.place?.airports[0];
  if (flight.number && flights.some(({ flightNumber }) => flightNumber === flight.number))
    return flights.find(({ flightNumber }) => flightNumber === flight.number);
  if (iata) return flights.find(({ from }) => from?.iata === iata);
  return flight.home
    ? flights.find(({ id }, at) => id === "flight-home" || (at > 0 && at === flights.length - 1))
    : flights.find(({ id }) => id !== "flight-home");
}

const mentionsChange = phrase(
  "flight* (has|was|got|is|been|now){0,2} (moved|delayed|changed|rescheduled|pushed)|(now|flight) (lands|arrives|leaves|departs)",
);

/** Reads flights that are already booked. They become bookings once the route is known, which gives their zones. */
export function readBookedFlights(reading: Reading): Flight[] {
  return saysBooked(reading) || mentionsChange(reading) ? findFlights(reading) : [];
}

export function routeFromFlights(reading: Reading, flights: Flight[]): void {
  const [out] = flights;
  const origin = out?.home ? out.to.place : out?.from.place;
  if (origin && (!reading.brief.origin || !reading.before.bookings)) reading.set({ origin });
  if (reading.brief.stops.length > 0) return;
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
    flight.home ||= position > 0 && !!origin && flight.to.place?.name === origin.name;
    const known =
      position > 0 && !flight.home && !reading.before.bookings
        ? undefined
        : knownAs(flight, reading.before.bookings ?? []);
    const outward = !flight.home && (known ? known === bookings[0] : position === 0);
    const from = flight.from.place ?? (flight.home ? stops.at(-1)?.place : origin);
    const to = flight.to.place ?? (flight.home ? origin : stops[0]?.place);
    const near =
      known?.date ?? (known?.start && localDate(known.start)) ?? (flight.home ? returnDate : departDate);
    const dateOf = (day: Day | undefined, after?: string) =>
      day && resolveDay(day, { today: reading.today, from: after, near });
    const date = dateOf(flight.from.day, earliest) ?? near;
    const landing =
      dateOf(flight.to.day, date && addDays(date, -1)) ??
      (known?.end && !flight.from.day ? localDate(known.end) : undefined);
    const timeAt = ({ clock }: End, day: string | undefined, zone: string | undefined) =>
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
      reading.doubt({
        about: "booking",
        text: `On what date is ${flight.number ?? "your booked flight"}, and at what time? Say, for example, “my flight leaves on 2 April at 11:00”.`,
      });
      continue;
    }
    if ((flight.from.clock && !start) || (flight.to.clock && !end))
      reading.unused.push("the flight's time, as I don't know its airport");

    const [fromPoint, toPoint] = [
      pointOf(flight.from.place) ?? known?.from,
      pointOf(flight.to.place) ?? known?.to,
    ];
    const flightNumber = flight.number ?? known?.flightNumber;
    const ends = [
      fromPoint && `from ${fromPoint.iata ?? fromPoint.name}`,
      toPoint && `to ${toPoint.iata ?? toPoint.name}`,
    ];
    const moved = !!flight.from.day && date !== near;
    const booking: Booking = {
      ...known,
      id: known?.id ?? (flight.home ? "flight-home" : outward ? "flight-out" : `flight-${date}-${position}`),
      kind: "flight",
      title:
        known && !flight.number
          ? known.title
          : ["Flight", flightNumber, ...ends].filter(Boolean).join(" ").slice(0, 200),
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
    if (outward && leaves) reading.set({ departDate: leaves, window: undefined });
    if (outward && !leaves && end) reading.set({ departDate: localDate(end) });
    if (flight.home && leaves) reading.set({ returnDate: leaves, nights: undefined });
    earliest = leaves;
  }
}
