import { withApproaches } from "../day/approaches";
import { type Frame, minutesInto } from "../day/frame";
import { endSpotOf, type HopEnd, spotOf, toSpot, travelMinutes } from "../day/hop";
import { timed } from "../day/timetable";
import { type Draft, minutesOf } from "../items";
import { hoursOf } from "../facts/opening";
import { clockMinutes, DAY_MINUTES, localMinutes } from "../basics/time";
import type { Item } from "../trip";
import { withoutBlanks } from "../basics/without-blanks";
import { minutesForBags } from "./bags";
import { holdsLunch, LUNCH } from "./lunch-time";
import { isRideToFlight, withRidesToFlights } from "./ride-to-flight";

/** One entry of a day that the traveller wrote. Without `start`, it follows the entry before. */
export type WrittenLine = { draft: Draft; start?: number; minutes: number };

type Placed = WrittenLine & { start: number; length: number; isGiven: boolean };
/** `isFed`: the day lists a lunch, or has had the time for one. */
type Progress = { time: number; at: HopEnd; isFed: boolean; last?: Draft };

/** The shares of their usual length that visits are tried at, and the hours of setting out, in order of preference. */
const SHARES = { fair: [1, 0.85, 0.7], hurried: [0.55, 0.4, 0.25, 0.1] };
const EARLIER_BY = [0, 30, 60, 90, 120];
/** The shortest that a visit is cut to. A known sight may be shorter, as the checker then reports it as rushed. */
const LEAST_MINUTES = { known: 10, other: 25, meal: 40 };
/** The way to a visit that is not on the map. */
const UNKNOWN_WAY_MINUTES = 15;
const SETTLING_MINUTES = 10;
const DAY_TRIP = { leastMinutes: 150, ends: 18 * 60 + 30 };
const LATEST_END = 23 * 60 + 30;

const roundUp = (minutes: number) => Math.ceil(minutes / 5) * 5;

export const isUntimed = (item: Draft) => item.guessed?.includes("start") === true && item.basis !== "booked";

export const lineOf = (item: Item): WrittenLine => ({
  draft: item,
  start: isUntimed(item) ? undefined : localMinutes(item.start),
  minutes: item.written?.minutes ?? minutesOf(item),
});

/** When a day trip should end. It has no opening hours, but its sights close in the evening. */
export function windsDownAt({ journey, opening, written, suits }: Draft): number {
  const isDayOut = journey && written && (written.usual ?? written.minutes) >= DAY_TRIP.leastMinutes;
  const isForEvening = written?.isBound ?? (suits?.from ?? "") >= "18:00";
  return isDayOut && !opening?.closes && !isForEvening ? DAY_TRIP.ends : Infinity;
}

/** The Vatican Museums and the Sistine Chapel are listed apart, and are one visit. */
export const areOneSight = (one: Draft, other: Draft) =>
  one.kind === "visit" && other.kind === "visit" && !!one.opening && one.place?.name === other.place?.name;

const isElastic = ({ draft: { written } }: WrittenLine) => written !== undefined && !written.isExact;

/** Times lines of which only the first may have a start, with their visits cut to a share of the usual. */
function walk(frame: Frame, from: Progress, lines: WrittenLine[], share: number, stopsForLunch: boolean) {
  let { time, at, isFed, last } = from;
  let strain = 0;
  const placed = lines.map((line, index): Placed => {
    const { draft } = line;
    const here = spotOf(draft) ?? at;
    const { opens, closes: shuts } = hoursOf(draft.opening);
    const closes = Math.min(shuts, windsDownAt(draft));
    const way =
      draft.kind === "visit" && !draft.place
        ? UNKNOWN_WAY_MINUTES
        : travelMinutes(at, here, frame.ride) + minutesForBags(frame, last, draft);
    const isRide = !draft.place && draft.to !== undefined;
    // Two parts of one sight are seen without leaving it.
    const breaks = stopsForLunch && !isFed && way > 0 && time >= LUNCH.due && time <= LUNCH.until;
    const ready = roundUp(time + way + (draft.written?.lead ?? 0) + (breaks ? LUNCH.minutes : 0));
    const usual =
      isRide && isElastic(line)
        ? roundUp(travelMinutes(at, endSpotOf(draft) ?? at, frame.ride))
        : line.minutes;
    const least = LEAST_MINUTES[draft.kind === "meal" ? "meal" : draft.written?.usual ? "known" : "other"];
    let length =
      isElastic(line) && !isRide ? Math.min(usual, Math.max(least, roundUp(usual * share))) : usual;
    let start = line.start ?? Math.max(ready, opens, draft.suits ? clockMinutes(draft.suits.from) : 0);
    const next = lines[index + 1];
    const whole = length + (next && areOneSight(draft, next.draft) ? roundUp(next.minutes * share) : 0);
    for (const pause of line.start === undefined ? frame.blocks : [])
      if (start < pause.end && start + whole > pause.start) start = Math.max(start, roundUp(pause.end));
    if (isElastic(line) && closes - start >= usual * (SHARES.hurried[0] ?? 1))
      length = Math.min(length, closes - start);
    const isLate = line.start === undefined && draft.suits && start > clockMinutes(draft.suits.until);
    strain += Number(start + length > closes) + Number(isLate === true);
    isFed ||= holdsLunch(time, start - way);
    [time, at, last] = [start + length, endSpotOf(draft) ?? here, draft];
    return { ...line, start, length: Math.max(5, length), isGiven: line.start !== undefined };
  });
  return { placed, strain, end: { time, at, isFed, last } };
}

/** The most leisurely timing that is over in time for what comes next, or else the one that comes nearest. */
function timeRun(
  frame: Frame,
  from: Progress,
  lines: WrittenLine[],
  next: WrittenLine | undefined,
  earliest: number,
) {
  const leaves = minutesInto(frame.date, frame.sojourn.leave);
  const overrun = ({ time, at, last }: Progress) =>
    next?.start === undefined
      ? Math.max(
          time - Math.min(LATEST_END, frame.until),
          leaves < LATEST_END ? time + travelMinutes(at, frame.endsAt, frame.ride) - leaves : 0,
        )
      : time +
        travelMinutes(at, spotOf(next.draft) ?? at, frame.ride) +
        minutesForBags(frame, last, next.draft) +
        (next.draft.written?.lead ?? 0) -
        next.start;
  const starts = [...new Set(EARLIER_BY.map((by) => Math.max(earliest, from.time - by)))];
  const options = [
    ...(from.isFed ? [false] : [true, false]).flatMap((lunch, skips) =>
      starts.flatMap((time, at) =>
        SHARES.fair.map((share) => ({ time, share, lunch, cost: (at > 1 ? 2 : 0) + skips / 2 })),
      ),
    ),
    ...SHARES.hurried.map((share) => ({ time: starts.at(-1) ?? from.time, share, lunch: false, cost: 100 })),
  ];
  let best: (ReturnType<typeof walk> & { cost: number }) | undefined;
  for (const { time, share, lunch, cost } of options) {
    const walked = walk(frame, { ...from, time }, lines, share, lunch);
    const total = Math.max(0, overrun(walked.end)) * 1000 + cost + walked.strain;
    if (!best || total < best.cost) best = { ...walked, cost: total };
    if (total === 0) break;
  }
  return best ?? walk(frame, from, lines, 1, false);
}

/**
 * Puts a written day on the clock. Every line stays, in its order and at the time that was written. One with no time
 * follows the line before, and a visit with no length lasts as long as usual, or as long as the day leaves it.
 */
export function layOut(frame: Frame, given: readonly WrittenLine[]): Item[] {
  const lines = given.filter(({ draft }) => !isRideToFlight(draft));
  const runs: WrittenLine[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && line.start === undefined) run.push(line);
    else runs.push([line]);
  }
  const arrived = minutesInto(frame.date, frame.sojourn.arrive) + SETTLING_MINUTES;
  const isUpEarly = lines[0]?.draft.early === true;
  const earliest = Math.max(
    arrived,
    frame.now ?? 0,
    frame.isLight ? frame.from : Math.min(frame.dawn, frame.from),
  );
  let progress: Progress = {
    time: isUpEarly ? earliest : Math.max(earliest, frame.from - 30),
    at: toSpot(frame.sojourn.base),
    isFed: lines.some(({ draft }) => draft.meal === "lunch" || draft.journey),
  };
  const placed = runs.flatMap((run, at) => {
    const timing = timeRun(frame, progress, run, runs[at + 1]?.[0], at === 0 ? earliest : progress.time);
    progress = timing.end;
    return timing.placed;
  });

  // What has no room still keeps its place in the order, where the checker finds it.
  let next = DAY_MINUTES;
  for (const line of placed.toReversed()) {
    if (!line.isGiven && line.start > next - 5) [line.start, line.length] = [Math.max(0, next - 5), 5];
    next = line.start;
  }
  const items = placed.map(({ draft, start, length, isGiven }): Item => {
    if (draft.basis === "booked") return timed(draft, frame, start, length);
    const guessed = isGiven ? undefined : ["start" as const];
    return timed(withoutBlanks({ ...draft, chosen: "time", guessed }), frame, start, length);
  });
  return withApproaches(frame, withRidesToFlights(frame, items));
}
