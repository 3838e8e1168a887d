import { type Booking, dateOfBooking, isImported, isJourney } from "../booking";
import type { Brief } from "../brief";
import { fold } from "../basics/fold";
import { distanceKm, isSameSpot } from "../basics/geo";
import { daysBetween, epochMs, localDate } from "../basics/time";
import type { Point } from "../basics/values";

const SAME_TOWN_KM = 30;
const MOST_DAYS_REROUTED = 7;

const isSameTime = (one?: string, other?: string) => !!one && !!other && epochMs(one) === epochMs(other);
const isSameEnd = (one?: Point, other?: Point) =>
  !!one &&
  !!other &&
  (one.iata && other.iata ? one.iata === other.iata : distanceKm(one, other) < SAME_TOWN_KM);
export const hasSameEnds = (one: Pick<Booking, "from" | "to">, other: Pick<Booking, "from" | "to">) =>
  isSameEnd(one.from, other.from) && isSameEnd(one.to, other.to);
const isOnSameDay = (one: Booking, other: Booking) => dateOfBooking(one) === dateOfBooking(other);
const isOfSameOrder = (one: Booking, other: Booking) =>
  one.kind === other.kind && !!one.reference && one.reference === other.reference;

/** The booking that a confirmation is about, whether it was imported or typed in. */
export function findRepeated(bookings: Booking[], newer: Booking): Booking | undefined {
  const isLike = (older: Booking) =>
    older.kind === newer.kind &&
    (!older.reference || !newer.reference || isOfSameOrder(older, newer)) &&
    (isSameTime(older.start, newer.start) || (isOnSameDay(older, newer) && !(older.start && newer.start)));
  const isSameFlight = (older: Booking) =>
    !!older.flightNumber &&
    older.flightNumber === newer.flightNumber &&
    isOnSameDay(older, newer) &&
    (!older.from || !newer.from || isSameEnd(older.from, newer.from)) &&
    (!older.reference || !newer.reference || isOfSameOrder(older, newer));
  // One order may hold the same ride or show on several days, and an import gives each of those its own id.
  const isTypedInOrder = (older: Booking) =>
    !isImported(older) &&
    isOfSameOrder(older, newer) &&
    (isJourney(newer) ? hasSameEnds(older, newer) : isOnSameDay(older, newer));
  const tests = [
    (older: Booking) => older.id === newer.id,
    (older: Booking) => isLike(older) && fold(older.title) === fold(newer.title),
    (older: Booking) => isLike(older) && hasSameEnds(older, newer),
    isSameFlight,
    isTypedInOrder,
    (older: Booking) => isOfSameOrder(older, newer) && isOnSameDay(older, newer) && hasSameEnds(older, newer),
  ];
  return tests.map((test) => bookings.find(test)).find(Boolean);
}

/** Whether a cancellation is for this booking. The start must match, so that a rebooked flight is not cancelled too. */
export const isCalledOff = (booking: Booking, cancelled: Booking[]) =>
  cancelled.some((off) => findRepeated([booking], off) && (!booking.start || booking.start === off.start));

/**
 * Whether the dates are close enough for the newer leg to replace the older. A flight may move by some days. Other
 * rides must share a date, since a rail pass may hold several out of one town.
 */
const mayStandFor = (older: Booking, newer: Booking) =>
  Math.abs(daysBetween(dateOfBooking(older), dateOfBooking(newer))) <=
  (newer.kind === "flight" ? MOST_DAYS_REROUTED : 0);

/**
 * The legs of the same order that `newer` replaces: those that leave the same place with no return to it in between, or
 * reach the same place with no departure from it in between.
 */
function findRerouted(bookings: Booking[], newer: Booking): Booking[] {
  const legs = bookings.filter((leg) => isOfSameOrder(leg, newer));
  const repeats = (older: Booking, end: "from" | "to", opposite: "from" | "to") => {
    const [first = 0, last = 0] = [older, newer]
      .map(({ start = "" }) => epochMs(start))
      .sort((a, b) => a - b);
    const isBetween = ({ start }: Booking) => !!start && epochMs(start) > first && epochMs(start) < last;
    return (
      !!older[end] &&
      older[end].name === newer[end]?.name &&
      !legs.some((leg) => isBetween(leg) && isSameEnd(leg[opposite], newer[end]))
    );
  };
  return legs.filter(
    (older) =>
      older.start &&
      newer.start &&
      mayStandFor(older, newer) &&
      (repeats(older, "from", "to") || repeats(older, "to", "from")),
  );
}

function timesOf(older: Booking, newer: Booking): Pick<Booking, "start" | "date" | "end" | "endIsGuessed"> {
  const isMoved =
    newer.start && older.start
      ? !isSameTime(older.start, newer.start)
      : !!(newer.start ?? newer.date) && !isOnSameDay(older, newer);
  const { start, date } = isMoved || (newer.start && !older.start) ? newer : older;
  const saysLess = !newer.end || (newer.endIsGuessed && localDate(newer.end) === localDate(older.end ?? ""));
  // A later departure means a later arrival, while a later check-in leaves the check-out where it was.
  const { end, endIsGuessed } = saysLess && (!isMoved || newer.kind === "stay") ? older : newer;
  const isBackwards = start && end && epochMs(end) < epochMs(start);
  return isBackwards ? newer : { start, date: date ?? (start ? undefined : newer.date), end, endIsGuessed };
}

/** A confirmation often gives only the town of a hotel or a station whose exact place is known already. */
function pointOf(older: Booking, newer: Booking, field: "from" | "to" | "place"): Point | undefined {
  const [was, now] = [older[field], newer[field]];
  if (!was || !now) return now ?? was;
  const isVaguer = was.name === now.name || (was.name === older.title && now.name !== newer.title);
  return isVaguer && isSameEnd(was, now) && was.iata === now.iata ? was : now;
}

function amended(older: Booking, newer: Booking): Booking {
  const { start, date, end, endIsGuessed } = timesOf(older, newer);
  const flightNumber = newer.flightNumber ?? older.flightNumber;
  // A title may hold a train's or a flight's number, so it goes stale when the booking changes.
  const keepsTitle = flightNumber === older.flightNumber && (start === older.start || older.id !== newer.id);
  const place = pointOf(older, newer, "place");
  const isElsewhere = older.title !== newer.title && !isSameSpot(older.place, place) && !!older.place;
  return {
    id: older.id,
    kind: newer.kind,
    title: keepsTitle ? older.title : newer.title,
    start,
    date,
    end,
    endIsGuessed,
    from: pointOf(older, newer, "from"),
    to: pointOf(older, newer, "to"),
    place,
    address: newer.address ?? (isElsewhere ? undefined : older.address),
    flightNumber,
    price: newer.price ?? older.price,
    reference: newer.reference ?? older.reference,
    phone: newer.phone ?? (isElsewhere ? undefined : older.phone),
    seat: newer.seat ?? older.seat,
    notes: newer.notes ?? older.notes,
    links: newer.links ?? older.links,
  };
}

function withAmendment(bookings: Booking[], newer: Booking): Booking[] {
  const older = findRepeated(bookings, newer);
  const replaced = older ? [older] : findRerouted(bookings, newer);
  const kept = bookings.filter((booking) => !replaced.includes(booking));
  // An order's total may come again with any of its legs, and counts once.
  const isCounted = kept.some(
    (leg) => isJourney(leg) && isOfSameOrder(leg, newer) && leg.price?.amount === newer.price?.amount,
  );
  const price = (isCounted ? undefined : newer.price) ?? replaced.find((leg) => leg.price)?.price;
  const links = newer.links ?? replaced[0]?.links;
  const booking = older ? amended(older, { ...newer, price }) : { ...newer, price, links };
  // Through JSON, which drops the fields that neither gave.
  const stored = JSON.parse(JSON.stringify(booking)) as Booking;
  return older ? bookings.map((each) => (each === older ? stored : each)) : [...kept, stored];
}

/** The brief's bookings and the new ones. Each replaces any that has its id, unless it `amends`. */
export function bookingsWith(brief: Brief | undefined, added: Booking[]): Booking[] {
  return added.reduce(
    (bookings: Booking[], { amends, ...booking }) =>
      amends
        ? withAmendment(bookings, booking)
        : [...bookings.filter(({ id }) => id !== booking.id), booking],
    brief?.bookings ?? [],
  );
}

/** One leg holds the fare of its whole order, so it passes to the next when that leg is taken out. */
export function withFaresKept(before: Booking[] = [], after: Booking[]): Booking[] {
  const gone = before.filter((leg) => isJourney(leg) && leg.price && !after.some(({ id }) => id === leg.id));
  return gone.reduce((bookings, leg) => {
    const rest = bookings.filter((other) => isOfSameOrder(leg, other));
    if (rest.some(({ price }) => price)) return bookings;
    return bookings.map((other) => (other === rest[0] ? { ...other, price: leg.price } : other));
  }, after);
}
