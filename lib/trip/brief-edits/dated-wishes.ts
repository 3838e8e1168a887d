import type { Brief } from "../brief";
import { changeBrief, listOrNull } from "./change-brief";
import { addDays } from "../basics/time";
import { withoutBlanks } from "../basics/without-blanks";

/** The brief with each date that a wish is tied to replaced. A wish that loses its date stays, if it can. */
function redated(brief: Brief, redate: (date: string) => string | undefined): Brief {
  const one = (date?: string) => date && redate(date);
  const all = (dates?: string[]) => listOrNull(dates?.flatMap((date) => redate(date) ?? []));
  return changeBrief(brief, {
    stops: brief.stops.map((stop) => withoutBlanks({ ...stop, arriveDate: one(stop.arriveDate) })),
    lightDays: all(brief.lightDays),
    freeDays: all(brief.freeDays),
    wetDays: all(brief.wetDays?.filter((date) => redate(date) === date)),
    dayLimits: listOrNull(
      brief.dayLimits?.flatMap((limit) => {
        const date = redate(limit.date);
        return date ? { ...limit, date } : [];
      }),
    ),
    mustSee: brief.mustSee?.map((wish) => withoutBlanks({ ...wish, date: one(wish.date) })),
    notes: brief.notes?.map((note) => withoutBlanks({ ...note, date: one(note.date) })),
  });
}

/** Shifts the dated wishes when the trip moves. A date on which the traveller must be at a stop does not move. */
export const carryWishes = (brief: Brief, days: number) => redated(brief, (date) => addDays(date, days));

/** Once the dates have changed, what was tied to a day that the trip no longer holds is let go. */
export function withinDates(before: Brief, after: Brief): Brief {
  const [was, now] = [before, after].map(({ departDate, returnDate, window, nights }) => ({
    from: departDate ?? window?.from ?? "",
    to:
      returnDate ?? (departDate && nights !== undefined ? addDays(departDate, nights) : window?.to) ?? "9999",
  }));
  // Dates in the wrong order are about to be asked again.
  if (!was?.from || !now || now.to < now.from || (was.from === now.from && was.to === now.to)) return after;
  const kept = (date?: string) => (date && now.from <= date && date <= now.to ? date : undefined);
  const wasAsked = (date?: string) => before.stops.some(({ presentOn }) => presentOn === date);
  const stops = after.stops.map((stop) =>
    wasAsked(stop.presentOn) ? withoutBlanks({ ...stop, presentOn: kept(stop.presentOn) }) : stop,
  );
  return redated({ ...after, stops }, kept);
}
