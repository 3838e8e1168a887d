import { daysBetween } from "@/lib/trip/basics/time";
import type { Clock } from "./clocks";
import type { TextSpan } from "./lines";
import { isSentence } from "./remarks";
import type { DateEvidence, DatedSpan } from "./settle-dates";
import type { Sheet } from "./sheet";
import type { LabelRole } from "./vocabulary/labels";

const OF_TRAVEL: LabelRole[] = [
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
/** A past date within this many days of a future one may be the outbound leg, and not the date of purchase. */
const LONGEST_GAP_DAYS = 30;
const DEADLINE =
  /\S.*\b(?:by|before|until|till|up to|after|no later than|bis|vor|spatestens|avant|apres|jusqu.au|antes del?|hasta|entro|fino al|ate|uiterlijk|senast|senest|innen)(?: (?:the|zum|dem|le|el|il|dia))? $/;
const WEEKDAYS =
  /\b(?:mo|lu|tu|di|ma|seg)[a-z]{0,7}\.? ?(?:[-–]|to|bis|au?) ?(?:fr|ve|vi|sa|su|so|do|di|sex)[a-z]{0,7}\b/;
const JOINS_A_CLOCK = /^[ ,(@·-]*(?:(?:at|um|a|as|alle|ore|a las|om|kl|on|am|le|el)\.? )?$/;

/**
 * The dates of ordering, paying and cancelling, with their times. Their labels are too many to list, but such a day is
 * either past while the booking is to come, or follows a word like "before", or lies outside the trip. Opening hours go with them.
 */
export function paperworkIn(sheet: Sheet, { sent, today }: DateEvidence): TextSpan[] {
  const written = sent ?? today;
  const isPast = ({ date, isInTrip }: DatedSpan) =>
    !isInTrip &&
    date <= written &&
    sheet.dates.some(
      (other) =>
        other.date > written &&
        (other.isInTrip || date < (sent ?? "") || daysBetween(date, other.date) > LONGEST_GAP_DAYS),
    );
  const isDeadline = ({ line, from }: DatedSpan, index: number) =>
    sheet.dates[index - 1]?.line !== line &&
    DEADLINE.test(sheet.lines[line]?.plain.slice(Math.max(0, from - 40), from) ?? "");
  const isBeyondTrip = ({ line }: DatedSpan) =>
    isSentence(sheet.lines[line]) &&
    sheet.dates.some(({ isInTrip }) => isInTrip) &&
    !sheet.dates.some((other) => other.line === line && other.isInTrip) &&
    !sheet.clocks.some((clock) => clock.line === line && sheet.roleOf(clock, OF_TRAVEL, sheet.clocks));
  const dates = sheet.dates.filter(
    (date, index) =>
      (isPast(date) || isDeadline(date, index) || isBeyondTrip(date)) &&
      !sheet.roleOf(date, OF_TRAVEL, sheet.dates),
  );
  const isOf = (clock: Clock, date: DatedSpan) =>
    JOINS_A_CLOCK.test(
      (clock.from > date.from ? sheet.between(date, clock) : sheet.between(clock, date)) ?? "no",
    );
  const isOpeningHour = (clock: Clock, index: number) => {
    const [before, after] = [sheet.clocks[index - 1], sheet.clocks[index + 1]];
    return (
      (sheet.remarks.has(clock.line) || WEEKDAYS.test(sheet.lines[clock.line]?.plain ?? "")) &&
      ((before && sheet.isRange(before, clock)) || (after && sheet.isRange(clock, after))) &&
      !sheet.roleOf(clock, [...OF_TRAVEL, "starts"], sheet.clocks)
    );
  };
  return [
    ...dates,
    ...sheet.clocks.filter(
      (clock, index) => isOpeningHour(clock, index) || dates.some((date) => isOf(clock, date)),
    ),
  ];
}
