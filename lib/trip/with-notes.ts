import type { Note } from "./brief";
import type { Trip } from "./trip";

const told = (notes: Note[]) => notes.map(({ text }) => `Your note: ${text.replace(/[^.!?]$/u, "$&.")}`);

/** A worded trip with the traveller's notes beside the items and days that they are about. For display only. */
export function withNotes(trip: Trip, notes: Note[] = []): Trip {
  if (notes.length === 0) return trip;
  const items = trip.items.map((item) => {
    const own = told(notes.filter(({ itemId }) => itemId === item.id));
    return own.length > 0
      ? { ...item, note: [item.note ?? [], own].flat().join(" "), notices: undefined }
      : item;
  });
  const days = trip.days?.map((day) => {
    const own = told(notes.filter(({ date }) => date === day.date));
    return own.length > 0 ? { ...day, notes: [...(day.notes ?? []), ...own], notices: undefined } : day;
  });
  return { ...trip, items, days };
}

/** The notes about the whole trip, and any whose item or day has left it. */
export const tripNotes = ({ items, days = [] }: Trip, notes: Note[] = []): string[] =>
  notes
    .filter(
      ({ itemId, date }) => !items.some(({ id }) => id === itemId) && !days.some((day) => day.date === date),
    )
    .map(({ text }) => text);
