import type { Brief } from "../brief";
import { bookingsWith } from "@/lib/trip/brief-edits/bookings-with";
import { changeBrief, listOrNull } from "./change-brief";
import { fold } from "../basics/fold";
import { LIMITS } from "../limits";
import type { OperationOf } from "../operations";
import { RefusedEdit } from "../edits/refused-edit";
import { formatDate } from "../basics/time";
import type { Trip } from "../trip";
import { withoutBlanks } from "../basics/without-blanks";

type List = OperationOf<"add_wish">["list"];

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

export function removeWish(brief: Brief, { list, name }: { list: List; name: string }): Brief {
  return changeBrief(brief, {
    [list]: listOrNull(brief[list]?.filter((wish) => nameOf(wish) !== fold(name))),
  });
}

export function addWish(brief: Brief, { op: _, list, ...wish }: OperationOf<"add_wish">): Brief {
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

export function markDay(brief: Brief, { date, as }: OperationOf<"mark_day">): Brief {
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

export function limitDay(brief: Brief, { op: _, date, ...given }: OperationOf<"limit_day">): Brief {
  checkIsWithin(brief, date);
  const others = brief.dayLimits?.filter((other) => other.date !== date) ?? [];
  if (!(given.start ?? given.end ?? given.rest)) return changeBrief(brief, { dayLimits: listOrNull(others) });
  const own = { ...brief.dayLimits?.find((other) => other.date === date), ...withoutBlanks(given), date };
  const { start, end, rest } = own;
  // An end in the small hours is that night's.
  if (start && end && end > "05:00" && end <= start)
    throw new RefusedEdit(`${formatDate(date)} cannot end at ${end} and start at ${start}.`);
  if (rest && rest.end <= rest.start) throw new RefusedEdit("A rest must end after it starts.");
  const all = [...others, own].sort((a, b) => a.date.localeCompare(b.date));
  return changeBrief(brief, { dayLimits: limited(all, LIMITS.days, "such days") });
}

export function writeNote(brief: Brief, { text, itemId, date }: OperationOf<"note">): Brief {
  const about = itemId ? { itemId } : date ? { date } : {};
  if (text !== null && about.date) checkIsWithin(brief, about.date);
  const others = (brief.notes ?? []).filter(
    (note) =>
      note.itemId !== about.itemId || note.date !== about.date || (text !== null && note.text !== text),
  );
  const notes = text === null ? others : [...others, { text, ...about }];
  return changeBrief(brief, { notes: listOrNull(limited(notes, LIMITS.notes, "notes")) });
}

/** Ticks of lines that the trip no longer has are dropped. */
export function tick(brief: Brief, { id, done }: OperationOf<"tick">, trip?: Trip): Brief {
  const lines = trip?.toBook?.map((line) => line.id) ?? [];
  if (done && !lines.includes(id)) throw new RefusedEdit("That is no longer on the list of things to book.");
  const ticked = lines.filter((line) => (line === id ? done : brief.ticked?.includes(line)));
  return changeBrief(brief, { ticked: listOrNull(limited(ticked, LIMITS.ticks, "ticks")) });
}

export const book = (brief: Brief, { booking }: OperationOf<"book">): Brief => ({
  ...brief,
  bookings: limited(bookingsWith(brief, [booking]), LIMITS.bookings, "bookings"),
});
