import { z } from "zod";
import type { Brief } from "../brief";
import { bookingsWith } from "./bookings-with";
import { changeBrief, listOrNull } from "./change-brief";
import { fold } from "../basics/fold";
import { LIMITS } from "../limits";
import { RefusedEdit } from "../edits/refused-edit";
import { clockMinutes, formatDate, NIGHT_ENDS } from "../basics/time";
import type { Trip } from "../trip";
import { withoutBlanks } from "../basics/without-blanks";
import { bookingSchema } from "../booking";
import { dateSchema, nameSchema } from "../basics/values";
import { mustSeeSchema, noteSchema } from "../wishes/tastes";
import { minutesOffZone } from "../basics/zoned-time";
import { dayLimitSchema } from "../wishes/days";

const listSchema = z
  .enum(["interests", "dislikes", "mustSee", "skip", "otherWishes"])
  .describe("The list of the brief");
const newBookingSchema = bookingSchema.refine(
  ({ start, end }) => [start, end].every((time) => !time || minutesOffZone(time) === 0),
  {
    error: "That offset is not the zone's on that date. Leave it out, as in 2027-01-05T08:00[Europe/Lisbon]",
    when: ({ issues }) => issues.length === 0,
  },
);

type List = z.infer<typeof addWishSchema>["list"];

/** Nothing is wanted and unwanted at once. */
const OPPOSITES: Partial<Record<List, List>> = {
  interests: "dislikes",
  dislikes: "interests",
  mustSee: "skip",
  skip: "mustSee",
};

const nameOf = (wish: string | { name: string }) => fold(typeof wish === "string" ? wish : wish.name);

function limited<Entry>(entries: Entry[], limit: number, what: string): Entry[] {
  if (entries.length > limit) throw new RefusedEdit(`A trip can hold ${limit} ${what} at most.`);
  return entries;
}

const removeWishSchema = z
  .object({
    op: z.literal("remove_wish"),
    list: listSchema,
    name: nameSchema.describe("As it is in the list"),
  })
  .describe("Take something off a list of wishes");

function removeWish(brief: Brief, { list, name }: { list: List; name: string }): Brief {
  return changeBrief(brief, {
    [list]: listOrNull(brief[list]?.filter((wish) => nameOf(wish) !== fold(name))),
  });
}

const addWishSchema = z
  .object({
    op: z.literal("add_wish"),
    list: listSchema,
    name: nameSchema.describe("An interest, a sight or a wish"),
    date: mustSeeSchema.shape.date.describe("Of a must-see: its day"),
    at: mustSeeSchema.shape.at.describe("Of a must-see: its time of day"),
    start: mustSeeSchema.shape.start.describe("Of a must-see: when it starts"),
    saved: mustSeeSchema.shape.saved,
  })
  .describe("Add to a list of wishes, and take it off the opposite list");

function addWish(brief: Brief, { op: _, list, ...wish }: z.infer<typeof addWishSchema>): Brief {
  const opposite = OPPOSITES[list];
  const rest = opposite ? removeWish(brief, { list: opposite, name: wish.name }) : brief;
  const wishes: (string | { name: string })[] = rest[list] ?? [];
  const at = wishes.findIndex((other) => nameOf(other) === fold(wish.name));
  // A must-see that is named again keeps its day and time, unless it is given new ones.
  const timed = (wish.at ?? wish.start) ? { date: rest.mustSee?.[at]?.date } : rest.mustSee?.[at];
  const entry = list === "mustSee" ? withoutBlanks({ ...timed, ...withoutBlanks(wish) }) : wish.name;
  const added = at < 0 ? [...wishes, entry] : wishes.with(at, entry);
  return changeBrief(rest, { [list]: limited(added, LIMITS.wishes, "wishes of one kind") });
}

function checkIsWithin({ departDate, returnDate }: Brief, date: string): void {
  if (date < (departDate ?? date) || date > (returnDate ?? date))
    throw new RefusedEdit(`${formatDate(date)} is not one of the trip's days.`);
}

const markDaySchema = z
  .object({
    op: z.literal("mark_day"),
    date: dateSchema.describe("A day of the trip"),
    as: z
      .enum(["light", "free", "normal", "wet", "dry"])
      .describe("Fewer sights, none, or as usual; or whether it will rain"),
  })
  .describe("Say how full one day is, or what its weather will be");

function markDay(brief: Brief, { date, as }: z.infer<typeof markDaySchema>): Brief {
  if (as !== "normal") checkIsWithin(brief, date);
  const marked = (dates: string[] = [], isMarked: boolean) => {
    const all = [...dates.filter((other) => other !== date), ...(isMarked ? [date] : [])];
    return listOrNull(limited(all.sort(), LIMITS.days, "such days"));
  };
  if (as === "wet" || as === "dry")
    return changeBrief(brief, { wetDays: marked(brief.wetDays, as === "wet") });
  return changeBrief(brief, {
    lightDays: marked(brief.lightDays, as === "light"),
    freeDays: marked(brief.freeDays, as === "free"),
  });
}

const limitDaySchema = dayLimitSchema
  .extend({ op: z.literal("limit_day") })
  .describe("Give one day its own start, finish or rest. With none of them, it has the daily hours again");

function limitDay(brief: Brief, { op: _, date, ...given }: z.infer<typeof limitDaySchema>): Brief {
  checkIsWithin(brief, date);
  const others = brief.dayLimits?.filter((other) => other.date !== date) ?? [];
  if (!(given.start ?? given.end ?? given.rest)) return changeBrief(brief, { dayLimits: listOrNull(others) });
  const own = { ...brief.dayLimits?.find((other) => other.date === date), ...withoutBlanks(given), date };
  const { start, end, rest } = own;
  // An end in the small hours is after midnight, so it may be earlier on the clock than the start.
  if (start && end && clockMinutes(end) > NIGHT_ENDS && end <= start)
    throw new RefusedEdit(`${formatDate(date)} cannot end at ${end} and start at ${start}.`);
  if (rest && rest.end <= rest.start) throw new RefusedEdit("A rest must end after it starts.");
  const all = [...others, own].sort((a, b) => a.date.localeCompare(b.date));
  return changeBrief(brief, { dayLimits: limited(all, LIMITS.days, "such days") });
}

const writeNoteSchema = z
  .object({
    op: z.literal("note"),
    text: noteSchema.shape.text.nullable().describe("Null deletes the notes there"),
    itemId: noteSchema.shape.itemId.describe("The item that it is about"),
    date: noteSchema.shape.date.describe("The day that it is about. With neither, it is about the trip"),
  })
  .describe("Keep a private note");

function writeNote(brief: Brief, { text, itemId, date }: z.infer<typeof writeNoteSchema>): Brief {
  const about = itemId ? { itemId } : date ? { date } : {};
  if (text !== null && about.date) checkIsWithin(brief, about.date);
  const others = (brief.notes ?? []).filter(
    (note) =>
      note.itemId !== about.itemId || note.date !== about.date || (text !== null && note.text !== text),
  );
  const notes = text === null ? others : [...others, { text, ...about }];
  return changeBrief(brief, { notes: listOrNull(limited(notes, LIMITS.notes, "notes")) });
}

const tickSchema = z
  .object({
    op: z.literal("tick"),
    id: z.string().max(400).describe("A line of the trip's toBook"),
    done: z.boolean().describe("False puts it back"),
  })
  .describe("Tick something off as booked");

/** Ticks of lines that the trip no longer has are dropped. */
function tick(brief: Brief, { id, done }: z.infer<typeof tickSchema>, trip?: Trip): Brief {
  const lines = trip?.toBook?.map((line) => line.id) ?? [];
  if (done && !lines.includes(id)) throw new RefusedEdit("That is no longer on the list of things to book.");
  const ticked = lines.filter((line) => (line === id ? done : brief.ticked?.includes(line)));
  return changeBrief(brief, { ticked: listOrNull(limited(ticked, LIMITS.ticks, "ticks")) });
}

const bookSchema = z
  .object({ op: z.literal("book"), booking: newBookingSchema.describe("What the traveller has booked") })
  .describe("Add a booking, or replace the one with its id. It takes the place of the estimate it covers");

const book = (brief: Brief, { booking }: z.infer<typeof bookSchema>): Brief => ({
  ...brief,
  bookings: limited(bookingsWith(brief, [booking]), LIMITS.bookings, "bookings"),
});

export const WISH_OPERATIONS = [
  { schema: removeWishSchema, apply: removeWish },
  { schema: addWishSchema, apply: addWish },
  { schema: markDaySchema, apply: markDay },
  { schema: limitDaySchema, apply: limitDay },
  { schema: writeNoteSchema, apply: writeNote },
  { schema: tickSchema, apply: tick },
  { schema: bookSchema, apply: book },
] as const;
