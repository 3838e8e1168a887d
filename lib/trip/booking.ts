import { z } from "zod";
import { LIMITS } from "./limits";
import { localDate } from "./basics/time";
import { linkSchema, moneySchema, nameSchema, pointSchema } from "./basics/values";
import { addressSchema } from "./basics/address";
import { zonedTimeSchema } from "./basics/zoned-time";

/** Something that the traveller has already booked. It becomes a fixed item. */
export const bookingSchema = z
  .object({
    id: nameSchema,
    kind: z.enum(["flight", "ground", "stay", "visit", "meal", "other"]),
    title: nameSchema,
    /** Whichever of `start` and `end` is missing, the scheduler estimates and marks as guessed. */
    start: zonedTimeSchema.optional(),
    end: zonedTimeSchema.optional(),
    /** Only the date of `end` was given, as with a hotel's day of checking out. */
    endIsGuessed: z.boolean().optional(),
    /** The day on which it starts, where the traveller gave no time. */
    date: z.iso.date().optional(),
    from: pointSchema.optional(),
    to: pointSchema.optional(),
    place: pointSchema.optional(),
    address: addressSchema.optional(),
    flightNumber: nameSchema.optional(),
    price: moneySchema.optional(),
    /** Private, like `phone`, `seat`, `notes` and `links`: never on a shared page. */
    reference: nameSchema.optional(),
    phone: nameSchema.optional(),
    /** With its coach, row or cabin. */
    seat: nameSchema.optional(),
    /** What to know on the day, such as a terminal or a door code. */
    notes: z.string().trim().min(1).max(LIMITS.noteCharacters).optional(),
    links: z.array(linkSchema).max(10).optional(),
    /** On its way into a trip: it updates the booking that it repeats, which keeps whatever this one does not mention. */
    amends: z.boolean().optional(),
  })
  .refine(
    (booking) => booking.start ?? booking.end ?? booking.date,
    "A booking needs a start, an end or a date",
  );

/** The clock of a check-out that was given only by its date. */
export const USUAL_CHECK_OUT = "11:00";

export type Booking = z.infer<typeof bookingSchema>;

/** The schema guarantees one of the three. */
export const dateOfBooking = ({ start, date, end }: Omit<Booking, "id">) =>
  localDate(start ?? date ?? end ?? "");

export const isImported = ({ id }: Booking) => id.startsWith("import-");

export const isJourney = ({ kind }: Pick<Booking, "kind">) => kind === "flight" || kind === "ground";
