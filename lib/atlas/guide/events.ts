import { datesBetween } from "@/lib/trip/basics/time";
import type { Destination } from "./destination";
import { type DateSpan, spansOf } from "./when";

export type DatedEvent = Destination["events"][number] & DateSpan;

/** The events and seasons that touch these dates, each with its own whole span. */
export const eventsDuring = (
  destination: Pick<Destination, "events"> | undefined,
  span: DateSpan,
): DatedEvent[] =>
  (destination?.events ?? []).flatMap((event) =>
    spansOf(event.when, span).map((own) => ({ ...event, ...own })),
  );

export const eventsOn = (events: DatedEvent[], date: string) =>
  events.filter(({ from, to }) => from <= date && date <= to);

/** What these nights cost against usual ones. A festival in the low season is dear all the same. */
export function priceFactor(destination: Destination | undefined, nights: DateSpan): number {
  const events = eventsDuring(destination, nights);
  const factors = datesBetween(nights.from, nights.to).map((night) => {
    const own = eventsOn(events, night).flatMap(({ prices }) => prices ?? []);
    return own.length > 0 ? Math.max(...own) : 1;
  });
  return factors.length > 0 ? factors.reduce((sum, factor) => sum + factor) / factors.length : 1;
}
