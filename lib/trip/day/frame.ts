import type { Brief } from "../brief";
import { distanceKm } from "../basics/geo";
import { isOuting } from "../items";
import {
  addMinutes,
  clockMinutes,
  DAY_MINUTES,
  datesBetween,
  daysBetween,
  epochMs,
  localDate,
  localMinutes,
  NIGHT_ENDS,
  zoneOf,
} from "../basics/time";
import type { Item, TripSojourn } from "../trip";
import { crossesEastwards } from "./date-line";
import type { HandOrder } from "./hand-order";
import { type HopRide, rideAt, type HopEnd, toSpot } from "./hop";
import type { DayWindow } from "./window";

/** Time that is spoken for, in minutes after local midnight. Without `at`, it is spent wherever one is. */
type Block = { start: number; end: number; at?: HopEnd; isBreak: boolean };

/** One date at one stop, with its limits in minutes after local midnight. A day of travel has two. */
export type Frame = {
  sojourn: TripSojourn;
  date: string;
  /** Where the party sleeps and rests. */
  base: HopEnd;
  /** Where the day begins, and where it has to end: the base, unless its window says otherwise. */
  startsAt: HopEnd;
  endsAt: HopEnd;
  ride: HopRide;
  /** Sets out no earlier. */
  from: number;
  /** The earliest that it could set out, to make room for something asked for. */
  earliest: number;
  /** The earliest that it could set out for an outing that is worth getting up for. */
  dawn: number;
  /** Is where the day ends by then. */
  until: number;
  /** During the trip, how much of the day has gone. Nothing is timed before it. */
  now?: number;
  /** Asked to be light, or spent recovering from a long flight. */
  isLight: boolean;
  /** The second time that its date is lived, after crossing the date line eastwards. */
  again: boolean;
  blocks: Block[];
  order: HandOrder | undefined;
};

const SETS_OUT = { relaxed: 9 * 60 + 30, balanced: 9 * 60, packed: 8 * 60 + 30, light: 10 * 60 };
const SETS_OUT_AT_DAWN = 4 * 60;
const SETTLING_MINUTES = { usual: 30, weary: 90 };
/** After a long flight, those who get in later than this need the next day to recover too. */
const RECOVERED_IF_IN_BY = 14 * 60;
const SLEEP_MINUTES = 9 * 60;
/** A shorter break is not worth the way back to the stay. */
const BREAK_AT_BASE_MINUTES = 60;
/** A taxi may set the party down at its first outing within this distance of the usual start, in the same time. */
const SET_DOWN_KM = 4;
/** Farther from the stay than this, a place is not part of that stop. */
const REACH_KM = 250;

/** A time as minutes after the midnight that starts a date. */
export const minutesInto = (date: string, time: string) =>
  daysBetween(date, localDate(time)) * DAY_MINUTES + localMinutes(time);

/** Whether the traveller is at the frame's stop when an outing starts. One that they cannot be at is no part of the day's way. */
export function isPresentAt({ sojourn }: Frame, { start }: Pick<Item, "start">): boolean {
  const ms = epochMs(start);
  return epochMs(sojourn.arrive) <= ms && ms <= epochMs(sojourn.leave);
}

/** Where a day begins: at its first outing if a taxi drops the party there, and otherwise at the usual start. */
export function startOf(
  { sojourn, date }: Pick<Frame, "sojourn" | "date">,
  first?: Pick<Item, "place">,
): HopEnd {
  const window = sojourn.windows?.[date];
  const usual = window?.start?.place ?? sojourn.base;
  const door = window?.isSetDown && first?.place;
  return toSpot(door && distanceKm(door, usual) <= SET_DOWN_KM ? door : usual);
}

/** The day of arriving at its stop, or of leaving it. */
export const isTravelDay = ({ date, sojourn }: Frame) =>
  date <= localDate(sojourn.arrive) || date >= localDate(sojourn.leave);

/** The traveller's own limits on every day, or on one. A day's own rest takes the place of a daily break that it meets. */
export function dayLimits(brief: Brief, date?: string) {
  const own = brief.dayLimits?.find((limit) => limit.date === date);
  const { start: dayStart = brief.dayStart, end: dayEnd = brief.dayEnd, rest } = own ?? {};
  const breaks = [
    ...(brief.breaks ?? []).filter((pause) => !rest || pause.end <= rest.start || pause.start >= rest.end),
    ...(rest ? [{ label: "Rest", ...rest }] : []),
  ];
  const start = dayStart ? clockMinutes(dayStart) : undefined;
  const end = dayEnd ? clockMinutes(dayEnd) : undefined;
  return {
    start,
    end: end !== undefined && end <= NIGHT_ENDS ? end + DAY_MINUTES : end,
    breaks: breaks.map((pause) => ({
      label: pause.label,
      start: clockMinutes(pause.start),
      end: clockMinutes(pause.end) + (pause.end < pause.start ? DAY_MINUTES : 0),
    })),
  };
}

/** A daily break gives way to hours that are spoken for. */
function withBusyHours(breaks: Block[], busy: NonNullable<DayWindow["busy"]>): Block[] {
  const taken = busy.map(({ start, end, place }) => ({
    start: clockMinutes(start),
    end: clockMinutes(end),
    at: place && toSpot(place),
    isBreak: false,
  }));
  const clear = breaks.filter(
    ({ start, end }) => !taken.some((other) => start < other.end && end > other.start),
  );
  return [...clear, ...taken].sort((a, b) => a.start - b.start);
}

export function framesOf(brief: Brief, sojourns: readonly TripSojourn[] = []): Frame[] {
  return sojourns.flatMap((sojourn, index) => {
    const { arrive, leave } = sojourn;
    const base = toSpot(sojourn.base);
    const first = localDate(addMinutes(arrive, -NIGHT_ENDS));
    const last = sojourns[index - 1] ?? sojourn;
    const left = localDate(last === sojourn ? arrive : last.leave);
    const isSetBack =
      localDate(arrive) < left ||
      crossesEastwards({ time: last.leave, at: last.place }, { time: arrive, at: sojourn.place });
    return datesBetween(first, localDate(leave)).map((date) => {
      const limits = dayLimits(brief, date);
      const blocks = limits.breaks
        .map(({ start, end }) => ({
          start,
          end,
          at: end - start >= BREAK_AT_BASE_MINUTES ? base : undefined,
          isBreak: true,
        }))
        .sort((a, b) => a.start - b.start);
      const arrived = minutesInto(date, arrive);
      const leaves = minutesInto(date, leave);
      const isRecovering = sojourn.afterLongFlight === true && arrived + DAY_MINUTES >= RECOVERED_IF_IN_BY;
      const isLight = isRecovering || brief.lightDays?.includes(date) === true;
      const isWeary = sojourn.afterLongFlight === true && arrived < RECOVERED_IF_IN_BY;
      const { start, end, busy = [] } = sojourn.windows?.[date] ?? {};
      const ready = start?.time
        ? Math.max(arrived, clockMinutes(start.time))
        : arrived + (date === first ? SETTLING_MINUTES[isWeary ? "weary" : "usual"] : SLEEP_MINUTES);
      const from = Math.max(
        limits.start ?? (start?.time ? ready : SETS_OUT[brief.pace ?? "balanced"]),
        ready,
        isLight && leaves >= DAY_MINUTES ? SETS_OUT.light : 0,
      );
      const earlyBreaks = blocks.filter(({ end }) => end <= from).map(({ end }) => end);
      const dawn = isLight ? from : Math.max(limits.start ?? SETS_OUT_AT_DAWN, ready, ...earlyBreaks);
      const due = end?.time ? clockMinutes(end.time) : DAY_MINUTES - 1;
      const until = Math.min(limits.end ?? DAY_MINUTES, due, leaves);
      return {
        sojourn,
        date,
        base,
        startsAt: start?.place ? toSpot(start.place) : base,
        endsAt: end?.place ? toSpot(end.place) : base,
        ride: rideAt(sojourn),
        from,
        earliest: Math.max(limits.start ?? SETS_OUT.packed, ready),
        dawn,
        until,
        ...(sojourn.asOf && { now: Math.max(0, minutesInto(date, sojourn.asOf)) }),
        isLight,
        again: isSetBack && date <= left,
        blocks: withBusyHours(blocks, busy).filter((block) => block.end > from && block.start < until),
        order: undefined,
      };
    });
  });
}

export const isWithinReach = ({ place, journey }: Pick<Item, "place" | "journey">, { base }: TripSojourn) =>
  !place || distanceKm(place, base) <= (journey ? 2 : 1) * REACH_KM;

/** Of the frames of an item's date, the one that it falls in or nearest to. */
function frameOf(item: Item, frames: readonly Frame[]): Frame | undefined {
  const date = localDate(item.start);
  const onDate = frames.filter((frame) => frame.date === date);
  if (onDate.length < 2) return onDate[0];
  const start = epochMs(item.start);
  const outside = ({ sojourn }: Frame) =>
    Math.max(0, epochMs(sojourn.arrive) - start, start - epochMs(sojourn.leave));
  // An outing with no place belongs to the stop by whose clocks it was timed.
  const near = onDate.filter(({ sojourn }) =>
    item.place ? isWithinReach(item, sojourn) : sojourn.place.timeZone === zoneOf(item.start),
  );
  return (near.length > 0 ? near : onDate).sort((a, b) => outside(a) - outside(b))[0];
}

/** Each frame's outings, in the order given. Those of a date spent at no stop are under `undefined`. */
export function outingsByFrame(
  items: readonly Item[],
  frames: readonly Frame[],
): Map<Frame | undefined, Item[]> {
  const byDate = new Map<string, Frame[]>();
  for (const frame of frames) byDate.set(frame.date, [...(byDate.get(frame.date) ?? []), frame]);
  const byFrame = new Map<Frame | undefined, Item[]>();
  for (const item of items.filter(isOuting)) {
    const frame = frameOf(item, byDate.get(localDate(item.start)) ?? []);
    byFrame.set(frame, [...(byFrame.get(frame) ?? []), item]);
  }
  return byFrame;
}
