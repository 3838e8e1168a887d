import { z } from "zod";
import { bookingSchema } from "../booking";
import { briefChangesSchema } from "../brief";
import { LIMITS } from "../limits";
import {
  dateSchema,
  nameSchema,
  nightsSchema,
  placeSchema,
  pointSchema,
  travelModeSchema,
} from "../basics/values";
import { addressSchema } from "../basics/address";
import { mustSeeSchema, noteSchema } from "../wishes/tastes";
import { minutesOffZone } from "../basics/zoned-time";
import { dayLimitSchema } from "../wishes/days";

const stop = z
  .union([nameSchema, z.int().min(0)])
  .describe("A stop's name, or its position in the brief from 0");
const place = placeSchema.describe("The new stop");
const by = z.int().min(-LIMITS.days).max(LIMITS.days).optional().describe("Nights more; negative for fewer");
const at = z
  .enum(["start", "end"])
  .optional()
  .describe("The end of the trip that moves when its length changes. Absent, the return");
const people = z.int().min(0).max(1000).optional();
const list = z
  .enum(["interests", "dislikes", "mustSee", "skip", "otherWishes"])
  .describe("The list of the brief");

const position = {
  position: z.int().min(0).optional().describe("Its position among the stops, from 0. Absent, last"),
  before: stop.optional().describe("The stop that it comes just before"),
  after: stop.optional().describe("The stop that it comes just after"),
};

const newBookingSchema = bookingSchema.refine(
  ({ start, end }) => [start, end].every((time) => !time || minutesOffZone(time) === 0),
  {
    error: "That offset is not the zone's on that date. Leave it out, as in 2027-01-05T08:00[Europe/Lisbon]",
    when: ({ issues }) => issues.length === 0,
  },
);

/** Changes to what the traveller has said. They need no trip, and a trip is revised to match. */
export const briefOperationSchemas = [
  z
    .object({
      op: z.literal("update_brief"),
      changes: briefChangesSchema.describe("A field replaces the brief's, and null clears it"),
    })
    .describe("Set fields of the brief outright"),
  z
    .object({ op: z.literal("book"), booking: newBookingSchema.describe("What the traveller has booked") })
    .describe("Add a booking, or replace the one with its id. It takes the place of the estimate it covers"),
  z
    .object({
      op: z.literal("add_stop"),
      place,
      nights: nightsSchema.optional().describe("Nights there. Absent, a fair share, or 2 if the trip grows"),
      ...position,
      length: z
        .enum(["change", "keep"])
        .optional()
        .describe(
          "`change`: the trip grows by these nights. `keep`: other stops give them up. Absent, stated dates and nights all stand",
        ),
      at,
    })
    .describe("Add a place to sleep at"),
  z
    .object({
      op: z.literal("drop_stop"),
      stop,
      length: z
        .enum(["change", "keep"])
        .optional()
        .describe(
          "`change`: the trip loses all its nights. `keep`: other stops get them. Absent, it loses those that were added for it",
        ),
    })
    .describe("Leave a stop out"),
  z
    .object({ op: z.literal("replace_stop"), stop, place })
    .describe("Go somewhere else instead, for the same nights"),
  z
    .object({
      op: z.literal("reorder_stops"),
      stops: z.array(stop).min(1).max(LIMITS.stops).describe("In their new order; the others stay put"),
    })
    .describe("Visit stops in another order"),
  z.object({ op: z.literal("move_stop"), stop, ...position }).describe("Visit one stop earlier or later"),
  z
    .object({
      op: z.literal("set_nights"),
      stop,
      nights: nightsSchema.optional().describe("Nights there in all"),
      by,
      length: z
        .enum(["change", "keep"])
        .optional()
        .describe(
          "`change`: the trip's length follows. `keep`: other stops make up for it. Absent, `by` changes it and `nights` does not",
        ),
      at,
    })
    .describe("Stay longer or shorter at one stop. Give `nights` or `by`"),
  z
    .object({
      op: z.literal("shift_dates"),
      days: z.int().min(-3650).max(3650).optional().describe("Days later; negative for earlier"),
      months: z.int().min(-120).max(120).optional().describe("Months later; negative for earlier"),
      to: dateSchema.optional().describe("The new date of departure, or of return if `only` is `end`"),
      only: z
        .enum(["start", "end"])
        .optional()
        .describe("The one end that moves. Absent, the whole trip does, with what is tied to its days"),
    })
    .describe("Move the dates. Give `days`, `months` or `to`"),
  z
    .object({
      op: z.literal("set_length"),
      nights: nightsSchema.optional().describe("The whole trip's nights: 5 days are 4 nights"),
      by,
      at,
    })
    .describe("Make the whole trip longer or shorter. Give `nights` or `by`"),
  z
    .object({
      op: z.literal("change_party"),
      how: z
        .enum(["set", "join", "leave"])
        .describe("`set`: these are the counts now, and one left out stands. Else who joins or drops out"),
      adults: people.describe("Aged 18 or more"),
      children: people.describe("Under 18, counting those in `childAges`"),
      childAges: z.array(z.int().min(0).max(17)).max(100).optional().describe("The ages that are known"),
      people: people.describe("Everyone, where adults were not counted apart"),
    })
    .describe("Change who travels"),
  z
    .object({
      op: z.literal("add_wish"),
      list,
      name: nameSchema.describe("An interest, a sight or a wish"),
      date: mustSeeSchema.shape.date.describe("Of a must-see: its day"),
      at: mustSeeSchema.shape.at.describe("Of a must-see: its time of day"),
      start: mustSeeSchema.shape.start.describe("Of a must-see: when it starts"),
      saved: mustSeeSchema.shape.saved,
    })
    .describe("Add to a list of wishes, and take it off the opposite list"),
  z
    .object({ op: z.literal("remove_wish"), list, name: nameSchema.describe("As it is in the list") })
    .describe("Take something off a list of wishes"),
  z
    .object({
      op: z.literal("mark_day"),
      date: dateSchema.describe("A day of the trip"),
      as: z
        .enum(["light", "free", "normal", "wet", "dry"])
        .describe("Fewer sights, none, or as usual; or whether it will rain"),
    })
    .describe("Say how full one day is, or what its weather will be"),
  dayLimitSchema
    .extend({ op: z.literal("limit_day") })
    .describe("Give one day its own start, finish or rest. With none of them, it has the daily hours again"),
  z
    .object({
      op: z.literal("set_leg"),
      to: stop.optional().describe("The stop that the leg reaches. Absent, the way home"),
      way: travelModeSchema.nullable().describe("Null leaves it to the scheduler"),
    })
    .describe("Say how one leg is travelled"),
  z
    .object({
      op: z.literal("set_stay"),
      stop: stop.optional().describe("The stop. Absent, the only one, or the one nearest to `place`"),
      name: nameSchema.nullable().describe("A hotel or a district. Null leaves it to the scheduler"),
      place: pointSchema.optional().describe("Where it is. Absent, it is looked up by its name"),
      address: addressSchema.optional().describe("If the traveller gave it"),
    })
    .describe("Say where to stay, without a booking"),
  z
    .object({
      op: z.literal("note"),
      text: noteSchema.shape.text.nullable().describe("Null deletes the notes there"),
      itemId: noteSchema.shape.itemId.describe("The item that it is about"),
      date: noteSchema.shape.date.describe("The day that it is about. With neither, it is about the trip"),
    })
    .describe("Keep a private note"),
  z
    .object({
      op: z.literal("tick"),
      id: z.string().max(400).describe("A line of the trip's toBook"),
      done: z.boolean().describe("False puts it back"),
    })
    .describe("Tick something off as booked"),
] as const;
