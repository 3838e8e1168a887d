import type { Brief } from "../brief";
import { type Frame, framesOf, isTravelDay, isWithinReach } from "../day/frame";
import { mentionOf } from "../wording/item-words";
import { isOuting, minutesOf } from "../items";
import { notice, remedy } from "../notices/notice";
import type { Notice, Remedy } from "../notices/schema";
import { closureOn, hoursOf } from "../facts/opening";
import { DAY_MINUTES, daysBetween, formatClock, localDate } from "../basics/time";
import type { Item, Trip } from "../trip";

/** What every rule judges. Its frames are worked out once for them all. */
export type Checked = { brief: Brief; trip: Trip; frames: Frame[] };

export const checked = (brief: Brief, trip: Trip): Checked => ({
  brief,
  trip,
  frames: framesOf(brief, trip.sojourns),
});

export const moveTo = ({ id, title }: Item, date: string) =>
  remedy(notice("remedy.move", { title, date }), { op: "move", itemId: id, date });

export const removal = ({ id, title }: Item) =>
  remedy(notice("remedy.remove", { title }), { op: "remove", itemId: id });

/** `start` is in minutes after midnight. A time on another day is advice that no operation follows. */
export const retimed = (told: Notice, { id }: Item, start: number) =>
  start < 0 || start >= DAY_MINUTES
    ? remedy(told)
    : remedy(told, { op: "retime", itemId: id, start: formatClock(start) });

/** To the nearest other day on which it is open. A day of arriving or leaving has little room, and comes after the others. A wet one comes last. */
export function anotherDay({ brief, frames }: Checked, item: Item): Remedy[] {
  const { opens, closes } = hoursOf(item.opening);
  const [minutes, own] = [minutesOf(item), localDate(item.start)];
  const away = ({ date }: Frame) => Math.abs(daysBetween(own, date));
  const isWet = ({ date }: Frame) => Number(brief.wetDays?.includes(date) === true);
  const best = frames
    .filter(
      ({ date, from, until }) => date !== own && Math.min(until, closes) - Math.max(from, opens) >= minutes,
    )
    .sort(
      (a, b) => isWet(a) - isWet(b) || Number(isTravelDay(a)) - Number(isTravelDay(b)) || away(a) - away(b),
    )
    .find(
      ({ date, sojourn }) =>
        !brief.freeDays?.includes(date) && isWithinReach(item, sojourn) && !closureOn(item.opening, date),
    );
  return best ? [moveTo(item, best.date)] : [];
}

/** For an item that clashes with something firmer. Every day has its own meals, so a meal goes to no other. */
export function waysOut(subject: Checked, item: Item): Remedy[] {
  if (item.basis === "booked" || !isOuting(item))
    return [remedy(notice("remedy.check-times", { title: mentionOf(item) }))];
  return [...(item.meal ? [] : anotherDay(subject, item)), removal(item)];
}

/** How much of the calendar is real. The dates of a pasted plan that had none only stand in. */
export const calendarKnown = ({ asWritten, departDate }: Brief) =>
  departDate ? "dates" : (asWritten?.known ?? "dates");
