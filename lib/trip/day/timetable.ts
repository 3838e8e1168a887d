import { type Draft, minutesOf } from "../items";
import { hoursOf } from "../facts/opening";
import { clockMinutes, zonedTime, addMinutes } from "../basics/time";
import type { Item } from "../trip";
import { type Frame, isPresentAt, minutesInto } from "./frame";
import { type HopEnd, spotOf, travelMinutes } from "./hop";

/** What timing needs to know of an outing. Without `at`, it happens wherever the traveller is. */
export type Slot = {
  id?: string;
  at?: HopEnd;
  minutes: number;
  /** The earliest start and the latest end, in minutes after midnight. */
  from: number;
  until: number;
  /** Hours to stay out of, such as the heat of the afternoon. */
  avoid?: { start: number; end: number };
  holdsBreaks?: boolean;
  /** The day sets out ahead of its usual hour for it. */
  early?: boolean;
};

/** Where and when a walk through a day has got to. */
export type Progress = {
  time: number;
  at: HopEnd;
  blocksPassed: number;
  turn: number;
  travel: number;
  late: number;
};

/** Breaking the order that the traveller set counts as this many minutes late. */
const OUT_OF_TURN_MINUTES = 1000;

const roundUp = (minutes: number) => Math.ceil(minutes / 5) * 5;

export const setOut = (frame: Frame): Progress => ({
  time: 0,
  at: frame.startsAt,
  blocksPassed: 0,
  turn: 0,
  travel: 0,
  late: 0,
});

/** Does the next outing as early as it can be, after any block that it would run into. */
export function advance(frame: Frame, progress: Progress, slot: Slot): Progress {
  const { ride, order } = frame;
  const own = order && (order.turns.get(slot.id) ?? order.newcomer);
  const turn = Math.max(progress.turn, own?.earliest ?? 0);
  let { at, blocksPassed, travel } = progress;
  let time = Math.max(
    progress.time,
    frame.now ?? 0,
    slot.early ? Math.min(frame.dawn, frame.from) : frame.from,
  );
  for (;;) {
    const here = slot.at ?? at;
    const hop = travelMinutes(at, here, ride);
    let start = Math.max(roundUp(time + hop), slot.from, own?.from ?? 0);
    if (slot.avoid && start < slot.avoid.end && start + slot.minutes > slot.avoid.start)
      start = slot.avoid.end;
    const end = start + slot.minutes;
    const block = frame.blocks[blocksPassed];
    if (!block || end + travelMinutes(here, block.at ?? here, ride) <= block.start) {
      const isOutOfTurn = own && (turn > own.latest || end > own.until);
      const late = progress.late + Math.max(0, end - slot.until) + (isOutOfTurn ? OUT_OF_TURN_MINUTES : 0);
      return { time: end, at: here, blocksPassed, turn, travel: travel + hop, late };
    }
    blocksPassed++;
    if (slot.holdsBreaks && block.isBreak && start <= block.start && block.end <= end) continue;
    travel += travelMinutes(at, block.at ?? at, ride);
    at = block.at ?? at;
    time = Math.max(time, block.end);
  }
}

/** Passes the blocks that remain, and goes to where the day ends. */
export function goHome(frame: Frame, progress: Progress): { travel: number; late: number } {
  let { at, travel } = progress;
  const { endsAt, ride } = frame;
  const overrun =
    progress.time > frame.from ? progress.time + travelMinutes(at, endsAt, ride) - frame.until : 0;
  for (let index = progress.blocksPassed; index < frame.blocks.length; index++) {
    const next = frame.blocks[index]?.at ?? at;
    travel += travelMinutes(at, next, ride);
    at = next;
  }
  return { travel: travel + travelMinutes(at, endsAt, ride), late: progress.late + Math.max(0, overrun) };
}

export type Timetable<Timed> = { times: { slot: Timed; start: number }[]; travel: number; late: number };

/** Times outings in the order given. `late` counts the minutes by which that breaks their limits. */
export function timetable<Timed extends Slot>(frame: Frame, slots: readonly Timed[]): Timetable<Timed> {
  let progress = setOut(frame);
  const times = slots.map((slot) => {
    progress = advance(frame, progress, slot);
    return { slot, start: progress.time - slot.minutes };
  });
  return { times, ...goHome(frame, progress) };
}

export function slotOf(draft: Draft, minutes: number): Slot {
  const { opens, closes } = hoursOf(draft.opening);
  return {
    id: draft.id,
    at: spotOf(draft),
    minutes,
    from: Math.max(opens, draft.suits ? clockMinutes(draft.suits.from) : 0),
    until: Math.min(closes, draft.suits ? clockMinutes(draft.suits.until) : closes),
    avoid: undefined,
    holdsBreaks: draft.holdsBreaks,
    early: draft.early && draft.suits !== undefined,
  };
}

/** The frame, with the time of some fixed items spoken for. */
export function around(frame: Frame, fixed: readonly Item[]): Frame {
  const blocks = fixed.map((item) => {
    const start = minutesInto(frame.date, item.start);
    return {
      start,
      end: start + minutesOf(item),
      at: isPresentAt(frame, item) ? spotOf(item) : undefined,
      isBreak: false,
    };
  });
  return { ...frame, blocks: [...frame.blocks, ...blocks].sort((a, b) => a.start - b.start) };
}

export function timed(draft: Draft, { date, sojourn }: Frame, start: number, minutes: number): Item {
  const time = zonedTime(date, start, sojourn.place.timeZone);
  return { ...draft, start: time, end: addMinutes(time, minutes) };
}
