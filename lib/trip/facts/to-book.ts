import { z } from "zod";
import { formatsFor } from "../notices/formats";
import { dateSchema, type Money, moneySchema } from "../basics/values";

/** One line of the list of what to book. The brief's `ticked` holds the ids of those that are done. */
export const reminderSchema = z.object({
  id: z.string(),
  itemId: z.string().optional(),
  title: z.string(),
  /** The day that it is for, unless it is for the whole trip. */
  date: dateSchema.optional(),
  /** The price for one traveller of what is no item of the trip. */
  each: moneySchema.optional(),
  /** The day to book it by, which may have passed. */
  by: dateSchema,
  /** It may sell out if left late. The other lines only get dearer. */
  sellsOut: z.boolean().optional(),
  note: z.string().optional(),
  source: z.string(),
});

export type Reminder = z.infer<typeof reminderSchema>;

export const TO_BOOK_HEADING = "To book";

export const ended = (text: string) => text.replace(/[^.!?。！？]$/u, "$&.");

/** A tip's price, unless its own words give one: two figures for one thing read as two costs. */
export const priceInWords = (each: Money | undefined, words = "", locale?: string) =>
  each && !/\p{Sc}\s?\d|\d\s?[\p{Sc}円元]/u.test(words)
    ? `About ${formatsFor(locale).money({ ...each, amount: Math.round(each.amount) })} each.`
    : undefined;

export const isDue = (by: string, today = new Date().toISOString().slice(0, 10)) => by <= today;

export const deadlineOf = ({ by }: Reminder, locale?: string, today?: string) =>
  isDue(by, today) ? "Now" : `By ${formatsFor(locale).date(by)}`;

export function reminderInWords(reminder: Reminder, locale?: string, today?: string): string {
  const { title, date, each, note } = reminder;
  const what = date ? `${title.replace(/[.。]$/, "")}, for ${formatsFor(locale).date(date)}` : title;
  return [`${deadlineOf(reminder, locale, today)}:`, ended(what), priceInWords(each, title, locale), note]
    .filter(Boolean)
    .join(" ");
}
