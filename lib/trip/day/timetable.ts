import { type Draft, minutesOf } from "../items";
import { hoursOf } from "../opening";
import { clockMinutes, zonedTime, addMinutes } from "../time";
import type { Item } from "../trip";
import { type Frame, minutesInto } from "./frame";
import { type GettingAround, hopBetween, type Spot, spotOf } from "./hop";

/** What timing needs to know of an outing. Without `at`, it happens wherever the traveller is. */
export type Slot = {
  at?: Spot;
  minutes: number;
  /** The earliest start and the latest end, in minutes after midnight. */
  from: number;
  until: number;
  /** Hours to stay out of, such as the heat of the afternoon. */
  avoid?: { start: number; end: number };
};

/** Where and when a walk through a day has got to. */
export type Progress = { time: number; at: Spot; blocksPassed: number; travel: number; late: number };
export type TravelTime = (from: Spot, to: Spot) => number;

const roundUp = (minutes: number) => Math.ceil(minutes / 5) * 5;

/** A search asks after the same few pairs of spots thousands of times. */
function remembered(way: GettingAround): TravelTime {
  const known = new WeakMap<Spot, WeakMap<Spot, number>>();
  return (from, to) => {
    if (from === to) return 0;
    let row = known.get(from);
    if (!row) known.set(from, (row = new WeakMap<Spot, number>()));
    let minutes = row.get(to);
    if (minutes === undefined) row.set(to, (minutes = hopBetween(from, to, way).minutes));
    return minutes;
  };
}

const DRIVING = remembered({ byCar: true });
const DRIVEN = remembered({ shortWalks: true });
const RIDING = remembered({});

export const travelTimeIn = ({ sojourn }: Frame) =>
  sojourn.shortWalks ? DRIVEN : sojourn.byCar ? DRIVING : RIDING;

export const setOut = (frame: Frame): Progress => ({
  time: frame.from,
  at: frame.sojourn.base,
  blocksPassed: 0,
  travel: 0,
  late: 0,
});

/** Does the next outing as early as it can be, after any block that it would run into. */
export function advance(frame: Frame, progress: Progress, slot: Slot, travelTime: TravelTime): Progress {
  let { time, at, blocksPassed, travel } = progress;
  for (;;) {
    const here = slot.at ?? at;
    const hop = travelTime(at, here);
    let start = Math.max(roundUp(time + hop), slot.from);
    if (slot.avoid && start < slot.avoid.end && start + slot.minutes > slot.avoid.start)
      start = slot.avoid.end;
    const end = start + slot.minutes;
    const block = frame.blocks[blocksPassed];
    if (!block || end + travelTime(here, block.at ?? here) <= block.start) {
      const late = progress.late + Math.max(0, end - slot.until);
      return { time: end, at: here, blocksPassed, travel: travel + hop, late };
    }
    travel += travelTime(at, block.at ?? at);
    at = block.at ?? at;
    time = Math.max(time, block.end);
    blocksPassed++;
  }
}

/** Passes the blocks that remain, and returns to the base. */
export function goHome(
  frame: Frame,
  progress: Progress,
  travelTime: TravelTime,
): { travel: number; late: number } {
  let { at, travel } = progress;
  const { base } = frame.sojourn;
  const overrun = progress.time > frame.from ? progress.time + travelTime(at, base) - frame.until : 0;
  for (const block of frame.blocks.slice(progress.blocksPassed)) {
    travel += travelTime(at, block.at ?? at);
    at = block.at ?? at;
  }
  return { travel: travel + travelTime(at, base), late: progress.late + Math.max(0, overrun) };
}

export type Timetable<Timed> = { times: { slot: Timed; start: number }[]; travel: number; late: number };

/** Times outings in the order given. `late` counts the minutes by which that breaks their limits. */
export function timetable<Timed extends Slot>(frame: Frame, slots: readonly Timed[]): Timetable<Timed> {
  const travelTime = travelTimeIn(frame);
  let progress = setOut(frame);
  const times = slots.map((slot) => {
    progress = advance(frame, progress, slot, travelTime);
    return { slot, start: progress.time - slot.minutes };
  });
  return { times, ...goHome(frame, progress, travelTime) };
}

export function slotOf(draft: Draft, minutes: number): Slot {
  const { opens, closes } = hoursOf(draft.opening);
  return {
    at: spotOf(draft),
    minutes,
    from: Math.max(opens, draft.suits ? clockMinutes(draft.suits.from) : 0),
    until: Math.min(closes, draft.suits ? clockMinutes(draft.suits.until) : closes),
  };
}

/** The frame, with the time of some fixed items spoken for. */
export function around(frame: Frame, fixed: readonly Item[]): Frame {
  const blocks = fixed.map((item) => {
    const start = minutesInto(frame.date, item.start);
    return { start, end: start + minutesOf(item), at: spotOf(item) };
  });
  return { ...frame, blocks: [...frame.blocks, ...blocks].sort((a, b) => a.start - b.start) };
}

export function timed(draft: Draft, { date, sojourn }: Frame, start: number, minutes: number): Item {
  const time = zonedTime(date, start, sojourn.place.timeZone);
  return { ...draft, start: time, end: addMinutes(time, minutes) };
}
