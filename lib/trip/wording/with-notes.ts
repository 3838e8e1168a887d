import { type Tip, wordsOfTip } from "../advice";
import { localDate } from "../basics/time";
import type { Brief, Note } from "../brief";
import { formatsFor } from "../notices/formats";
import { ended, isDue, priceInWords } from "../facts/to-book";
import type { Trip } from "../trip";

type Noted = Pick<Brief, "notes" | "advice">;

export const TIP_LABEL = "AI tip:";

/** "Snow or ice: ...", "If it is windy, ..." and "At 35°C, ..." say themselves when they apply. */
const OWN_CONDITION =
  /^(?:if [^.:,]*|[^.:]{0,30}\b(?:rain|wet|snow|ic[ey]|wind|storm|fog|heat|weather)[^.:]{0,20}: |[^.:,]{0,30}(?:\d ?(?:°|degrees)|\b(?:heat(?:wave)?|(?:too|very) hot)\b)[^.:,]*)/i;

/** Whether a plan that was given for rain is, by its own words, for other weather. */
export function isForOtherWeather(plan: string): boolean {
  const [condition] = OWN_CONDITION.exec(plan) ?? [];
  return !!condition && !/rain|wet|pour|shower|storm|drizzl|weather/i.test(condition);
}

const told = (notes: Note[]) => notes.map(({ text }) => `Your note: ${ended(text)}`);

/** An item shows its price itself, so only the tips of a day and of the trip name theirs. */
function tipInWords({ itemId, each, bookBy, ifWet, ...tip }: Tip, locale?: string): string[] {
  const note = wordsOfTip(tip);
  const { date } = formatsFor(locale);
  const parts = [
    note && ended(note),
    !itemId && priceInWords(each, note, locale),
    bookBy && (isDue(bookBy) ? "Book now." : `Book by ${date(bookBy)}.`),
    ifWet && `${OWN_CONDITION.test(ifWet) ? "" : "If it rains: "}${ended(ifWet)}`,
  ].filter(Boolean);
  return parts.length > 0 ? [parts.join(" ")] : [];
}

/** What a day or the trip has to book is in the list of what to book, and is not said twice. */
const withoutBooking = (tip: Tip): Tip => (tip.bookBy ? { date: tip.date, ifWet: tip.ifWet } : tip);

/** A worded trip with the traveller's notes and the model's tips beside what they are about. For display only. */
export function withNotes(trip: Trip, { notes = [], advice }: Noted = {}, locale?: string): Trip {
  // How to book an item is in the list of what to book, whose deadline may be earlier than the model's.
  const tips = (advice?.tips ?? []).map((tip) => {
    if (!tip.itemId || !tip.bookBy) return withoutBooking(tip);
    const listed = trip.toBook?.find(({ itemId }) => itemId === tip.itemId);
    return { ...tip, note: listed ? undefined : tip.note, bookBy: listed?.by };
  });
  if (notes.length + tips.length === 0) return trip;
  const linesAbout = (isAbout: (each: Note | Tip) => boolean) => [
    ...tips.filter(isAbout).flatMap((tip) => tipInWords(tip, locale).map((line) => `${TIP_LABEL} ${line}`)),
    ...told(notes.filter(isAbout)),
  ];
  const items = trip.items.map((item) => {
    const own = linesAbout(({ itemId }) => itemId === item.id);
    return own.length > 0
      ? { ...item, note: [item.note ? ended(item.note) : [], own].flat().join(" "), notices: undefined }
      : item;
  });
  const days = trip.days?.map((day) => {
    const own = linesAbout(({ date }) => date === day.date);
    return own.length > 0 ? { ...day, notes: [...(day.notes ?? []), ...own], notices: undefined } : day;
  });
  return { ...trip, items, days };
}

/** Where a day's notes are shown above its items, an item does not repeat them. For display only. */
export function withoutRepeats(trip: Trip): Trip {
  const items = trip.items.map((item) => {
    if (!item.notices?.length) return item;
    const said = trip.days?.find(({ date }) => date === localDate(item.start))?.notes ?? [];
    const note = said.reduce((left, line) => left?.replace(line, "").trim(), item.note);
    return note === item.note ? item : { ...item, note: note || undefined, notices: undefined };
  });
  return { ...trip, items };
}

/** The notes about the whole trip, and any whose item or day has left it. */
export const tripNotes = ({ items, days = [] }: Trip, notes: Note[] = []): string[] =>
  notes
    .filter(
      ({ itemId, date }) => !items.some(({ id }) => id === itemId) && !days.some((day) => day.date === date),
    )
    .map(({ text }) => text);

export const TIPS_HEADING = "AI tips, unchecked";

/** The model's tips about the whole trip. */
export const tripTips = ({ advice }: Noted = {}, locale?: string): string[] =>
  (advice?.tips ?? [])
    .filter(({ itemId, date }) => !itemId && !date)
    .flatMap((tip) => tipInWords(withoutBooking(tip), locale));
