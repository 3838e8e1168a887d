import type { Draft } from "@/lib/trip/items";
import { noted, notice } from "@/lib/trip/notices/notice";
import { closureOn, hoursOf } from "@/lib/trip/facts/opening";
import { clockMinutes, DAY_MINUTES, formatClock } from "@/lib/trip/basics/time";

// A concert, a service or a tour suits one time only, and its venue's visiting hours say nothing of it.

export const isEventAt = ({ writtenFor, suits }: Draft, start: number) =>
  !!writtenFor && !!suits && clockMinutes(suits.from) === start;

export function asEvent(draft: Draft, date: string, start: number, minutes: number): Draft {
  const { opening, note, notices = note ? [notice("text", { text: note })] : [] } = draft;
  const { opens, closes } = hoursOf(opening);
  const isOutside = closureOn(opening, date) ?? (start < opens || start + minutes > closes);
  return {
    ...draft,
    suits: { from: formatClock(start), until: formatClock(Math.min(start + minutes, DAY_MINUTES - 1)) },
    daylight: undefined,
    ...(isOutside && { opening: undefined, ...noted([...notices, notice("visit.outside-hours")]) }),
  };
}
