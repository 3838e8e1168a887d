import type { Booking } from "../booking";
import type { Coordinates } from "../basics/geo";

/** Something that was left out. With `bookingId`, it is a doubt about that booking. */
export type Unread = { what: string; reason: string; bookingId?: string };

/** A place from a list that the traveller kept in a maps app. */
export type SavedPlace = { name: string } & Partial<Coordinates>;

/** What an imported file holds. `cancelled` are the bookings that it calls off. */
export type ImportReading = {
  bookings: Booking[];
  unread: Unread[];
  cancelled?: Booking[];
  places?: SavedPlace[];
};
