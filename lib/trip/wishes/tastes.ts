import { z } from "zod";
import { INTERESTS } from "./interests";
import { LIMITS } from "../limits";
import {
  clockSchema,
  dateSchema,
  nameSchema,
  namesSchema,
  partOfDaySchema,
  pointSchema,
} from "../basics/values";
import { wish } from "./declare";

export const mustSeeSchema = z.object({
  name: nameSchema.describe("The sight"),
  date: dateSchema.optional().describe("Its day"),
  at: z
    .enum([...partOfDaySchema.options, "sunset"])
    .optional()
    .describe("Its time of day"),
  start: clockSchema.optional().describe("Its timed entry. It gives way to `at`"),
  saved: pointSchema.pick({ lat: true, lon: true }).optional().describe("Only from a list of saved places"),
});

export const noteSchema = z.object({
  text: z.string().trim().min(1).max(LIMITS.noteCharacters).describe("The note"),
  itemId: z.string().max(300).optional().describe("The item that it is about"),
  date: dateSchema.optional().describe("The day that it is about. With neither, it is about the trip"),
});

const PURPOSES = { ski: "Skiing", safari: "A safari", hiking: "Hiking", beach: "The beach" };

/** What to see, and what not to. */
export const TASTES = {
  interests: wish({
    schema: namesSchema,
    description: `Best from: ${INTERESTS.join(", ")}`,
    label: "Interests",
    group: "likes",
    control: "own",
    isPrivate: true,
    invalidates: ["days", "sights"],
  }),
  purpose: wish({
    schema: z.enum(["ski", "safari", "hiking", "beach"]),
    description: "What most days are for",
    label: "Mainly for",
    group: "likes",
    control: "choice",
    none: "Sightseeing",
    say: (purpose) => PURPOSES[purpose],
    isPrivate: false,
    invalidates: ["route", "prices", "days", "sights"],
  }),
  pace: wish({
    schema: z.enum(["relaxed", "balanced", "packed"]),
    description: "How full the days are",
    label: "Pace",
    group: "likes",
    control: "choice",
    isPrivate: false,
    invalidates: ["days"],
  }),
  mostSights: wish({
    schema: z.int().min(1).max(6),
    description: "Most sights in a day",
    label: "Sights a day, at most",
    group: "others",
    control: "count",
    isPrivate: false,
    invalidates: ["days"],
  }),
  mustSee: wish({
    schema: z.array(mustSeeSchema).max(LIMITS.wishes),
    description: "Sights that were asked for by name",
    label: "Must-sees",
    group: "likes",
    control: "own",
    say: ({ name, date, at, start }, say) => {
      const when = [date && say.date(date), at ?? (start && say.clock(start))].filter(Boolean).join(", ");
      return when ? `${name} (${when})` : name;
    },
    isPrivate: true,
    invalidates: ["days"],
  }),
  dislikes: wish({
    schema: namesSchema,
    description: "Kinds of sight to leave out, named as interests are",
    label: "Dislikes",
    group: "others",
    control: "own",
    isPrivate: true,
    invalidates: ["days"],
  }),
  skip: wish({
    schema: namesSchema,
    description: "Sights to leave out, by name",
    label: "Sights to skip",
    group: "others",
    control: "texts",
    noun: "sight to skip",
    isPrivate: true,
    invalidates: ["days"],
  }),
  otherWishes: wish({
    schema: namesSchema,
    description: "Wishes that no other field holds, in the traveller's words",
    label: "Other wishes",
    group: "others",
    control: "texts",
    noun: "wish",
    isPrivate: true,
    invalidates: ["unmet"],
  }),
  notes: wish({
    schema: z.array(noteSchema).max(LIMITS.notes),
    description: "The traveller's notes, which change nothing in the plan",
    label: "Notes",
    group: "others",
    control: "own",
    say: ({ text, date }, say) => `"${text}"${date ? ` (${say.date(date)})` : ""}`,
    isPrivate: true,
    invalidates: [],
  }),
};
