import { daysBetween } from "@/lib/trip/time";
import type { Clock } from "./clocks";
import type { Span } from "./lines";
import type { DateEvidence, Dated } from "./settle-dates";
import type { Sheet } from "./sheet";
import type { Role } from "./vocabulary/labels";

const OF_TRAVEL: Role[] = [
  "departs",
  "arrives",
  "checkIn",
  "checkOut",
  "pickUp",
  "dropOff",
  "outbound",
  "inbound",
  "ends",
];
/** A way out that is past is seldom longer than this before its way back. */
const LONGEST_GAP_DAYS = 30;
const DEADLINE =
  /\S.*\b(?:by|before|until|till|up to|after|no later than|bis|vor|spatestens|avant|apres|jusqu.au|antes del?|hasta|entro|fino al|ate|uiterlijk|senast|senest|innen)(?: (?:the|zum|dem|le|el|il|dia))? $/;
const JOINS_A_CLOCK = /^[ ,(@·-]*(?:(?:at|um|a|as|alle|ore|a las|om|kl|on|am|le|el)\.? )?$/;

/**
 * The dates of ordering, paying and cancelling, with their times. Their labels are too many to list, but such a day is
 * either past while the booking is to come, or follows a word like "before".
 */
export function paperworkIn(sheet: Sheet, { sent, today }: DateEvidence): Span[] {
  const written = sent ?? today;
  const isPast = ({ date, isInTrip }: Dated) =>
    !isInTrip &&
    date <= written &&
    sheet.dates.some(
      (other) =>
        other.date > written &&
        (other.isInTrip || date < (sent ?? "") || daysBetween(date, other.date) > LONGEST_GAP_DAYS),
    );
  const isDeadline = ({ line, from }: Dated, index: number) =>
    sheet.dates[index - 1]?.line !== line &&
    DEADLINE.test(sheet.lines[line]?.plain.slice(Math.max(0, from - 40), from) ?? "");
  const dates = sheet.dates.filter(
    (date, index) => (isPast(date) || isDeadline(date, index)) && !sheet.roleOf(date, OF_TRAVEL, sheet.dates),
  );
  const isOf = (clock: Clock, date: Dated) =>
    JOINS_A_CLOCK.test(
      (clock.from > date.from ? sheet.between(date, clock) : sheet.between(clock, date)) ?? "no",
    );
  return [...dates, ...sheet.clocks.filter((clock) => dates.some((date) => isOf(clock, date)))];
}
