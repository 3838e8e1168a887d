import { z } from "zod";
import { formatsFor } from "./notices/formats";
import { dateSchema } from "./values";

/** One line of the list of what to book. The brief's `ticked` holds the ids of those that are done. */
export const reminderSchema = z.object({
  id: z.string(),
  itemId: z.string().optional(),
  title: z.string(),
  /** The day that it is for. */
  date: dateSchema,
  /** The day to book it by, which may have passed. */
  by: dateSchema,
  /** Left late it may not be had at all, where the others only get dearer. */
  sellsOut: z.boolean().optional(),
  note: z.string().optional(),
  source: z.string(),
});

export type Reminder = z.infer<typeof reminderSchema>;

export const TO_BOOK_HEADING = "To book";

/** Without `today`, as on paper, the date is given even if it has passed. */
export const deadlineOf = ({ by }: Reminder, locale?: string, today = "") =>
  by <= today ? "Now" : `By ${formatsFor(locale).date(by)}`;

export const reminderInWords = (reminder: Reminder, locale?: string, today?: string) =>
  `${deadlineOf(reminder, locale, today)}: ${reminder.title}, for ${formatsFor(locale).date(reminder.date)}.${reminder.note ? ` ${reminder.note}` : ""}`;
