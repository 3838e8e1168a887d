import { daylight } from "@/lib/atlas/daylight";
import { type Candidate, isListedAt } from "@/lib/schedule/days/candidates";
import { conditionsOf } from "@/lib/schedule/days/conditions";
import { entryFor } from "@/lib/schedule/days/hours";
import { styleOf } from "@/lib/schedule/days/style";
import { type Frame, isTravelDay, outingsByFrame } from "@/lib/trip/day/frame";
import { spotOf, travelMinutes } from "@/lib/trip/day/hop";
import { slotOf } from "@/lib/trip/day/timetable";
import { editTrip } from "@/lib/trip/edits/edit";
import { daysOf, framesFor, livedOnce } from "@/lib/trip/edits/days";
import type { Add } from "@/lib/trip/edits/described-by";
import type { Occasion } from "@/lib/trip/edits/occasions";
import { isHeld, minutesOf } from "@/lib/trip/items";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { clockMinutes, formatClock, formatDate, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { ApplyContext, Plan } from "../plan";

type Newcomer = Candidate & { occasion?: Occasion };
type Hours = { from: number; until: number };

/** Of the time at a sunset or a sunrise, this much comes after it. */
const AFTER_THE_SUN_MINUTES = 30;
const roundUp = (minutes: number) => Math.ceil(minutes / 5) * 5;

/** The hours that it belongs in on one day. Undefined where that day will not do. */
function hoursOn(
  frame: Frame,
  newcomer: Newcomer,
  minutes: number,
  { brief }: Plan,
  { live }: ApplyContext,
): Hours | undefined {
  const { draft, sight, occasion } = newcomer;
  if (sight) {
    const candidate = { ...newcomer, minutes, wish: newcomer.wish ?? { name: sight.name } };
    const conditions = conditionsOf(frame, brief, styleOf(brief), live);
    return (
      ((sight.bestAt === "sunset" || draft.early) && entryFor(candidate, conditions, "best")) ||
      entryFor(candidate, conditions, "wished")
    );
  }
  const sun = occasion?.sun && daylight(frame.sojourn.place, frame.date)[occasion.sun];
  if (!sun) return slotOf(draft, minutes);
  const from = roundUp(
    clockMinutes(sun) +
      (occasion.sun === "sunset" ? AFTER_THE_SUN_MINUTES - minutes : -AFTER_THE_SUN_MINUTES),
  );
  return { from, until: from + minutes + 15 };
}

/** The earliest start within those hours that leaves time to get there and back. */
function startOn(
  frame: Frame,
  { draft, occasion }: Newcomer,
  minutes: number,
  hours: Hours,
): number | undefined {
  const way = travelMinutes(frame.base, spotOf(draft) ?? frame.base, frame.ride);
  // Whoever asks for a sunrise means to get up for it, unless they are still on their way.
  const setsOut =
    occasion?.sun === "sunrise" && frame.date > localDate(frame.sojourn.arrive)
      ? 0
      : draft.early
        ? frame.dawn
        : frame.earliest;
  const start = Math.max(hours.from, roundUp(setsOut + way));
  return start + minutes <= Math.min(hours.until, frame.until - way) ? start : undefined;
}

/**
 * Adds an outing within the hours that suit it. Where a full day would push it out of them, it is given its time and
 * the rest of the day makes way.
 */
export function placeSuitably(plan: Plan, operation: Add, newcomer: Newcomer, context: ApplyContext): Plan {
  const { brief, trip } = plan;
  const minutes = operation.minutes ?? newcomer.minutes;
  const placed = (when: Partial<Add>, hours?: Hours) => {
    const suits = hours && { suits: { from: formatClock(hours.from), until: formatClock(hours.until) } };
    return editTrip(
      brief,
      trip,
      { ...operation, ...when },
      { known: { draft: { ...newcomer.draft, ...suits }, minutes } },
    );
  };
  const days = livedOnce(daysOf(brief, trip), operation);
  const frames = framesFor(days, newcomer.draft, operation.date);
  // A stop that is nearer on the map may be a mountain range away.
  const own = frames.filter(({ sojourn }) => isListedAt(newcomer.draft, sojourn.place));
  const options = (own.length > 0 ? own : frames).flatMap((frame) => {
    const hours = hoursOn(frame, newcomer, minutes, plan, context);
    const start = hours && startOn(frame, newcomer, minutes, hours);
    return hours && start !== undefined ? [{ frame, hours, start }] : [];
  });
  const burden = (frame: Frame) =>
    days
      .outingsIn(frame)
      .reduce((sum, item) => sum + minutesOf(item) * (isHeld(item) || item.journey ? 10 : 1), 0) +
    (isTravelDay(frame) ? 600 : 0) +
    (brief.freeDays?.includes(frame.date) ? 1e5 : 0);
  const [best] = options.toSorted((a, b) => burden(a.frame) - burden(b.frame));

  // The traveller may insist on a time, or on a day when the place is closed. The checker reports what that breaks.
  if (operation.start || (!best && !isTimeBound(newcomer))) return { brief, trip: placed({}, best?.hours) };
  if (!best) throw new RefusedEdit(noTimeFor(newcomer, operation.date));

  const attempt = placed({}, best.hours);
  const item = attempt.items.find(({ id }) => id === newcomer.draft.id);
  const holding = item && outingsByFrame([item], days.frames);
  const there = options.find(({ frame }) => holding?.get(frame)?.length);
  const start = item ? localMinutes(item.start) : 0;
  const isFree = !operation.date && there && brief.freeDays?.includes(there.frame.date);
  if (there && !isFree && start >= there.hours.from && start + minutes <= there.hours.until)
    return { brief, trip: attempt };
  const { frame, hours } = best;
  // A time of our choosing must not put it ahead of what the traveller put first.
  if (days.outingsIn(frame)[0]?.ordered && !isTimeBound(newcomer) && best.start < start)
    return { brief, trip: attempt };
  return { brief, trip: placed({ date: frame.date, start: formatClock(best.start) }, hours) };
}

/** Whether an outing makes sense only within its hours, as a sunset or a day trip does. */
const isTimeBound = ({ occasion, draft, wish }: Newcomer) =>
  Boolean(occasion?.isBound ?? draft.journey ?? wish?.at);

function noTimeFor({ draft: { title }, wish }: Newcomer, date?: string): string {
  const day = date ? `on ${formatDate(date)}` : "on any day of this trip";
  const reason = wish?.at
    ? "it is closed then, or you are not there"
    : "the hours that it needs fall outside your time there, or outside your limits on the day";
  return `I could not fit in ${title}${wish?.at ? ` (${wish.at})` : ""} ${day}: ${reason}. Give it a day and a time to add it anyway.`;
}
