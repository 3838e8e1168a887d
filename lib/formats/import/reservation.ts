import type { Booking } from "@/lib/trip/booking";
import type { Coordinates } from "@/lib/trip/basics/geo";
import type { SavedPlace, Unread } from "@/lib/trip/facts/import-reading";
import type { State } from "@/lib/trip/state";
import type { TripSojourn } from "@/lib/trip/trip";
import type { Link, Money } from "@/lib/trip/basics/values";

/** A time as a file writes it. With neither a zone nor an offset, it is the clock of wherever it happens. */
export type Moment = {
  date: string;
  clock?: string;
  /** Minutes ahead of UTC. */
  offset?: number;
  zone?: string;
  /** The name of a zone that means nothing to us. */
  unknownZone?: string;
};

/** A place as a file writes it. */
export type Site = {
  name?: string;
  iata?: string;
  /** The address's parts, from the street to the country. */
  address?: string[];
  /** The address to show, where the file gives more than a name or a town. */
  written?: string;
  coordinates?: Coordinates;
};

/** One ride of a journey with changes, by the local clocks. */
export type ReservedRide = { from: string; to: string; leaves: string; arrives: string; number?: string };

/** What a file says of one booking, before its places and times are worked out. */
export type Reservation = {
  kind: Booking["kind"];
  /** What it is called. A journey is named after its ends instead. */
  title?: string;
  vehicle?: "Train" | "Bus" | "Ferry" | "Journey";
  number?: string;
  start?: Moment;
  end?: Moment;
  /** Its length, where the file gives that instead of an end. */
  minutes?: number;
  from?: Site;
  to?: Site;
  place?: Site;
  rides?: ReservedRide[];
  reference?: string;
  uid?: string;
  /** Markup is the surest, and words the least sure. */
  source?: "markup" | "calendar" | "words";
  /** The file says that it changes an earlier booking. */
  isChange?: boolean;
  phone?: string;
  seat?: string;
  notes?: string;
  /** Set for an event from a calendar that Tripwright exported. */
  exported?: { title: string; guessed: ("start" | "end")[] };
  price?: Money;
  links?: Link[];
  /** The travellers' names, read only so that they can be removed from titles and links. */
  people: string[];
  /** Why it must not be added. */
  refused?: string;
  doubts?: ReservationDoubt[];
};

/** A part of a booking that the file leaves open, and what was done about it. */
export type ReservationDoubt = { about: string; reason: string };

export type ReservationDraft = Omit<Booking, "id">;

/** What one reservation comes to. A journey with changes, or an event of several days, has several drafts. */
export type Drafted = { drafts: ReservationDraft[]; title: string; doubts: ReservationDoubt[] };

/** `callsOff` are the references of cancellations that say no more of their bookings. */
export type Found = {
  reservations: Reservation[];
  unread: Unread[];
  callsOff?: string[];
  places?: SavedPlace[];
};

export const together = (all: Found[]): Found => ({
  reservations: all.flatMap(({ reservations }) => reservations),
  unread: all.flatMap(({ unread }) => unread),
  callsOff: all.flatMap(({ callsOff = [] }) => callsOff),
  places: all.flatMap(({ places = [] }) => places),
});

export const isEmpty = ({ reservations, callsOff = [], places = [] }: Found) =>
  reservations.length + callsOff.length + places.length === 0;

/** The evidence from outside the file: the date, and the trip that it is for. */
export type ImportContext = { today: string; sojourns: TripSojourn[]; bookings: Booking[] };

export const contextOf = (
  { brief, trip }: State = {},
  today = new Date().toISOString().slice(0, 10),
): ImportContext => ({
  today,
  sojourns: trip?.sojourns ?? [],
  bookings: brief?.bookings ?? [],
});

/** Its message says, for the traveller, why nothing of a file can be read. */
export class UnreadableFile extends Error {}

export const CANCELLED = "It is cancelled, so it was not added.";

/** As many as a trip holds. */
const MOST_RESERVATIONS = 200;

export function checkCount(count: number): void {
  if (count <= MOST_RESERVATIONS) return;
  throw new UnreadableFile(
    `The file holds more than ${MOST_RESERVATIONS} bookings or events. Save only those of this trip.`,
  );
}
