import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import type { Frame } from "@/lib/trip/day/frame";
import { notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { localClock, localDate, minutesBetween } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";

/** A layover or port day shorter than this has no sit-down meal, which would take the time of a sight. */
const SITS_DOWN_FROM_MINUTES = 4.5 * 60;

export const eatsOnTheGo = (brief: Brief, { sojourn: { arrive, leave } }: Frame) =>
  isCalling(brief) && minutesBetween(arrive, leave) < SITS_DOWN_FROM_MINUTES;

/** What a day's anchors ask of it: when to leave, and whom to wait for. */
export function anchorNotes(brief: Brief, frame: Frame, items: Item[], outings: Item[]): Notice[] {
  const { date, sojourn } = frame;
  const deadlines = items
    .filter(({ start }) => localDate(start) === date)
    .flatMap(({ notices = [] }) => notices.filter(({ code }) => code === "call.leave-by"));
  const last = items
    .filter(({ joiner, end, id }) => joiner && id.includes(":out") && localDate(end) === date)
    .map(({ end }) => localClock(end))
    .sort()
    .at(-1);
  const own = localDate(sojourn.arrive) === date ? localClock(sojourn.arrive) : "";
  return [
    ...deadlines,
    ...(eatsOnTheGo(brief, frame) && outings.length > 0 && !outings.some(({ kind }) => kind === "meal")
      ? [notice("call.eat-on-the-go")]
      : []),
    ...(last ? [notice("day.all-arrived", { time: last > own ? last : own })] : []),
  ];
}
