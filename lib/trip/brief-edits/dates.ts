import { z } from "zod";
import { type Brief, type BriefChanges, briefChangesSchema } from "../brief";
import { changeBrief } from "./change-brief";
import { RefusedEdit } from "../edits/refused-edit";
import { addDays, addMonths, daysBetween } from "../basics/time";
import type { Trip } from "../trip";
import { plannedDates } from "./as-planned";
import { carryWishes } from "./dated-wishes";
import { lengthOf, setLength } from "./nights";
import { dateSchema } from "../basics/values";

const spanOf = ({ departDate, returnDate, window }: Brief) =>
  departDate ? { from: departDate, to: returnDate, isOpen: false } : window && { ...window, isOpen: true };

/** The days by which a trip has moved as a whole. One that only grew, shrank or got its exact dates has not. */
function daysMoved(before: Brief, after: Brief): number {
  const [was, now] = [spanOf(before), spanOf(after)];
  if (!was || !now || was.isOpen !== now.isOpen) return 0;
  const days = daysBetween(was.from, now.from);
  if (!was.to || !now.to) return days;
  return daysBetween(was.to, now.to) === days || now.from > was.to || now.to < was.from ? days : 0;
}

const updateBriefSchema = z
  .object({
    op: z.literal("update_brief"),
    changes: briefChangesSchema.describe("A field replaces the brief's, and null clears it"),
  })
  .describe("Set fields of the brief outright");

/** New dates carry the dated wishes along, unless the same change gives those anew. */
function updateBrief(brief: Brief, { changes }: { changes: BriefChanges }): Brief {
  const changed = changeBrief(brief, changes);
  const days = daysMoved(brief, changed);
  return days === 0 ? changed : changeBrief(carryWishes(brief, days), changes);
}

const shiftDatesSchema = z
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
  .describe("Move the dates. Give `days`, `months` or `to`");

function shiftDates(brief: Brief, operation: z.infer<typeof shiftDatesSchema>, trip?: Trip): Brief {
  const { days, months, to, only } = operation;
  if ((to ?? days ?? months) === undefined) throw new RefusedEdit("Say how far the dates move, or to when.");
  const shifted = (date: string) => to ?? addDays(addMonths(date, months ?? 0), days ?? 0);
  const { departDate, returnDate, window } = brief;
  // A window such as "in May" shifts as a whole, and does not become exact dates.
  if (window && !departDate && !to && !only && (months || !trip))
    return updateBrief(brief, {
      changes: { window: { from: shifted(window.from), to: shifted(window.to) } },
    });

  const nights = lengthOf(brief, trip);
  const start =
    departDate ??
    (returnDate && nights !== undefined ? addDays(returnDate, -nights) : plannedDates(trip)?.from);
  const end = returnDate ?? (start && nights !== undefined ? addDays(start, nights) : undefined);
  const from = only === "end" ? end : start;
  if (!from) {
    if (!to) throw new RefusedEdit(`The trip has no ${only === "end" ? "return" : "dates"} to move yet.`);
    return changeBrief(brief, only === "end" ? { returnDate: to } : { departDate: to, window: null });
  }

  const by = daysBetween(from, shifted(from));
  const dated = changeBrief(brief, { departDate: start, window: null });
  if (only && start && end) return setLength(dated, { by: only === "start" ? -by : by, at: only }, trip);
  if (only === "end") return changeBrief(brief, { returnDate: shifted(from) });
  return changeBrief(only ? dated : carryWishes(dated, by), {
    departDate: shifted(from),
    returnDate: returnDate && addDays(returnDate, by),
  });
}

export const DATE_OPERATIONS = [
  { schema: updateBriefSchema, apply: updateBrief },
  { schema: shiftDatesSchema, apply: shiftDates },
] as const;
