import { z } from "zod";
import { LIMITS } from "../limits";
import { clockSchema, dateSchema, nameSchema, placeSchema, pointSchema } from "../basics/values";
import { count } from "../wording/words";
import { wish } from "./declare";

export const joinerSchema = z.object({
  from: placeSchema,
  adults: z.int().min(1).max(LIMITS.travellers).optional().describe("How many"),
  arrives: dateSchema.optional().describe("If later than the others"),
});

const { lat, lon } = pointSchema.shape;

/** What ties the days down: home, work, and the people who come from elsewhere. */
export const ANCHORS = {
  atHome: wish({
    schema: z.boolean(),
    description: "Lives at the stop: days out, with no hotel",
    label: "I live there",
    group: "ways",
    control: "check",
    shownIf: ({ stops = [] }) => stops.length <= 1,
    isPrivate: false,
    invalidates: ["route", "prices", "days"],
  }),
  hosted: wish({
    schema: z.boolean(),
    description: "Has a bed: at friends', or lodging that they did not name. None is costed",
    label: "We have somewhere to sleep",
    group: "ways",
    control: "check",
    isPrivate: false,
    invalidates: ["route", "prices", "days"],
  }),
  setOutAfter: wish({
    schema: clockSchema,
    description: "Cannot leave home earlier, as after work",
    label: "Set out after",
    group: "when",
    control: "time",
    say: (time, { clock }) => clock(time),
    shownIf: ({ alreadyThere }) => !alreadyThere,
    isPrivate: false,
    invalidates: ["route", "days"],
  }),
  returnAfter: wish({
    schema: clockSchema,
    description: "Cannot start home earlier",
    label: "Start back after",
    group: "when",
    control: "time",
    say: (time, { clock }) => clock(time),
    shownIf: ({ alreadyThere, oneWay }) => !alreadyThere && !oneWay,
    isPrivate: false,
    invalidates: ["route", "days"],
  }),
  rooms: wish({
    schema: z.int().min(1).max(LIMITS.travellers),
    description: "Hotel rooms, if said",
    label: "Rooms",
    group: "who",
    control: "count",
    isPrivate: false,
    invalidates: ["route", "prices"],
  }),
  stepFree: wish({
    schema: z.boolean(),
    description: "Someone uses a wheelchair, or can take no steps",
    label: "No steps",
    group: "who",
    control: "check",
    isPrivate: true,
    invalidates: ["route", "prices", "days", "sights"],
  }),
  joiners: wish({
    schema: z.array(joinerSchema).max(LIMITS.joiners),
    description: "Those of `adults` who travel from elsewhere than origin",
    label: "Joining from elsewhere",
    group: "who",
    control: "own",
    say: ({ from, adults = 1, arrives }, { date }) =>
      `${count(adults, "adult")} from ${from.name}${arrives ? ` on ${date(arrives)}` : ""}`,
    isPrivate: true,
    invalidates: ["route", "prices", "days"],
  }),
  freeOnly: wish({
    schema: z.boolean(),
    description: "Only sights that cost nothing",
    label: "Free things only",
    group: "likes",
    control: "check",
    isPrivate: true,
    invalidates: ["prices", "days", "sights"],
  }),
  indoorsOnly: wish({
    schema: z.boolean(),
    description: "Only indoor sights",
    label: "Indoors only",
    group: "likes",
    control: "check",
    isPrivate: true,
    invalidates: ["days", "sights"],
  }),
  workHours: wish({
    schema: z
      .array(
        z.object({
          from: dateSchema.optional().describe("First day. Without it, every weekday"),
          to: dateSchema.optional().describe("Last day"),
          start: clockSchema.optional().describe("Usually 09:00"),
          end: clockSchema.optional().describe("Usually 17:00"),
        }),
      )
      .max(LIMITS.workSpans),
    description: "Fixed hours of a conference or work. Later entries override",
    label: "Hours of work",
    group: "work",
    control: "own",
    say: ({ from, to, start, end }, { date, clock }) =>
      [
        from ? `${date(from)}${to && to !== from ? ` to ${date(to)}` : ""}` : "weekdays",
        start && `from ${clock(start)}`,
        end && `until ${clock(end)}`,
      ]
        .filter(Boolean)
        .join(" "),
    isPrivate: false,
    invalidates: ["facts", "route", "prices", "days"],
  }),
  venue: wish({
    schema: z.object({ name: nameSchema, lat: lat.optional(), lon: lon.optional() }),
    description: "Where the work is; the stay is put near it",
    label: "Venue",
    group: "work",
    control: "own",
    say: ({ name }) => name,
    isPrivate: true,
    invalidates: ["route", "days"],
  }),
};
