import { z } from "zod";
import { adviceSchema } from "../advice";
import { bookingSchema } from "../booking";
import { sightVotesSchema } from "../group/group";
import { callSchema } from "./call";
import { LIMITS } from "../limits";
import {
  dateSchema,
  nameSchema,
  namesSchema,
  nightsSchema,
  placeSchema,
  pointSchema,
  travelModeSchema,
} from "../basics/values";
import { addressSchema } from "../basics/address";
import { essential, type Work } from "./declare";

export const stopSchema = z.object({
  place: placeSchema,
  nights: nightsSchema.optional().describe("Nights there, if the traveller gave them"),
  arriveDate: dateSchema.optional().describe("The day of arrival"),
  presentOn: dateSchema.optional().describe("A day that must be spent there"),
  arriveBy: travelModeSchema
    .optional()
    .describe("How to get there. It overrides travelBy and betweenStopsBy"),
  /** Private, since it is in the traveller's words. Unlike a booking, it follows the stop's dates. */
  stay: z
    .object({ name: nameSchema, place: pointSchema.optional(), address: addressSchema.optional() })
    .optional()
    .describe("The hotel or district where each day starts and ends"),
  call: callSchema
    .optional()
    .describe("A layover or a cruise's port day, on departDate: needs no origin or nights"),
  /** The nights by which the trip grew to take this stop in. Dropping the stop takes them back. */
  addedNights: nightsSchema.optional(),
});

const iataSchema = z.string().regex(/^[A-Z]{3}$/);

const TRAVEL: Work[] = ["route", "prices", "days"];
const EVERYTHING: Work[] = ["facts", ...TRAVEL];

export const ESSENTIALS = {
  origin: essential({
    schema: placeSchema,
    description: "Where the trip starts and ends",
    isPrivate: false,
    invalidates: EVERYTHING,
  }),
  stops: essential({
    schema: z.array(stopSchema).max(LIMITS.stops),
    description: "The places to sleep at, in order",
    isPrivate: false,
    invalidates: EVERYTHING,
  }),
  departDate: essential({
    schema: dateSchema,
    description: "The day of leaving home",
    isPrivate: false,
    invalidates: EVERYTHING,
  }),
  returnDate: essential({
    schema: dateSchema,
    description: "The day of leaving the last stop",
    isPrivate: false,
    invalidates: EVERYTHING,
  }),
  nights: essential({
    schema: nightsSchema,
    description: "The trip's length, where no return date was given: 5 days are 4 nights",
    isPrivate: false,
    invalidates: EVERYTHING,
  }),
  window: essential({
    schema: z.object({ from: dateSchema, to: dateSchema }),
    description: "The trip falls somewhere in here; dates are then proposed",
    isPrivate: false,
    invalidates: EVERYTHING,
  }),
  oneWay: essential({
    schema: z.boolean(),
    description: "There is no journey home",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  gateways: essential({
    schema: z.object({ in: iataSchema.optional(), out: iataSchema.optional() }),
    description: "The airports to land at and to fly home from, where they are not stops",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  alreadyThere: essential({
    schema: z.boolean(),
    description: "There is no journey out or home",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  asWritten: essential({
    schema: z.object({
      known: z
        .enum(["dates", "weekdays", "days"])
        .describe("How its days were named. Without dates, `window` only stands in"),
    }),
    description: "The days are the traveller's own plan: it is checked, and nothing is moved or added",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  anyOrder: essential({
    schema: z.boolean(),
    description: "The stops were listed in no particular order",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  adults: essential({
    schema: z.int().min(1).max(LIMITS.travellers),
    description: "Travellers aged 18 or more",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  childAges: essential({
    schema: z.array(z.int().min(0).max(17)).max(LIMITS.travellers),
    description: "Each child's age in years",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  childrenOfUnknownAge: essential({
    schema: z.int().min(0).max(LIMITS.travellers),
    description: "Children beside those of childAges",
    isPrivate: false,
    invalidates: TRAVEL,
  }),
  bookings: essential({
    schema: z.array(bookingSchema).max(LIMITS.bookings),
    description: "What the traveller has already booked",
    isPrivate: true,
    invalidates: TRAVEL,
  }),
  delays: essential({
    schema: z
      .array(
        z.object({
          itemId: z.string().max(300),
          date: dateSchema,
          minutes: z.int().min(1).max(LIMITS.delayMinutes),
          isOnTheRoad: z.boolean().optional().describe("The drive had begun, so it takes longer"),
          beforeLeaving: z
            .int()
            .min(1)
            .max(LIMITS.delayMinutes)
            .optional()
            .describe("Minutes known before setting out"),
        }),
      )
      .max(LIMITS.delays),
    description: "Legs that are not booked and run late. One lapses when its leg moves to another date",
    isPrivate: true,
    invalidates: ["route", "days"],
  }),
  advice: essential({
    schema: adviceSchema,
    description: "What a model has supplied for this trip. The traveller did not say it",
    isPrivate: true,
    invalidates: TRAVEL,
  }),
  ticked: essential({
    schema: z.array(z.string().max(400)).max(LIMITS.ticks),
    description: "The ids of the lines of the trip's toBook that the traveller has seen to",
    isPrivate: true,
    invalidates: [],
  }),
  votes: essential({
    schema: sightVotesSchema,
    description: "The members' votes on sights",
    isPrivate: true,
    invalidates: ["days"],
  }),
  classicRoute: essential({
    schema: z.object({
      area: nameSchema.describe(
        "Countries, a state or a circuit: Italy, Spain and Portugal, Utah, Ring Road",
      ),
      name: nameSchema.optional().describe("The route's name"),
      isChosen: z.boolean().optional().describe("The traveller picked `name`. Otherwise the best is taken"),
      including: z
        .object({ place: placeSchema, nights: nightsSchema })
        .optional()
        .describe("A stop that the route must have, for exactly these nights"),
      through: z.array(placeSchema).max(LIMITS.stops).optional().describe("Its stops that were asked for"),
      shares: z
        .array(z.int().min(0).max(LIMITS.days))
        .max(LIMITS.stops)
        .optional()
        .describe("The nights in each of several countries, in order; 0 for what is left"),
    }),
    description:
      "The guide's route that gives the stops and their nights, fitted to the length. It lapses when the stops are edited",
    isPrivate: true,
    invalidates: [],
  }),
  somewhere: essential({
    schema: z.object({
      climate: z.enum(["warm", "mild", "cold"]).optional().describe("In the month of travel"),
      maxFlightHours: z.number().positive().max(48).optional().describe("Each way"),
      within: nameSchema.optional().describe("A country, state or continent to stay within"),
      not: namesSchema.optional().describe("Places that are ruled out"),
    }),
    description: "What is sought, with no destination yet",
    isPrivate: true,
    invalidates: TRAVEL,
  }),
};
