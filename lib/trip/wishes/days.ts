import { z } from "zod";
import { LIMITS } from "../limits";
import { clockSchema, dateSchema, nameSchema } from "../basics/values";
import { wish } from "./declare";

const datesSchema = z.array(dateSchema).max(LIMITS.days);

export const dayLimitSchema = z.object({
  date: dateSchema.describe("A day of the trip"),
  start: clockSchema.optional().describe("Nothing starts before this"),
  end: clockSchema.optional().describe("All is over by this, with the way back"),
  rest: z.object({ start: clockSchema, end: clockSchema }).optional().describe("Kept free"),
});

/** The limits on the days. */
export const DAYS = {
  walkMinutes: wish({
    schema: z.int().min(1).max(120),
    description: "The longest walk between two places; 400 m is 5",
    label: "Most minutes' walk between places",
    group: "who",
    control: "count",
    isPrivate: true,
    invalidates: ["days"],
  }),
  limitedMobility: wish({
    schema: z.boolean(),
    description: "Someone in the party cannot walk far",
    label: "Little walking",
    group: "who",
    control: "check",
    isPrivate: true,
    invalidates: ["days"],
  }),
  forWork: wish({
    schema: z.boolean(),
    description: "Work takes the weekdays, so only evenings and weekends are planned",
    label: "A trip for work",
    group: "who",
    control: "check",
    isPrivate: false,
    invalidates: ["days"],
  }),
  dayStart: wish({
    schema: clockSchema,
    description: "No day starts before this",
    label: "Nothing before",
    group: "hours",
    control: "time",
    say: (time, { clock }) => clock(time),
    isPrivate: false,
    invalidates: ["days"],
  }),
  dayEnd: wish({
    schema: clockSchema,
    description: "Every day is over by this",
    label: "Nothing after",
    group: "hours",
    control: "time",
    say: (time, { clock }) => clock(time),
    isPrivate: false,
    invalidates: ["days"],
  }),
  breaks: wish({
    schema: z
      .array(z.object({ label: nameSchema.describe("What it is for"), start: clockSchema, end: clockSchema }))
      .max(LIMITS.breaks),
    description: "Kept free every day, such as a nap",
    label: "Daily breaks",
    group: "hours",
    control: "own",
    say: ({ label, start, end }, { clock }) => `${label} from ${clock(start)} to ${clock(end)}`,
    isPrivate: true,
    invalidates: ["days"],
  }),
  dayLimits: wish({
    schema: z.array(dayLimitSchema).max(LIMITS.days),
    description: "Single days' own hours, which override the daily ones",
    label: "One day's hours",
    group: "hours",
    control: "own",
    say: ({ date: day, start, end, rest }, { date, clock }) =>
      `${date(day)} (${[
        start && `nothing before ${clock(start)}`,
        rest && `free from ${clock(rest.start)} to ${clock(rest.end)}`,
        end && `back by ${clock(end)}`,
      ]
        .filter(Boolean)
        .join(", ")})`,
    isPrivate: true,
    invalidates: ["days"],
  }),
  wetDays: wish({
    schema: datesSchema,
    description: "Days on which the traveller expects rain",
    label: "Rainy days",
    group: "hours",
    control: "dates",
    noun: "rainy day",
    say: (day, { date }) => date(day),
    isPrivate: false,
    invalidates: ["days"],
  }),
  lightDays: wish({
    schema: datesSchema,
    description: "Days with fewer sights and a later start",
    label: "Light days",
    group: "hours",
    control: "dates",
    noun: "light day",
    say: (day, { date }) => date(day),
    isPrivate: false,
    invalidates: ["days"],
  }),
  freeDays: wish({
    schema: datesSchema,
    description: "Days with nothing planned",
    label: "Free days",
    group: "hours",
    control: "dates",
    noun: "free day",
    say: (day, { date }) => date(day),
    isPrivate: false,
    invalidates: ["days"],
  }),
};
